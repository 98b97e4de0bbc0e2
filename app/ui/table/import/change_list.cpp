#include "app/ui/table/import/change_list.h"

#include <QHeaderView>

namespace lw::app {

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

} // namespace lw::app
