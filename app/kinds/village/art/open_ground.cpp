#include "app/kinds/village/art/open_ground.h"

#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "core/base/random.h"

#include <QCache>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include <numbers>

namespace lw::app {
namespace {

/// A few screens full.
constexpr int keptGroundBytes = 64 << 20;
constexpr int largestGroundPiece = 256;
constexpr int mostTilesInGroundPiece = 16;
/// How far a seed may move the map over the picture, in tiles.
constexpr int groundShifts = 24;
/// No outline lies further from its middle than this many times the relief's radius.
constexpr double reliefReach = 1.9;

StrewnSprites endlessPlants(const TerrainLook& look, Color color) {
    const BitPlane none({2, 2});
    BitPlane all = none;
    all.setRect(TileRect::at({}, all.size()));
    return {look, color, all, std::make_shared<const StrewingGround>(StrewingGround{0, none, none})};
}

/// Adds one step of the patch that belongs to a cell of the relief's grid, if it touches the area. Both are
/// in tile units.
void addReliefStep(QPainterPath& path, const GroundRelief& relief, Tile cell, int step, const QRectF& area) {
    RandomStream random(relief.color + static_cast<Seed>(cell.y * 1024 + cell.x), "relief");
    const auto between = [&random](double low, double high) {
        return low + (high - low) * random.below(1001) / 1000;
    };
    QPointF middle;
    middle.setX((cell.x + between(0, 1)) * relief.spacing);
    middle.setY((cell.y + between(0, 1)) * relief.spacing * std::sqrt(relief.flatness) - step * relief.face);
    const double share = 1 - step / (relief.steps + (relief.face > 0 ? 0.2 : 2));
    const double radius = relief.radius * between(0.6, 1.25) * share;
    const double slant = between(-0.3, 0.3) * relief.flatness;
    const bool jagged = relief.edge == GroundRelief::Edge::Jagged;
    const int corners = jagged ? 22 : 9;
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (corner + between(-0.25, 0.25)) / corners;
        const double out = radius * ((jagged ? between(0.84, 1.16) : between(0.7, 1.3)) +
                                     0.09 * std::sin(2.4 * corner * (step + 1)));
        outline << middle + out * QPointF(std::cos(angle),
                                          relief.flatness * std::sin(angle) + slant * std::cos(angle));
    }
    if (!outline.boundingRect().adjusted(-1, -1, 1, 1).intersects(area)) {
        return;
    }
    if (jagged) {
        path.addPolygon(outline);
    } else {
        path.moveTo((outline.back() + outline.front()) / 2);
        for (int corner = 0; corner < corners; ++corner) {
            path.quadTo(outline[corner], (outline[corner] + outline[(corner + 1) % corners]) / 2);
        }
    }
    path.closeSubpath();
}

void paintRelief(QPainter& painter, const GroundRelief& relief, const QColor& ground, int tileSize,
                 const QRectF& area) {
    const double across = reliefReach * relief.radius;
    const double down = across * relief.flatness + (relief.steps + 2) * relief.face;
    const double rowSpacing = relief.spacing * std::sqrt(relief.flatness);
    const TileRect cells{
        {qFloor((area.left() - across) / relief.spacing), qFloor((area.top() - down) / rowSpacing)},
        {qFloor((area.right() + across) / relief.spacing), qFloor((area.bottom() + down) / rowSpacing)}};
    // A faint edge needs no smoothing, which is slow on pixels.
    const bool isVector = painter.paintEngine()->type() != QPaintEngine::Raster;
    painter.setRenderHint(QPainter::Antialiasing, isVector);
    // As in Contours: a plain fill with a smooth hairline round it is many times quicker.
    const auto fillSmoothly = [&](const QPainterPath& shape, const QColor& color) {
        painter.fillPath(shape, color);
        if (!isVector) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.strokePath(shape, QPen(color, 0));
            painter.setRenderHint(QPainter::Antialiasing, false);
        }
    };
    // Every other step is paler, like a field with another crop.
    const auto topOf = [&](int step) {
        const int depth = step % 2 == 0 ? step + 2 : std::max(step, 0);
        return mix(ground, relief.color, relief.strength * depth / (relief.steps + 1));
    };
    for (int step = 0; step < relief.steps; ++step) {
        QPainterPath path;
        path.setFillRule(Qt::WindingFill);
        forEachTile(cells, [&](Tile cell) { addReliefStep(path, relief, cell, step, area); });
        path = QTransform::fromScale(tileSize, tileSize).map(path);
        if (relief.face == 0) {
            painter.fillPath(path, withAlpha(relief.color, qRound(255 * relief.strength / relief.steps)));
            continue;
        }
        const QColor top = topOf(step);
        const double face = relief.face * tileSize;
        painter.fillPath(path.translated(0.7 * face, 1.7 * face), mix(topOf(step - 1), 0x1E2414U, 0.08));
        fillSmoothly(path.translated(0.15 * face, face), mix(top, relief.faceColor, 0.45));
        fillSmoothly(path.translated(0, 0.28 * face), mix(top, 0xFFF8DCU, 0.42));
        fillSmoothly(path, top);
    }
}

} // namespace

