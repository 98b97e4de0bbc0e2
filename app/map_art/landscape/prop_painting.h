#pragma once

#include "app/map_art/landscape/scenery.h"

#include <QImage>

#include <unordered_map>

namespace lw::app {

/// On any device.
void paintScenery(QPainter& painter, std::span<const PlacedProp> props, const LandView& view);

/// Props as pixels. For thousands of small pictures, QPainter takes several times as long.
class PropStamps {
public:
    PropStamps(std::span<const PlacedProp> props, const LandView& view);

    /// `area` is the place of the opaque `pixels` in the picture.
    void addTo(QRgb* pixels, const QRect& area) const;

private:
    struct Stamp {
        const QRgb* pixels = nullptr;
        QRect box;
    };

    /// By prop, picture, side and colour.
    std::unordered_map<std::uint64_t, std::pair<QImage, Stamp>> pictures_;
    std::vector<Stamp> stamps_;
};

} // namespace lw::app
