#include "app/ui/layout/value_list.h"

#include "app/paint/qt_values.h"
#include "app/paint/theme.h"

#include <QHeaderView>

namespace lw::app {

ValueList::ValueList(const QString& accessibleName, const QStringList& headings, QWidget* parent)
    : QTreeWidget(parent) {
    setAccessibleName(accessibleName);
    setHeaderLabels(headings);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    setMinimumHeight(70);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setDefaultSectionSize(58);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = 1; column < headings.size(); ++column) {
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
}

void ValueList::setRows(const std::vector<Row>& rows) {
    while (topLevelItemCount() > std::ssize(rows)) {
        delete topLevelItem(topLevelItemCount() - 1);
    }
    for (int index = 0; index < std::ssize(rows); ++index) {
        QTreeWidgetItem* item = index < topLevelItemCount() ? topLevelItem(index) : new QTreeWidgetItem(this);
        item->setSizeHint(0, {0, 21});
        for (int column = 0; column < columnCount(); ++column) {
            item->setText(column, rows[index].cells.value(column));
            item->setToolTip(column, rows[index].tip.isEmpty() ? QString() : html(rows[index].tip));
            item->setTextAlignment(column, (column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
        }
        item->setData(columnCount() - 1, Qt::ForegroundRole,
                      rows[index].alert ? QVariant(Theme::current().error) : QVariant());
    }
}

} // namespace lw::app
