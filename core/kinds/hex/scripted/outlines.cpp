#include "core/kinds/hex/scripted/outlines.h"

#include "core/kinds/hex/stages.h"

#include <limits>

namespace lw::hexworld {
namespace {

/// Twelfths of a turn, of length 100.
constexpr std::array<Tile, 12> bearings{{{97, 26},
                                         {71, 71},
                                         {26, 97},
                                         {-26, 97},
                                         {-71, 71},
                                         {-97, 26},
                                         {-97, -26},
                                         {-71, -71},
                                         {-26, -97},
                                         {26, -97},
                                         {71, -71},
                                         {97, -26}}};

int lengthBetween(Tile one, Tile other) {
    const std::int64_t across = one.x - other.x;
    const std::int64_t down = one.y - other.y;
    return wholeRoot(across * across + down * down);
}

/// In hundredths of the first lobe's. It falls quickly at first, so that most lobes are small.
int relativeRadius(const OutlineStyle& style, int lobe) {
    const int left = style.lobes - lobe;
    return style.taper + (100 - style.taper) * left * left / (style.lobes * style.lobes);
}

int radiusOf(const Outline& outline, const OutlineStyle& style, int lobe) {
    std::int64_t squares = 0;
    for (int each = 0; each < style.lobes; ++each) {
        squares += relativeRadius(style, each) * relativeRadius(style, each);
    }
    // The discs overlap, which leaves each about 2.5 of its 3.14 squared radii.
    const std::int64_t area = std::int64_t{outline.tiles} * hexPitch * hexRowPitch;
    return wholeRoot(area * 4000 / squares) * relativeRadius(style, lobe) / 100;
}

class OutlineDrawer {
public:
    OutlineDrawer(std::span<Outline> outlines, const OutlineStyle& style, const LandBounds& bounds,
                  RandomStream& stream)
        : outlines_(outlines), style_(style), bounds_(bounds), stream_(stream) {}

    /// Each keeps the room of its whole size, since its other lobes are still to come.
    void placeFirstLobe(Outline& outline) {
        const auto spread = [](const Outline& some) {
            return wholeRoot(std::int64_t{some.tiles} * hexPitch * hexRowPitch / 3);
        };
        outline.all[0].radius = radiusOf(outline, style_, 0);
        if (outline.count > 0) {
            return;
        }
        int best = std::numeric_limits<int>::min();
        for (int attempt = 0; attempt < 24; ++attempt) {
            const Tile centre = bounds_.anyPoint(stream_);
            int score = std::min(bounds_.depthAt(centre) - outline.all[0].radius - hexPitch, 0) * 2;
            int clearance = std::numeric_limits<int>::max();
            for (const Outline& other : outlines_) {
                if (other.count > 0) {
                    clearance = std::min(clearance, lengthBetween(centre, other.all[0].centre) -
                                                        spread(other) - spread(outline) - style_.gap);
                }
            }
            // The first takes a side, which leaves the others the most room.
            score += &outline != outlines_.data() ? std::min(clearance, 4 * hexPitch)
                     : outlines_.size() > 1
                         ? std::abs(2 * centre.x - bounds_.first.x - bounds_.last.x) / 4
                         : -lengthBetween(centre + centre, bounds_.first + bounds_.last) / 4;
            if (score > best) {
                best = score;
                outline.all[0].centre = centre;
            }
        }
        outline.count = 1;
    }

    void addLobe(Outline& outline) {
        const int radius = radiusOf(outline, style_, outline.count) * (85 + stream_.below(31)) / 100;
        int best = std::numeric_limits<int>::min();
        for (int attempt = 0; attempt < 8; ++attempt) {
            const Lobe& parent =
                outline.all[stream_.below(2) == 0 ? outline.count - 1 : stream_.below(outline.count)];
            const Tile bearing = bearings[stream_.below(bearings.size())];
            const int length = (parent.radius + radius) * style_.reach / 100;
            const Lobe lobe{parent.centre + Tile{bearing.x * length / 100, bearing.y * length / 100}, radius};
            if (const int score = fitOf(lobe, outline, parent) + stream_.below(hexPitch); score > best) {
                best = score;
                outline.all[outline.count] = lobe;
            }
        }
        ++outline.count;
    }

private:
    /// 0 if it lies in open water, and less the more it overlaps.
    int fitOf(const Lobe& lobe, const Outline& own, const Lobe& parent) const {
        int fit = 3 * std::min(bounds_.depthAt(lobe.centre) - lobe.radius - hexPitch, 0);
        for (const Outline& outline : outlines_) {
            int clearance = 0;
            for (const Lobe& other : outline.lobes()) {
                if (&other != &parent) {
                    clearance = std::min(clearance, lengthBetween(lobe.centre, other.centre) - lobe.radius -
                                                        other.radius - (&outline == &own ? 0 : style_.gap));
                }
            }
            fit += (&outline == &own ? 1 : 3) * clearance;
        }
        return fit;
    }

    std::span<Outline> outlines_;
    const OutlineStyle& style_;
    const LandBounds& bounds_;
    RandomStream& stream_;
};

} // namespace

LandBounds::LandBounds(const World& world) {
    const auto [width, height] = world.mesh.grid().size;
    first = {hexPitch, 2 * hexRowPitch};
    last = {world.westOnly ? (width - 4) * hexPitch / 2 : (width - 2) * hexPitch, (height - 3) * hexRowPitch};
}

Tile LandBounds::anyPoint(RandomStream& stream) const {
    const int x = first.x + stream.below(last.x - first.x);
    return {x, first.y + stream.below(last.y - first.y)};
}

int Outline::depthAt(Tile point) const {
    int depth = std::numeric_limits<int>::min();
    for (const Lobe& lobe : lobes()) {
        depth = std::max(depth, lobe.radius - lengthBetween(point, lobe.centre));
    }
    return depth;
}

void drawOutlines(std::span<Outline> outlines, const OutlineStyle& style, const LandBounds& bounds,
                  RandomStream& stream) {
    OutlineDrawer drawer(outlines, style, bounds, stream);
    for (Outline& outline : outlines) {
        drawer.placeFirstLobe(outline);
    }
    for (int lobe = 1; lobe < style.lobes; ++lobe) {
        for (Outline& outline : outlines) {
            drawer.addLobe(outline);
        }
    }
}

} // namespace lw::hexworld