OpenGround::OpenGround(const BiomeArt& art, const TerrainLook& look, Color color, const QColor& ground,
                       Seed seed)
    : art_(&art), ground_(ground), plants_(endlessPlants(look, color)),
      // Looks live as long as the program, so an address names one.
      pictureId_(QString::asprintf("%s %p %x %x ", art.id.c_str(), static_cast<const void*>(&look), color.rgb,
                                   ground.rgb())) {
    RandomStream random(seed, "ground");
    corner_.setX(random.below(groundShifts));
    corner_.setY(random.below(groundShifts));
}

void OpenGround::paint(QPainter& painter, int tileSize, const QRect& pixels) const {
    // Never freed, like sprites.
    static auto* const pieces = new QCache<QString, QImage>(keptGroundBytes);
    const QRect wanted = pixels.translated(corner_ * tileSize);
    painter.save();
    painter.translate(-corner_ * tileSize);
    if (painter.paintEngine()->type() != QPaintEngine::Raster || painter.transform().isScaling()) {
        draw(painter, tileSize, wanted);
        painter.restore();
        return;
    }
    const int side = std::min(largestGroundPiece, mostTilesInGroundPiece * tileSize);
    const TileRect places{{wanted.left() / side, wanted.top() / side},
                          {wanted.right() / side, wanted.bottom() / side}};
    forEachTile(places, [&](Tile place) {
        const QRect box(place.x * side, place.y * side, side, side);
        const QString id = pictureId_ + QString::asprintf("%d %d %d", tileSize, place.x, place.y);
        if (!pieces->contains(id)) {
            QImage piece(box.size(), QImage::Format_RGB32);
            QPainter piecePainter(&piece);
            piecePainter.translate(-box.topLeft());
            draw(piecePainter, tileSize, box);
            piecePainter.end();
            pieces->insert(id, new QImage(piece), piece.sizeInBytes());
        }
        painter.drawImage(box.topLeft(), *pieces->object(id));
    });
    painter.restore();
}

void OpenGround::draw(QPainter& painter, int tileSize, const QRect& pixels) const {
    painter.fillRect(pixels, ground_);
    const QRectF area(QPointF(pixels.topLeft()) / tileSize, QSizeF(pixels.size()) / tileSize);
    for (const GroundRelief& relief : art_->reliefs) {
        paintRelief(painter, relief, ground_, tileSize, area);
    }
    const TileRect tiles{{qFloor(area.left()), qFloor(area.top())},
                         {qFloor(area.right()), qFloor(area.bottom())}};
    std::vector<PlacedSprite> plants;
    forEachTile(tiles.grown(plants_.reach()), [&](Tile tile) {
        if (const auto plant = plants_.on(tile, tileSize)) {
            plants.push_back(*plant);
        }
    });
    paintSprites(painter, std::move(plants), tileSize);
}

} // namespace lw::app
