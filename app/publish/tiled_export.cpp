#include "app/publish/tiled_export.h"

#include "app/render/qt_values.h"

#include <QFileInfo>
#include <QPainter>

namespace lw::app {
namespace {

/// The pixels whose centres lie in the hexagon, so that neighbours meet with neither gap nor overlap.
QRegion hexRegion(QSize tile) {
    QRegion region;
    const int tip = tile.height() / 4;
    for (int y = 0; y < tile.height(); ++y) {
        const int fromEnd = std::min(y, tile.height() - 1 - y);
        const int half = tile.width() / 2;
        const int upperReach = qRound(half * ((y < tip ? fromEnd : tip - 1 - fromEnd) + 0.5) / tip);
        const int reach = fromEnd >= tip ? half : y < tip ? upperReach : half - upperReach;
        region += QRect(half - reach, y, 2 * reach, 1);
    }
    return region;
}

/// A class of a layer above the terrain is a disc, which leaves the terrain in sight.
void paintDisc(QPainter& painter, const TileClass& tileClass, QSize tile) {
    const double radius = tile.width() * 0.28;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(qt(tileClass.color).darker(170), tile.width() / 20.0));
    painter.setBrush(qt(tileClass.color));
    painter.drawEllipse(QRectF({}, tile).center(), radius, radius);
}

Figure tilesetFigure(const MapPainter& map, const MapLook& look, const io::TilesetLayout& layout) {
    return {layout.imageSize(), [=](QPainter& painter) {
                const QSize tile = layout.tileSize();
                const int side = std::max(tile.width(), tile.height());
                int index = 0;
                for (const Layer& layer : map.map().layers) {
                    for (const TileClass& tileClass : layer.classes) {
                        painter.save();
                        painter.translate(layout.cornerOf(index));
                        painter.setClipRegion(map.map().shape == GridShape::Square ? QRegion(QRect({}, tile))
                                                                                   : hexRegion(tile));
                        if (&layer == &map.map().terrain()) {
                            painter.translate(QPoint((tile.width() - side) / 2, (tile.height() - side) / 2));
                            map.swatch(static_cast<Layer::Cell>(index))
                                .paint(painter, {look.style, look.patterns}, side);
                        } else if (look.style == MapStyle::Flat ||
                                   !map.paintClass(
                                       painter, layer,
                                       static_cast<Layer::Cell>(&tileClass - layer.classes.data()), side)) {
                            paintDisc(painter, tileClass, tile);
                        }
                        painter.restore();
                        ++index;
                    }
                }
            }};
}

} // namespace

Result<std::vector<io::PendingFile>> tiledFiles(const MapPainter& map, const MapFigureOptions& options,
                                                io::Recipe recipe, io::TiledFormat format,
                                                const QString& path) {
    const io::TilesetLayout layout(map.map(), options.tileSize);
    const auto picture = figurePng(tilesetFigure(map, options.look, layout));
    if (!picture) {
        return failWithin("the tileset", picture.error());
    }
    recipe.addOption("--tile-size", std::to_string(options.tileSize));
    const QString picturePath = path + ".tiles.png";
    const QString name = QFileInfo(picturePath).fileName();
    // Tiled would read a bare name with a colon as a URL.
    const QString reference = name.contains(':') ? "./" + name : name;
    return std::vector<io::PendingFile>{
        {path, mapForTiled(map.map(), layout, reference.toStdString(), recipe, format)},
        {picturePath, *picture}};
}

} // namespace lw::app
