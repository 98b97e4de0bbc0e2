#include "app/ui/table/import/change_list.h"

#include "app/paint/qt_values.h"
#include "core/io/results/diff_writer.h"
#include "core/io/sheets/sheet_choice.h"
#include "core/project/table_edits.h"
#include "core/project/tables.h"

#include <QHeaderView>

namespace lw::app {
namespace {

std::map<JsonPath, std::string> cellNamesByPath(const Project& project) {
    std::map<JsonPath, std::string> names;
    for (const std::string& id : io::editableTableIds(project)) {
        const Table table = *buildTable(project, id);
        for (std::size_t cell = 0; cell < table.cells.size(); ++cell) {
            names[table.cells[cell].path] =
                cellName(table, cell / table.columns.size(), cell % table.columns.size());
        }
    }
    return names;
}

} // namespace

ChangeList::ChangeList(const QString& accessibleName, const QStringList& headings)
    : QTableWidget(0, static_cast<int>(headings.size())) {
    setAccessibleName(accessibleName);
    setHorizontalHeaderLabels(headings);
    setEditTriggers(QAbstractItemView::NoEditTriggers);
    setTabKeyNavigation(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(24);
}

void ChangeList::setLines(const std::vector<QStringList>& lines) {
    setRowCount(static_cast<int>(lines.size()));
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            setItem(row, column, new QTableWidgetItem(lines[row].value(column)));
        }
    }
}

void ChangeList::showChanges(const Project& from, const Project& to) {
    const auto names = cellNamesByPath(to);
    std::vector<QStringList> lines;
    for (const ValueChange& change : valueChanges(from, to)) {
        const auto [place, was, becomes] = io::changeRow(change);
        QString name = qt(place);
        if (const auto cell = names.find(change.path); cell != names.end()) {
            name = qt(cell->second);
        } else if (const auto list = names.find(change.path.parent()); list != names.end()) {
            name = qt(list->second + ", " + change.path.lastKey());
        }
        for (const EntryKind kind : {EntryKind::Good, EntryKind::Building, EntryKind::Biome}) {
            name = !change.from && change.path.parent() == entriesPath(kind) ? qt("New " + entryNoun(kind))
                                                                             : name;
        }
        if (!change.from && JsonPath(ownColumnsKey).covers(change.path) && !names.contains(change.path)) {
            lines.push_back({"Your own columns", "", "new"});
        } else {
            lines.push_back({name, qt(was), qt(becomes)});
        }
    }
    setLines(lines);
}

} // namespace lw::app
