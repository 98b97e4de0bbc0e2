#include "app/map_art/building_painter.h"

#include "app/paint/qt_values.h"
#include "app/paint/sprites.h"
#include "app/paint/theme.h"

#include <QFile>
#include <QPainter>

namespace lw::app {
namespace {

Sprite& artOf(const std::string& id) {
    const QString name = "buildings/" + qt(id);
    return Sprite::named(QFile::exists(":/art/" + name + ".svg") ? name : "buildings/workshop");
}

/// "Wheat Farm" is WF, and "Bakery" is Ba.
QString initialsOf(const QString& name) {
    const QStringList words = name.split(' ', Qt::SkipEmptyParts);
    return words.size() > 1 ? words[0].left(1) + words[1].left(1) : name.left(2);
}

/// Trodden earth that fades into the ground.
void paintYard(QPainter& painter, const Marker& building, int tileSize) {
    static const std::array yards{&Sprite::named("village/yard_1"), &Sprite::named("village/yard_2"),
                                  &Sprite::named("village/yard_3")};
    const int side = std::min(building.footprint.width, building.footprint.height);
    const Tile slack{building.footprint.width - side, building.footprint.height - side};
    const int patches = (slack.x + slack.y + side - 1) / side + 1;
    for (int patch = 0; patch < patches; ++patch) {
        const QPoint corner = QPoint(building.tile.x, building.tile.y) * tileSize +
                              QPoint(slack.x, slack.y) * (tileSize * patch / std::max(patches - 1.0, 1.0));
        const int margin = tileSize / 5;
        yards[std::abs(building.tile.x + 2 * building.tile.y + patch) % yards.size()]->paint(
            painter, corner - QPoint(margin, margin), side * tileSize + 2 * margin);
    }
}

void paintFlag(QPainter& painter, const QRectF& box, int tileSize) {
    const QColor red(0xE0281EU);
    painter.setPen(QPen(red, std::max(1.5, tileSize / 7.0)));
    painter.setBrush(withAlpha(red, 70));
    painter.drawRect(box);
    const double radius = std::max(5.0, tileSize * 0.42);
    const QRectF badge(box.right() - 1.6 * radius, box.top() - 0.4 * radius, 2 * radius, 2 * radius);
    painter.setPen(QPen(Qt::white, radius / 5));
    painter.setBrush(red);
    painter.drawEllipse(badge);
    painter.setFont(figureFont(qRound(radius * 1.5), QFont::Bold));
    painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, "!");
}

void paintBuilding(QPainter& painter, const Marker& building, MapStyle style, int tileSize) {
    const QRect plot(building.tile.x * tileSize, building.tile.y * tileSize,
                     building.footprint.width * tileSize, building.footprint.height * tileSize);
    const double inset = tileSize / 16.0;
    const QRectF box = QRectF(plot).adjusted(inset, inset, -inset, -inset);
    const int side = std::min(plot.width(), plot.height());
    if (style == MapStyle::Illustrated) {
        // A small house would be lost among the trees, so its roof may rise above its plot.
        const int drawn = side > 2 * tileSize ? side : qRound(side * (plot.width() > side ? 1.25 : 1.12));
        const int bottom = plot.top() + (plot.height() + side) / 2 + (drawn - side) / 4;
        artOf(building.id).paint(painter, {plot.left() + (plot.width() - drawn) / 2, bottom - drawn}, drawn);
    } else {
        painter.setPen(QPen(QColor(0x3B2A1CU), std::max(1.0, inset)));
        painter.setBrush(QColor(0xFFF6E2U));
        painter.drawRect(box);
        painter.setFont(figureFont(std::clamp(side * 2 / 5, 1, tileSize), QFont::DemiBold));
        painter.drawText(box, Qt::AlignCenter, initialsOf(qt(building.label)));
    }
    if (!building.problem.empty()) {
        paintFlag(painter, box, tileSize);
    }
}

} // namespace

void paintBuildings(QPainter& painter, std::span<const Marker> buildings, MapStyle style, int tileSize,
                    TileRect visible) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const auto shows = [visible](const Marker& building) {
        return building.area().grown(1).overlaps(visible);
    };
    for (const Marker& building : buildings) {
        if (style == MapStyle::Illustrated && shows(building)) {
            paintYard(painter, building, tileSize);
        }
    }
    for (const Marker& building : buildings) {
        if (shows(building)) {
            paintBuilding(painter, building, style, tileSize);
        }
    }
    painter.restore();
}

void paintProblemFlag(QPainter& painter, const Marker& building, int tileSize) {
    paintFlag(painter, TileGeometry(GridShape::Square, tileSize).boundsOf(building.area()), tileSize);
}

void paintBuildingArt(QPainter& painter, const std::string& id, QPoint corner, int side) {
    artOf(id).paint(painter, corner, side);
}

} // namespace lw::app
