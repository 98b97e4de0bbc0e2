#include "app/map_art/landscape/prop_painting.h"

#include "app/paint/sprites.h"

#include <QtMath>

#include <unordered_map>

namespace lw::app {
namespace {

/// Enough for a few sizes of tile.
constexpr std::size_t mostKeptStampPixels = 4 << 20;

struct StampPicture {
    std::vector<QRgb> pixels;
    /// Within the prop's square.
    QRect box;
};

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

std::vector<Stamp> stampsOf(std::span<const PlacedProp> props, const LandView& view) {
    // By prop, picture, side and colour.
    static std::unordered_map<std::uint64_t, StampPicture> pictures;
    static std::size_t keptPixels = 0;
    if (keptPixels > mostKeptStampPixels) {
        pictures.clear();
        keptPixels = 0;
    }
    std::vector<Stamp> stamps;
    stamps.reserve(props.size());
    for (const PlacedProp& placed : props) {
        const QRect box = propBox(placed, view);
        if (!view.area().intersects(box)) {
            continue;
        }
        const std::uint64_t key = static_cast<std::uint64_t>(placed.prop) << 56U |
                                  std::uint64_t{placed.picture} << 48U |
                                  static_cast<std::uint64_t>(box.width()) << 32U | placed.color;
        auto& [pixels, drawn] = pictures[key];
        if (pixels.empty()) {
            const QImage image = spriteOfProp(placed.prop, placed.picture, placed.color).image(box.width());
            const int area = image.width() * image.height();
            pixels.resize(area + batchSize);
            std::copy_n(reinterpret_cast<const QRgb*>(image.constBits()), area, pixels.begin());
            keptPixels += pixels.size();
            drawn = {image.offset(), image.size()};
        }
        stamps.push_back({pixels.data(), drawn.translated(box.topLeft())});
    }
    return stamps;
}

} // namespace lw::app
