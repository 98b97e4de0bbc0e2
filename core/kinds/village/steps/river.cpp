#include "core/kinds/village/steps/river.h"

#include "core/grid/noise.h"

namespace lw::village {
namespace {

constexpr int tileBits = 8;
constexpr int tileUnits = 1 << tileBits;
constexpr int fullSwing = 65536;
/// Each bend falls in the outer two fifths of the swing, on alternate sides, so the river always winds.
constexpr int bendSpread = fullSwing * 2 / 5;

/// How much wider the corridor is, `beyond` tiles past the clearing's end: it opens gently, up to a limit.
int corridorFlare(int beyond, int clearRadius) {
    return std::min(beyond * beyond * tileUnits / 16, clearRadius * tileUnits);
}

void toggle(BitPlane& plane, Tile tile) {
    plane.strip(tile.x / BitPlane::wordBits)[tile.y] ^= BitPlane::Word{1} << (tile.x % BitPlane::wordBits);
}

/// Turns marks at the first row of each column's span, and just past its last, into filled spans.
void fillBetweenToggles(BitPlane& plane) {
    const int height = plane.size().height;
    for (int index = 0; index < plane.stripCount(); ++index) {
        BitPlane::Word* rows = plane.strip(index);
        BitPlane::Word inside = 0;
        for (int y = 0; y < height; ++y) {
            rows[y] = inside ^= rows[y];
        }
    }
}

} // namespace

RiverPlan::RiverPlan(const Step& step, const GeneratorConstants& constants)
    : size_(constants.size), bendLength_(step.whole(Setting::RiverBend)),
      halfWidth_(static_cast<int>(WaterBlueprint(step).riverHalfWidth.count * tileUnits / Millionths::one)),
      swing_(step.whole(Setting::RiverSwing) * tileUnits) {
    const TileRect clearing = constants.clearing();
    const std::array corridors{clearing.first.x, size_ - 1 - clearing.last.x};
    for (std::size_t side = 0; side < room_.size(); ++side) {
        for (int along = 0; along < size_; ++along) {
            const int beyond = clearing.distanceTo({constants.centre().x, along});
            const int corridor = corridors[side] * tileUnits + corridorFlare(beyond, constants.clearRadius);
            room_[side].push_back(std::max(corridor - 2 * halfWidth_, 0));
        }
    }
    for (int along = 0; along < bendLength_; ++along) {
        blend_.push_back(smoothBlend(along, bendLength_));
    }
}

RiverHeading RiverPlan::paint(RandomStream stream, BitPlane& water) const {
    const auto heading = static_cast<RiverHeading>(stream.below(2));
    const int side = stream.below(2);
    const std::int64_t offset = stream.below(fullSwing);
    int step = stream.below(bendLength_);
    bool inward = stream.below(2) == 1;
    const auto nextBend = [&] {
        inward = !inward;
        const int depth = stream.below(bendSpread);
        return std::int64_t{inward ? fullSwing - depth : depth};
    };
    std::int64_t from = nextBend();
    std::int64_t to = nextBend();
    const int size = size_;
    const int width = 2 * halfWidth_;
    const int* room = room_[side].data();
    const bool oneStrip = water.stripCount() == 1;
    BitPlane::Word* rows = water.strip(0);
    int previousFirst = size;
    int previousLast = -1;
    for (int along = 0; along < size; ++along) {
        const int swing = std::min(room[along], swing_);
        const std::int64_t bend = (from * (fullSwing - blend_[step]) + to * blend_[step]) >> 16U;
        const auto bank = static_cast<int>(((room[along] - swing) * offset + swing * bend) >> 16U);
        // The tiles whose centres lie between the banks; a sharp bend is bridged to the last span.
        int first = (bank + tileUnits / 2) >> tileBits;
        int last = std::min((bank + width + tileUnits / 2) >> tileBits, size) - 1;
        if (along > 0) {
            first = std::min(first, previousLast);
            last = std::max(last, previousFirst);
        }
        previousFirst = first;
        previousLast = last;
        if (side == 1) {
            first = size - 1 - previousLast;
            last = size - 1 - previousFirst;
        }
        if (oneStrip) {
            if (heading == RiverHeading::NorthToSouth) {
                rows[along] =
                    ~BitPlane::Word{0} << first & ~BitPlane::Word{0} >> (BitPlane::wordBits - 1 - last);
            } else {
                rows[first] ^= BitPlane::Word{1} << along;
                rows[std::min(last + 1, size - 1)] ^= static_cast<BitPlane::Word>(last + 1 < size) << along;
            }
        } else if (heading == RiverHeading::NorthToSouth) {
            water.setSpan(along, first, last);
        } else {
            toggle(water, {along, first});
            if (last + 1 < size) {
                toggle(water, {along, last + 1});
            }
        }
        if (++step == bendLength_) {
            step = 0;
            from = to;
            to = nextBend();
        }
    }
    if (heading == RiverHeading::WestToEast) {
        fillBetweenToggles(water);
    }
    return heading;
}

} // namespace lw::village
