#include "app/map_art/landscape/prop_painting.h"

#include "app/paint/sprites.h"

#include <QtMath>

namespace lw::app {
namespace {

QRect propBox(const PlacedProp& placed, const LandView& view) {
    const int side = std::max(qRound(placed.side * view.tileSize()), 2);
    const QPointF corner = view.pixelOf(placed.foot) - QPointF(side / 2.0, side * propFoot);
    return {qFloor(corner.x() + 0.5), qFloor(corner.y() + 0.5), side, side};
}

} // namespace

void paintScenery(QPainter& painter, std::span<const PlacedProp> props, const LandView& view) {
    for (const PlacedProp& placed : props) {
        if (const QRect box = propBox(placed, view); view.area().intersects(box)) {
            spriteOfProp(placed.prop, placed.picture, placed.color)
                .paint(painter, box.topLeft(), box.width());
        }
    }
}

PropStamps::PropStamps(std::span<const PlacedProp> props, const LandView& view) {
    stamps_.reserve(props.size());
    for (const PlacedProp& placed : props) {
        const QRect box = propBox(placed, view);
        if (!view.area().intersects(box)) {
            continue;
        }
        const std::uint64_t key = static_cast<std::uint64_t>(placed.prop) << 56U |
                                  std::uint64_t{placed.picture} << 48U |
                                  static_cast<std::uint64_t>(box.width()) << 32U | placed.color;
        auto& [image, stamp] = pictures_[key];
        if (image.isNull()) {
            image = spriteOfProp(placed.prop, placed.picture, placed.color).image(box.width());
            stamp = {reinterpret_cast<const QRgb*>(image.constBits()), {image.offset(), image.size()}};
        }
        stamps_.push_back({stamp.pixels, stamp.box.translated(box.topLeft())});
    }
}

void PropStamps::addTo(QRgb* pixels, const QRect& area) const {
    for (const auto& [source, box] : stamps_) {
        const int left = std::max(box.left(), area.left());
        const int width = std::min(box.right(), area.right()) + 1 - left;
        const int bottom = std::min(box.bottom(), area.bottom());
        for (int y = std::max(box.top(), area.top()); y <= bottom && width > 0; ++y) {
            const QRgb* from = &source[(y - box.top()) * box.width() + left - box.left()];
            QRgb* to = &pixels[(y - area.top()) * area.width() + left - area.left()];
            for (int x = 0; x < width; ++x) {
                const auto through = static_cast<WideColor>(wholeShare - qAlpha(from[x]));
                to[x] = from[x] + narrowed(widened(to[x]) * through >> 8U & wideLanes);
            }
        }
    }
}

} // namespace lw::app
