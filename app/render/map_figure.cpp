#include "app/render/map_figure.h"

#include "app/render/qt_values.h"
#include "core/base/text.h"

#include <QPainter>

namespace lw::app {
namespace {

QString changeText(int change) {
    return change == 0 ? "" : (change > 0 ? "+" : "−") + QString::number(std::abs(change));
}

} // namespace

void paintLegend(QPainter& painter, const MapPainter& map, const MapLook& look, const QRect& area,
                 int rowHeight, const Theme& theme, const Map* compared) {
    const Layer& terrain = map.map().terrain();
    const std::vector<int> counts = tileCounts(terrain);
    const std::vector<int> countsBefore = compared != nullptr ? tileCounts(compared->terrain()) : counts;
    const int swatch = rowHeight * 5 / 6;
    const int lastColumn = rowHeight * 9 / 4;
    painter.save();
    painter.setFont(figureFont(qRound(rowHeight * 0.54)));
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const QRect row(area.left(), area.top() + static_cast<int>(i) * rowHeight, area.width(), rowHeight);
        painter.save();
        painter.translate(row.left(), row.top() + (rowHeight - swatch) / 2);
        map.swatch(static_cast<Layer::Cell>(i)).paint(painter, {look.style, look.patterns}, swatch);
        painter.restore();

        painter.setPen(counts[i] > 0 ? theme.text : theme.muted);
        painter.drawText(row.adjusted(swatch * 3 / 2, 0, 0, 0), Qt::AlignVCenter,
                         qt(terrain.classes[i].name));
        painter.drawText(row.adjusted(0, 0, -lastColumn, 0), Qt::AlignVCenter | Qt::AlignRight,
                         QString::number(counts[i]));
        painter.setPen(compared != nullptr ? theme.accent : theme.muted);
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight,
                         compared != nullptr
                             ? changeText(counts[i] - countsBefore[i])
                             : qt(fixedNumber(100.0 * counts[i] / map.map().size.area(), 1) + '%'));
    }
    painter.restore();
}

Figure mapFigure(const MapPainter& map, const MapFigureOptions& options, const Theme& theme) {
    const QSize mapSize = QSize(map.map().size.width, map.map().size.height) * options.tileSize;
    const int rowHeight = std::max(24, mapSize.height() / 28);
    const QRect legend(mapSize.width() + rowHeight, rowHeight, rowHeight * 8,
                       rowHeight * static_cast<int>(map.map().terrain().classes.size()));
    const QSize size =
        options.legend ? mapSize.expandedTo({legend.right() + 1 + rowHeight, legend.bottom() + 1 + rowHeight})
                       : mapSize;
    return {size, [=](QPainter& painter) {
                if (options.legend) {
                    painter.fillRect(QRect({}, size), theme.surface);
                    paintLegend(painter, map, options.look, legend, rowHeight, theme);
                }
                map.paint(painter, options.look, options.tileSize);
            }};
}

} // namespace lw::app
