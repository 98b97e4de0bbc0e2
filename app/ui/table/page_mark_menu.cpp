#include "app/ui/table/page_mark_menu.h"

#include "app/paint/qt_values.h"
#include "app/publish/figure_recipe.h"
#include "app/ui/table/table_model.h"
#include "core/base/ids.h"
#include "core/io/pages/mark_words.h"
#include "core/io/sheets/page_table.h"
#include "core/io/sheets/table_shape.h"
#include "core/project/tables.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QTableView>

#include <set>

namespace lw::app {
namespace {

std::vector<std::string> idsAtPositions(const std::vector<TableHeading>& headings,
                                        const std::set<int>& positions) {
    std::vector<std::string> ids(positions.size());
    std::ranges::transform(positions, ids.begin(),
                           [&headings](int position) { return headings[position].id; });
    return ids;
}

Result<std::string> markOfCells(const TableModel& model, const QModelIndexList& cells, io::Markup markup) {
    Workspace& workspace = model.workspace();
    const auto whole = buildTable(workspace.project(), model.tableId(), workspace.conditions());
    if (!whole) {
        return fail(whole.error());
    }
    std::set<int> rows;
    std::set<int> columns;
    for (const QModelIndex& cell : cells) {
        rows.insert(cell.row());
        columns.insert(cell.column());
    }
    io::TableShape shape{idsAtPositions(model.table().rows, rows),
                         idsAtPositions(model.table().columns, columns)};
    io::Recipe recipe{.figure = "table", .kind = model.tableId()};
    Result<std::string> text;
    if (cells.size() == 1) {
        const std::string place = shape.rows.front() + ',' + shape.columns.front();
        recipe.addOption("--cell", place);
        text = io::cellInWords(*whole, place, {}).map([markup](const std::string& words) {
            return io::escapeText(words, markup);
        });
    } else {
        // A page that has them all takes those that are added later too.
        shape.rows.resize(shape.rows == idsOf(whole->rows) ? 0 : shape.rows.size());
        shape.columns.resize(shape.columns == idsOf(whole->columns) ? 0 : shape.columns.size());
        recipe.options = shape.options();
        text = io::shapedTable(*whole, shape).map([markup](const Table& part) {
            return io::pageTable(part, markup);
        });
    }
    addConditions(recipe, workspace.conditions());
    if (const std::string& option = workspace.document().option(); !option.empty()) {
        recipe.addOption("--option", option);
    }
    return text.map(
        [&](const std::string& filled) { return io::pageMarksFor(recipe.words(), markup, filled); });
}

} // namespace

void addPageMarkMenu(QMenu& menu, const TableModel& model, const QTableView& sheet) {
    QMenu* markups = menu.addMenu("Copy as a Page &Mark");
    for (std::size_t index = 0; index < io::markupNames.size(); ++index) {
        markups->addAction(QString("For ") + io::markupNames[index], &sheet, [&model, &sheet, index] {
            const QModelIndexList cells = sheet.selectionModel()->selectedIndexes();
            if (const auto mark = markOfCells(model, cells, static_cast<io::Markup>(index))) {
                QApplication::clipboard()->setText(qt(*mark));
            }
        });
    }
}

} // namespace lw::app
