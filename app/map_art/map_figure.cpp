#include "app/map_art/map_figure.h"

#include "app/map_art/map_sheet_layout.h"
#include "app/paint/qt_values.h"
#include "core/base/text.h"

#include <QPainter>

namespace lw::app {
namespace {

QString changeText(int change) {
    return change == 0 ? "" : (change > 0 ? "+" : "−") + QString::number(std::abs(change));
}

} // namespace

void paintLegend(QPainter& painter, const MapPainter& map, const MapLook& look, const QRect& area,
                 int rowHeight, const Theme& theme, const Map* compared, int columns, AbsentTerrains absent) {
    const Layer& terrain = map.map().terrain();
    const std::vector<int> counts = tileCounts(terrain);
    const std::vector<int> countsBefore = compared != nullptr ? tileCounts(compared->terrain()) : counts;
    const int swatch = rowHeight * 5 / 6;
    const int lastColumn = columns == 1 ? rowHeight * 9 / 4 : 0;
    const auto isListed = [absent](int count) { return count > 0 || absent == AbsentTerrains::Listed; };
    const int rows = (static_cast<int>(std::ranges::count_if(counts, isListed)) + columns - 1) / columns;
    const int gap = rowHeight * 2 / 3;
    const int step = (area.width() + gap) / columns;
    painter.save();
    painter.setFont(figureFont(qRound(rowHeight * 0.54)));
    int listed = 0;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        if (!isListed(counts[i])) {
            continue;
        }
        const int index = listed++;
        const QRect row(area.left() + index / rows * step, area.top() + index % rows * rowHeight, step - gap,
                        rowHeight);
        painter.save();
        painter.translate(QPoint(row.left(), row.top() + (rowHeight - swatch) / 2));
        map.swatch(static_cast<Layer::Cell>(i), look.style).paint(painter, look.ofSwatches(), swatch);
        painter.restore();

        painter.setPen(counts[i] > 0 ? theme.text : theme.muted);
        painter.drawText(row.adjusted(swatch * (columns == 1 ? 6 : 5) / 4, 0, 0, 0), Qt::AlignVCenter,
                         qt(terrain.classes[i].name));
        const QString change = changeText(counts[i] - countsBefore[i]);
        if (columns == 1 || change.isEmpty()) {
            painter.drawText(row.adjusted(0, 0, -lastColumn, 0), Qt::AlignVCenter | Qt::AlignRight,
                             QString::number(counts[i]));
        }
        painter.setPen(compared != nullptr ? theme.accent : theme.muted);
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight,
                         compared != nullptr || columns > 1
                             ? change
                             : qt(fixedNumber(100.0 * counts[i] / map.map().size.area(), 1) + '%'));
    }
    painter.restore();
}

Figure mapFigure(const MapScene& scene, const MapFigureOptions& options, const FigureStyle& style) {
    const Theme theme = style.theme();
    const MapSheetLayout layout = style.size ? MapSheetLayout::fitting(scene, options, theme, *style.size)
                                             : MapSheetLayout(scene, options, theme);
    const QSize size = style.size.value_or(layout.size());
    return centredOn({layout.size(), [layout](QPainter& painter) { layout.paint(painter); }}, size,
                     theme.surface, std::min(scaleToFit(layout.size(), size), 1.0));
}

} // namespace lw::app
