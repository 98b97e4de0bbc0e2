#pragma once

#include "core/grid/bit_plane.h"

namespace lw {

/// Finds the cheapest ways from a set of tiles by steps north, south, east and west, a whole front at a time.
/// An easy tile costs 1 to enter and a hard one more; any other is touched but never entered. It owns its
/// scratch memory; one per thread.
class Wavefront {
public:
    static constexpr int maxHardCost = 16;

    explicit Wavefront(GridSize size);

    /// No tile is both easy and hard. The planes must stay as they are while it advances.
    void start(const BitPlane& from, const BitPlane& easy, const BitPlane& hard, int hardCost);
    void start(const BitPlane& from, const BitPlane& easy) { start(from, easy, nowhere_, 1); }

    /// Touches the new tiles beside those that cost steps() to enter. False once nothing more can be touched.
    bool advance();

    /// How often it has advanced: where all is easy, the steps that it takes to get onto a tile just touched.
    int steps() const { return steps_; }
    const BitPlane& touched() const { return touched_; }
    /// The neighbour by which a tile was touched. Ties go to north, south, west, east on odd advances and to
    /// west, east, north, south on even ones, so that a slanting way is a staircase and not two long legs.
    Tile cameFrom(Tile tile) const {
        const int back = fromLater_.test(tile) ? 1 : -1;
        return tile + (sideways_.test(tile) ? Tile{back, 0} : Tile{0, back});
    }

    /// One strip's share of an advance.
    struct Strip {
        using Word = BitPlane::Word;

        int rows;
        bool sidewaysFirst;
        /// With a clear row before and after, and the strips to its west and east `stride` words away.
        const Word* front;
        int stride;
        const Word* easy;
        const Word* hard;
        Word* easyFront;
        Word* hardFront;
        Word* untouched;
        Word* touched;
        Word* sideways;
        Word* fromLater;
    };

private:
    BitPlane::Word* front(int cost, int strip);

    int rows_;
    int stride_;
    BitPlane nowhere_;
    BitPlane everywhere_;
    BitPlane untouched_;
    BitPlane touched_;
    BitPlane sideways_;
    BitPlane fromLater_;
    /// The tiles entered at each of the next costs, in a ring.
    std::vector<BitPlane::Word> fronts_;
    const BitPlane* easy_ = nullptr;
    const BitPlane* hard_ = nullptr;
    int hardCost_ = 1;
    int steps_ = 0;
    int lastTouch_ = 0;
};

} // namespace lw
