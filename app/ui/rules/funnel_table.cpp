#include "app/ui/rules/funnel_table.h"

#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "app/ui/widgets/result_widgets.h"
#include "core/survey/share.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableWidget>

#include <cmath>

namespace lw::app {
namespace {

/// Holds the lengths of a row's two bars, as shares of its width: what is left, and what there was.
constexpr int funnelBarsRole = Qt::UserRole;
constexpr int funnelBarRoom = 7;

class FunnelDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, funnelBarRoom + 2);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const QPointF shares = index.data(funnelBarsRole).toPointF();
        const QRectF room(option.rect.left() + 3, option.rect.bottom() - funnelBarRoom + 1,
                          option.rect.width() - 6, 4);
        const Theme& theme = Theme::current();
        for (const auto& [share, color] :
             {std::pair{shares.y(), withAlpha(theme.below, 150)}, {shares.x(), theme.accent}}) {
            painter->fillRect(QRectF(room.topLeft(), QSizeF(std::ceil(room.width() * share), room.height())),
                              color);
        }
    }
};

} // namespace

QTableWidget* makeFunnelTable() {
    QTableWidget* table = makeRowTable("Funnel", {"Needs", "Refuses", "Left"}, 0);
    table->setAccessibleDescription("Choose a clause to light the tiles that it refuses.");
    table->setWordWrap(true);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->setItemDelegateForColumn(0, new FunnelDelegate(table));
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const auto& [column, width] : {std::pair{1, 60}, {2, 48}}) {
        table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Fixed);
        table->setColumnWidth(column, width);
        table->horizontalHeaderItem(column)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    }
    QObject::connect(table->horizontalHeader(), &QHeaderView::sectionResized, table,
                     &QTableWidget::resizeRowsToContents);
    return table;
}

void onClausePicked(QTableWidget& table, const std::optional<int>& picked,
                    const std::function<void(std::optional<int>)>& pick) {
    QObject::connect(&table, &QTableWidget::cellClicked, &table, [&picked, pick](int step) {
        pick(picked == step ? std::nullopt : std::optional(step));
    });
    // A click has both signals, so this one is for the keyboard alone.
    QObject::connect(&table, &QTableWidget::currentCellChanged, &table, [&table, pick](int step) {
        if (step >= 0 && QGuiApplication::mouseButtons() == Qt::NoButton && table.hasFocus()) {
            pick(step);
        }
    });
}

void fillFunnelTable(QTableWidget& table, const std::vector<FunnelStep>& funnel) {
    const QSignalBlocker quiet(table);
    table.setRowCount(static_cast<int>(funnel.size()));
    // By the square root, so that the last few tiles of thousands can still be seen.
    const auto length = [&funnel](int tiles) {
        return std::sqrt(1.0 * tiles / std::max(funnel.front().left + funnel.front().removed, 1));
    };
    for (int row = 0; row < table.rowCount(); ++row) {
        const FunnelStep& step = funnel[row];
        const QString clause = qt(step.clause);
        QTableWidgetItem& words = setCellText(table, row, 0, clause.left(1).toUpper() + clause.mid(1));
        words.setData(funnelBarsRole, QPointF(length(step.left), length(step.left + step.removed)));
        words.setTextAlignment(Qt::AlignLeft | Qt::AlignTop);
        words.setForeground(step.shared ? Theme::current().muted : Theme::current().text);
        words.setToolTip(QString(step.shared ? "All of its kind need this." : "Its own rule needs this.") +
                         " Click to light the tiles that it refuses.");
        setCellText(table, row, 1, qt(groupedDigits(step.removed)))
            .setTextAlignment(Qt::AlignRight | Qt::AlignTop);
        setCellText(table, row, 2, qt(groupedDigits(step.left)))
            .setTextAlignment(Qt::AlignRight | Qt::AlignTop);
    }
}

} // namespace lw::app
