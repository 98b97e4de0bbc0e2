#include "core/base/text.h"
#include "core/grid/disc.h"
#include "core/grid/growth.h"
#include "core/kinds/village/steps/brush.h"

#include <fmt/format.h>

namespace lw::village {
namespace {

/// A smooth wave from 0 to 65535 along a side of the map.
class ShoreWave {
public:
    explicit ShoreWave(int length) {
        for (int along = 0; along < length; ++along) {
            blend_.push_back(smoothBlend(along, length));
        }
    }

    /// Adds the wave that `key` stands for, times `weight`.
    void add(std::uint64_t key, int weight, std::span<int> heights) const {
        const auto knot = [&key] { return static_cast<std::int64_t>(scramble(++key) >> 48U); };
        std::size_t phase = key % blend_.size();
        std::int64_t from = knot();
        std::int64_t to = knot();
        for (int& height : heights) {
            height += weight * static_cast<int>((from * (65536 - blend_[phase]) + to * blend_[phase]) >> 16U);
            if (++phase == blend_.size()) {
                phase = 0;
                from = std::exchange(to, knot());
            }
        }
    }

private:
    std::vector<int> blend_;
};

class EdgeBrush final : public Brush {
public:
    explicit EdgeBrush(const BrushSetup& setup)
        : setup_(setup), stream_(setup.stream()), bays_(setup.step.whole(Setting::Scale)),
          coves_(std::max(setup.step.whole(Setting::Scale) / 3, 2)) {}

    void paint(Draft& draft, Stroke& stroke) const override {
        stroke.coat.clear();
        RandomStream stream(draft.seed, stream_);
        const ClassSet sides = drawSides(stream);
        for (std::size_t side = 0; side < mapSideIds.size(); ++side) {
            // Drawn for every side, so that adding one moves no other's shore.
            const std::uint64_t bays = stream.next();
            const std::uint64_t coves = stream.next();
            if (sides.contains(side) && setup_.step.whole(Setting::Depth) > 0) {
                const std::span heights = std::span(draft.totals).first(setup_.constants.size);
                std::ranges::fill(heights, 0);
                bays_.add(bays, 3, heights);
                coves_.add(coves, 1, heights);
                paintSide(side, heights, stroke.coat);
            }
        }
    }

    std::string whyCovered(const Draft& draft, const Stroke& /*stroke*/, Tile /*tile*/) const override {
        RandomStream stream(draft.seed, stream_);
        std::vector<std::string> sides;
        drawSides(stream).forEach([&](std::size_t side) { sides.push_back(mapSideIds[side]); });
        return fmt::format("{}, along the {} {}, covered it", setup_.step.name, listInWords(sides),
                           sides.size() == 1 ? "side" : "sides");
    }

private:
    ClassSet drawSides(RandomStream& stream) const {
        const int first = stream.below(4);
        ClassSet sides;
        for (int next = 0; next < setup_.step.whole(Setting::Sides); ++next) {
            sides.add((first + next) % 4);
        }
        return setup_.step.facing.bits != 0 ? setup_.step.facing : sides;
    }

    void paintSide(std::size_t side, std::span<const int> heights, BitPlane& coat) const {
        constexpr std::int64_t middle = 2 * 65536;
        constexpr std::int64_t unit = middle * Millionths::one;
        const int size = setup_.constants.size;
        const std::int64_t mean = setup_.step.whole(Setting::Depth);
        const std::int64_t roughness = setup_.step.number(Setting::Roughness).count;
        const bool fromLast = side == 1 || side == 2;
        for (int along = 0; along < size; ++along) {
            const std::int64_t tiles =
                roundedQuotient(mean * (unit + roughness * (heights[along] - middle)), unit);
            const int depth = std::clamp(static_cast<int>(tiles), 1, size);
            const int first = fromLast ? size - depth : 0;
            if (side % 2 == 1) {
                coat.setSpan(along, first, first + depth - 1);
                continue;
            }
            BitPlane::Word* rows = coat.strip(along / BitPlane::wordBits) + first;
            const BitPlane::Word column = BitPlane::Word{1} << (along % BitPlane::wordBits);
            std::for_each(rows, rows + depth, [column](BitPlane::Word& row) { row |= column; });
        }
    }

    BrushSetup setup_;
    StreamName stream_;
    ShoreWave bays_;
    ShoreWave coves_;
};

class RimBrush final : public Brush {
public:
    explicit RimBrush(const BrushSetup& setup) : setup_(setup) {
        const int width = setup.step.whole(Setting::Width);
        reaches_.assign(width + 1, width);
        if (setup.step.whole(Setting::Round) != 0) {
            std::ranges::copy(Disc(width).reaches(), reaches_.begin());
        }
    }

    void paint(Draft& draft, Stroke& stroke) const override {
        BitPlane& inside = draft.spare[0];
        gatherClasses(setup_.step[Slot::Targets], draft.terrain.values, inside);
        growBy(reaches_, draft.spare[1] = inside, stroke.coat);
        combine(stroke.coat, WordOp::AndNot, inside);
    }

    std::string whyCovered(const Draft& /*draft*/, const Stroke& /*stroke*/, Tile /*tile*/) const override {
        return fmt::format("{} covered it: it lay within {} of {}", setup_.step.name,
                           counted(reaches_.front(), "tile"),
                           setup_.terrains.words(setup_.step[Slot::Targets], "or"));
    }

private:
    BrushSetup setup_;
    std::vector<int> reaches_;
};

} // namespace

std::unique_ptr<Brush> makeEdgeBrush(const BrushSetup& setup) {
    return std::make_unique<EdgeBrush>(setup);
}

std::unique_ptr<Brush> makeRimBrush(const BrushSetup& setup) {
    return std::make_unique<RimBrush>(setup);
}

} // namespace lw::village
