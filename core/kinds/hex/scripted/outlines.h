#pragma once

#include "core/kinds/hex/world.h"

// The rough shapes of landmasses, before noise gives them coasts. Lengths are in the units of hexCentre.
namespace lw::hexworld {

/// Where land may lie. It stays off the poles and the seam, and a mirrored world's off the middle.
struct LandBounds {
    explicit LandBounds(const World& world);

    /// Negative outside.
    int depthAt(Tile point) const {
        return std::min({point.x - first.x, last.x - point.x, point.y - first.y, last.y - point.y});
    }
    Tile anyPoint(RandomStream& stream) const;

    Tile first;
    Tile last;
};

struct Lobe {
    Tile centre;
    int radius = 0;
};

/// Overlapping discs, each smaller than the one that it buds from, so that they taper into peninsulas.
struct Outline {
    static constexpr int mostLobes = 20;

    /// How far a point is inside; negative outside.
    int depthAt(Tile point) const;
    std::span<const Lobe> lobes() const { return std::span(all).first(count); }

    int tiles = 0;
    int count = 0;
    std::array<Lobe, mostLobes> all;
};

struct OutlineStyle {
    int lobes = 1;
    /// The last lobe's radius, in hundredths of the first one's.
    int taper = 40;
    /// How far a lobe lies from the one that it buds from, in hundredths of their two radii.
    int reach = 75;
    /// The water that it tries to leave between itself and other outlines.
    int gap = 0;
};

/// Shapes outlines that have their `tiles`, all at once, so that they share the room. One that has a first
/// lobe keeps its centre.
void drawOutlines(std::span<Outline> outlines, const OutlineStyle& style, const LandBounds& bounds,
                  RandomStream& stream);

} // namespace lw::hexworld
