#include "app/map_art/legend.h"

#include "app/paint/qt_values.h"
#include "core/base/text.h"

#include <QPainter>

namespace lw::app {
namespace {

QString changeText(int change) {
    return change == 0 ? "" : (change > 0 ? "+" : "−") + QString::number(std::abs(change));
}

/// Calls `paint(row, terrain, count)` with the row's font and pen.
template <class Paint>
void forEachLegendRow(QPainter& painter, const Map& map, const LegendPlan& plan, const Theme& theme,
                      Paint paint) {
    const std::vector<int> counts = tileCounts(map.terrain());
    const auto isListed = [&plan](int count) { return count > 0 || plan.absent == AbsentTerrains::Listed; };
    const int rows =
        (static_cast<int>(std::ranges::count_if(counts, isListed)) + plan.columns - 1) / plan.columns;
    const int gap = plan.rowHeight * 2 / 3;
    const int step = (plan.area.width() + gap) / plan.columns;
    painter.save();
    painter.setFont(figureFont(qRound(plan.rowHeight * 0.54)));
    int listed = 0;
    for (std::size_t terrain = 0; terrain < counts.size(); ++terrain) {
        if (isListed(counts[terrain])) {
            const QPoint corner(listed / rows * step, listed % rows * plan.rowHeight);
            painter.setPen(counts[terrain] > 0 ? theme.text : theme.muted);
            paint(QRect(plan.area.topLeft() + corner, QSize(step - gap, plan.rowHeight)), terrain,
                  counts[terrain]);
            ++listed;
        }
    }
    painter.restore();
}

} // namespace

void paintLegendNames(QPainter& painter, const MapPainter& map, const MapLook& look, const LegendPlan& plan,
                      const Theme& theme) {
    const int swatch = plan.rowHeight * 5 / 6;
    forEachLegendRow(painter, map.map(), plan, theme,
                     [&](const QRect& row, std::size_t terrain, int /*count*/) {
                         painter.save();
                         painter.translate(QPoint(row.left(), row.top() + (plan.rowHeight - swatch) / 2));
                         map.swatch(static_cast<Layer::Cell>(terrain), look.style)
                             .paint(painter, look.ofSwatches(), swatch);
                         painter.restore();
                         painter.drawText(row.adjusted(swatch * (plan.columns == 1 ? 6 : 5) / 4, 0, 0, 0),
                                          Qt::AlignVCenter, qt(map.map().terrain().classes[terrain].name));
                     });
}

void paintLegendCounts(QPainter& painter, const Map& map, const Map* compared, const LegendPlan& plan,
                       const Theme& theme) {
    const std::vector<int> before =
        compared != nullptr ? tileCounts(compared->terrain()) : std::vector<int>();
    const int lastColumn = plan.columns == 1 ? plan.rowHeight * 9 / 4 : 0;
    forEachLegendRow(painter, map, plan, theme, [&](const QRect& row, std::size_t terrain, int count) {
        const QString change = changeText(compared != nullptr ? count - before[terrain] : 0);
        if (plan.columns == 1 || change.isEmpty()) {
            painter.drawText(row.adjusted(0, 0, -lastColumn, 0), Qt::AlignVCenter | Qt::AlignRight,
                             QString::number(count));
        }
        painter.setPen(compared != nullptr ? theme.accent : theme.muted);
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight,
                         compared != nullptr || plan.columns > 1
                             ? change
                             : qt(fixedNumber(100.0 * count / map.size.area(), 1) + '%'));
    });
}

} // namespace lw::app
