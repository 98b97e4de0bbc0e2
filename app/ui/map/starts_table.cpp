#include "app/ui/map/starts_table.h"

#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "app/ui/widgets/result_widgets.h"
#include "core/base/ids.h"

#include <QHeaderView>
#include <QPainter>
#include <QStaticText>
#include <QStyledItemDelegate>
#include <QTableWidget>

namespace lw::app {
namespace {

/// Every figure changes with each step of a slider, and the style would take as long over them as the map
/// does.
class StartFigureDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus)) {
            return QStyledItemDelegate::paint(painter, option, index);
        }
        const QString text = index.data().toString();
        QStaticText& figure = figures_[text];
        if (figure.text().isEmpty()) {
            figure.setText(text);
            figure.prepare({}, option.font);
        }
        if (const auto tint = index.data(Qt::BackgroundRole).value<QBrush>(); tint.style() != Qt::NoBrush) {
            painter->fillRect(option.rect, tint.color());
        }
        const QSize spare = option.rect.size() - figure.size().toSize();
        if (const QColor ink = option.palette.color(QPalette::Text);
            painter->pen().color() != ink || painter->font() != option.font) {
            painter->setFont(option.font);
            painter->setPen(ink);
        }
        painter->drawStaticText(option.rect.topLeft() + QPoint(spare.width() / 2, spare.height() / 2),
                                figure);
    }

private:
    mutable QHash<QString, QStaticText> figures_;
};

/// Setting them, even to what they are, lays the table out again.
bool hasHeadings(const QTableWidget& table, Qt::Orientation side, const QStringList& headings) {
    for (int section = 0; section < headings.size(); ++section) {
        if (table.model()->headerData(section, side).toString() != headings[section]) {
            return false;
        }
    }
    return true;
}

void fillStatRow(QTableWidget& table, int row, const std::string& id,
                 const std::vector<const Marker*>& starts) {
    std::vector<int> values;
    for (const Marker* start : starts) {
        if (const MarkerStat* stat = findById(start->stats, id)) {
            values.push_back(stat->value);
        }
    }
    const auto [least, most] = std::ranges::minmax(values);
    for (int column = 0; column < table.columnCount(); ++column) {
        const MarkerStat* stat = findById(starts[column]->stats, id);
        if (table.item(row, column) == nullptr) {
            table.setItem(row, column, new QTableWidgetItem);
        }
        QTableWidgetItem& cell = *table.item(row, column);
        cell.setText(stat != nullptr ? QString::number(stat->value) : "–");
        const bool extreme = stat != nullptr && least < most && (stat->value == least || stat->value == most);
        cell.setTextAlignment(Qt::AlignCenter);
        cell.setBackground(
            extreme ? withAlpha(stat->value == most ? Theme::current().above : Theme::current().below, 64)
                    : QBrush());
        cell.setToolTip(html(qt(starts[column]->label) + (!extreme              ? ""
                                                          : stat->value == most ? ": the highest"
                                                                                : ": the lowest")));
    }
}

} // namespace

QTableWidget* makeStartsTable() {
    QTableWidget* table = makeRowTable("Figures of the starts", {"1"}, 0);
    table->setSelectionBehavior(QAbstractItemView::SelectColumns);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->setTextElideMode(Qt::ElideNone);
    table->setItemDelegate(new StartFigureDelegate(table));
    table->setStyleSheet(
        "QTableView, QHeaderView { font-size: 11px; } QHeaderView::section:vertical { padding: 0 1px; }");
    table->verticalHeader()->show();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table->verticalHeader()->setMinimumSectionSize(21);
    table->verticalHeader()->setDefaultSectionSize(21);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignCenter);
    table->horizontalHeader()->setMinimumSectionSize(25);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    return table;
}

std::vector<Tile> fillStartsTable(QTableWidget& table, const Map& map) {
    std::vector<const Marker*> starts;
    std::vector<Tile> tiles;
    std::vector<MarkerStat> rows;
    QStringList numbers;
    QStringList names;
    for (const Marker& marker : map.markers) {
        if (marker.type != "start") {
            continue;
        }
        starts.push_back(&marker);
        tiles.push_back(marker.tile);
        numbers += qt(marker.badge);
        for (const MarkerStat& stat : marker.stats) {
            if (findById(rows, stat.id) == nullptr) {
                rows.push_back(stat);
                names += qt(stat.name);
            }
        }
    }
    const QSignalBlocker quiet(table);
    table.setColumnCount(static_cast<int>(starts.size()));
    table.setRowCount(static_cast<int>(rows.size()));
    if (!hasHeadings(table, Qt::Horizontal, numbers) || !hasHeadings(table, Qt::Vertical, names)) {
        table.setHorizontalHeaderLabels(numbers);
        table.setVerticalHeaderLabels(names);
    }
    // One announcement for all cells, in place of several for each.
    QAbstractItemModel& model = *table.model();
    QSignalBlocker quietModel(model);
    for (int row = 0; row < table.rowCount(); ++row) {
        fillStatRow(table, row, rows[row].id, starts);
    }
    quietModel.unblock();
    if (!rows.empty()) {
        emit model.dataChanged(model.index(0, 0), model.index(table.rowCount() - 1, table.columnCount() - 1));
    }
    return tiles;
}

} // namespace lw::app
