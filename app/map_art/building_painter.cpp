#include "app/map_art/building_painter.h"

#include "app/paint/qt_values.h"
#include "app/paint/sprites.h"
#include "app/paint/theme.h"

#include <QFile>
#include <QPainter>

namespace lw::app {
namespace {

constexpr int smallestNamedTile = 30;

Sprite& artOf(const std::string& id) {
    const QString name = "buildings/" + qt(id);
    return Sprite::named(QFile::exists(":/art/" + name + ".svg") ? name : "buildings/workshop");
}

/// "Wheat Farm" is WF, and "Bakery" is Ba.
QString initialsOf(const QString& name) {
    const QStringList words = name.split(' ', Qt::SkipEmptyParts);
    return words.size() > 1 ? words[0].left(1) + words[1].left(1) : name.left(2);
}

void paintName(QPainter& painter, const QRectF& box, const QString& name, int tileSize) {
    painter.setFont(figureFont(std::clamp(tileSize / 3, 10, 16), QFont::Medium));
    const QString shown = painter.fontMetrics().elidedText(name, Qt::ElideRight, qRound(box.width()) - 4);
    QRectF plate(0, 0, painter.fontMetrics().horizontalAdvance(shown) + 6, painter.fontMetrics().height());
    plate.moveCenter({box.center().x(), box.bottom() - plate.height() / 2});
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(30, 24, 18, 190));
    painter.drawRoundedRect(plate, 3, 3);
    painter.setPen(Qt::white);
    painter.drawText(plate, Qt::AlignCenter | Qt::TextDontClip, shown);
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
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0xCD, 0xB5, 0x84, 215));
        painter.drawRoundedRect(box, tileSize / 3.0, tileSize / 3.0);
        artOf(building.id)
            .paint(painter, plot.topLeft() + QPoint(plot.width() - side, plot.height() - side) / 2, side);
    } else {
        painter.setPen(QPen(QColor(0x3B2A1CU), std::max(1.0, inset)));
        painter.setBrush(QColor(0xFFF6E2U));
        painter.drawRect(box);
        painter.setFont(figureFont(std::clamp(side * 2 / 5, 1, tileSize), QFont::DemiBold));
        painter.drawText(box, Qt::AlignCenter, initialsOf(qt(building.label)));
    }
    if (tileSize >= smallestNamedTile) {
        paintName(painter, box, qt(building.label), tileSize);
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
    for (const Marker& building : buildings) {
        if (building.area().grown(1).overlaps(visible)) {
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

QColor siteColor(double goodness) {
    const std::array<QColor, 4> stops{0x3B1C8CU, 0xB5338AU, 0xF58A45U, 0xFFF45CU};
    const double position = std::clamp(goodness, 0.0, 1.0) * (stops.size() - 1);
    const auto stop = std::min(static_cast<std::size_t>(position), stops.size() - 2);
    return mix(stops[stop], stops[stop + 1], position - static_cast<double>(stop));
}

MapOverlay sitesOverlay(const economy::FreeSites& free) {
    return [sites = free.sites, handle = handleOf(free.footprint)](QPainter& painter, int tileSize,
                                                                   TileRect visible) {
        const int gap = tileSize * 2 / 7;
        for (const economy::RatedSite& site : sites) {
            const Tile tile = site.corner + handle;
            if (!visible.contains(tile)) {
                continue;
            }
            const double range = sites.front().perHour - sites.back().perHour;
            const QRect mark(tile.x * tileSize + gap, tile.y * tileSize + gap, tileSize - 2 * gap,
                             tileSize - 2 * gap);
            if (gap > 1) {
                painter.fillRect(mark.adjusted(-1, -1, 1, 1), QColor(30, 16, 40, 90));
            }
            painter.fillRect(mark, siteColor(range > 0 ? (site.perHour - sites.back().perHour) / range : 1));
        }
    };
}

} // namespace lw::app
