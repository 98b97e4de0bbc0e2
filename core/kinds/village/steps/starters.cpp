#include "core/kinds/village/steps/starters.h"

#include <algorithm>

namespace lw::village {
namespace {

constexpr int outcropTries = 16;

/// Orders steps clockwise from east in integers, since atan2 may differ between libraries.
bool comesFirstClockwise(Tile a, Tile b) {
    const auto northern = [](Tile step) { return step.y < 0 || (step.y == 0 && step.x < 0); };
    if (northern(a) != northern(b)) {
        return northern(b);
    }
    const int cross = a.x * b.y - a.y * b.x;
    return cross != 0 ? cross > 0 : a < b;
}

std::vector<Tile> ringTiles(const GeneratorConstants& constants, int distance) {
    const Tile centre = constants.centre();
    std::vector<Tile> ring;
    forEachTile(TileRect{centre, centre}.grown(distance).clippedTo(constants.grid()), [&](Tile tile) {
        // The straight-line distance rounds to `distance`.
        const int excess = squaredDistance(centre, tile) - distance * distance;
        if (excess > -distance && excess <= distance && !constants.clearing().contains(tile)) {
            ring.push_back(tile);
        }
    });
    std::ranges::sort(ring, [centre](Tile a, Tile b) { return comesFirstClockwise(a - centre, b - centre); });
    return ring;
}

} // namespace

StarterRing::StarterRing(const Step& step, const GeneratorConstants& constants)
    : separation_(step.whole(Setting::GroveRadius) + step.whole(Setting::OutcropRadius)),
      ring_(ringTiles(constants, constants.clearRadius + step.whole(Setting::Gap))) {
    const std::size_t count = ring_.size();
    const int stride = step.whole(Setting::GroveRadius) + 1;
    for (std::size_t first = 0; first < count; ++first) {
        // The second clump is the next tile round the ring that the first doesn't reach.
        std::size_t steps = 1;
        while (steps < count &&
               squaredDistance(ring_[first], ring_[(first + steps) % count]) < stride * stride) {
            ++steps;
        }
        const std::array grove{ring_[first], ring_[(first + steps) % count]};
        const Tile opposite = ring_[(first + (steps + count) / 2) % count];
        if (steps < count && outcropFits(grove, opposite)) {
            choices_.push_back({grove, opposite});
        }
    }
}

StarterCentres StarterRing::draw(RandomStream stream) const {
    StarterCentres centres = choices_[stream.below(static_cast<int>(choices_.size()))];
    for (int attempt = 0; attempt < outcropTries; ++attempt) {
        const Tile outcrop = ring_[stream.below(static_cast<int>(ring_.size()))];
        if (outcropFits(centres.grove, outcrop)) {
            centres.outcrop = outcrop;
            break;
        }
    }
    return centres;
}

bool StarterRing::outcropFits(const std::array<Tile, 2>& grove, Tile outcrop) const {
    return std::min(squaredDistance(grove[0], outcrop), squaredDistance(grove[1], outcrop)) >
           separation_ * separation_;
}

} // namespace lw::village
