#include "app/map_art/landscape/ground_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "app/map_art/landscape/ground_kernels.cpp"
#include <hwy/foreach_target.h>

// After that, so that it is read for each instruction set.
#include "app/map_art/landscape/color_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace lw::app::HWY_NAMESPACE {

/// In tiles, each way. Any further, and a tile's centre could end up on its neighbour's ground.
constexpr float furthestDrift = 0.25F;
/// Samples further from the shore than this have only their own side's colour.
constexpr float twoColoredHeight = 1;
constexpr QRgb sunlight = 0xFFFFF6C8U;
constexpr QRgb shadow = 0xFF1E3038U;

/// North-west, north-east, south-west and south-east.
template <class Vector>
using Corners = std::array<Vector, 4>;

/// Each is from -1 to 1.
struct Noise {
    Reals east;
    Reals south;
    Reals mottle;
    Reals crags;
};

/// Places between two neighbours in one row and two in the next.
struct Between {
    Wholes north;
    Wholes south;
    Reals alongNorth;
    Reals alongSouth;
    Reals down;
    Noise noise;
    Reals height;
};

template <class Lanes, class Value>
HWY_INLINE Corners<hn::Vec<Lanes>> cornersOf(Lanes lanes, const std::vector<Value>& values, Wholes north,
                                             Wholes south) {
    return {hn::GatherIndex(lanes, values.data(), north), hn::GatherIndex(lanes, values.data() + 1, north),
            hn::GatherIndex(lanes, values.data(), south), hn::GatherIndex(lanes, values.data() + 1, south)};
}

/// A pair of bytes from each corner, as two fine values.
HWY_INLINE Colors fineWithin(const Corners<Colors>& pairs, Colors alongNorth, Colors alongSouth,
                             Colors down) {
    return finePair(highPair(finePair(pairs[0], pairs[1], alongNorth)),
                    highPair(finePair(pairs[2], pairs[3], alongSouth)), down);
}

HWY_INLINE Corners<Colors> lowPairs(const Corners<Colors>& all) {
    return {lowPair(all[0]), lowPair(all[1]), lowPair(all[2]), lowPair(all[3])};
}

HWY_INLINE Corners<Colors> highPairs(const Corners<Colors>& all) {
    return {highPair(all[0]), highPair(all[1]), highPair(all[2]), highPair(all[3])};
}

HWY_INLINE Reals lowHalf(Colors pair) {
    return asReals(hn::And(pair, colors(0xFFFF)));
}

HWY_INLINE Reals highHalf(Colors pair) {
    return asReals(hn::ShiftRight<16>(pair));
}

HWY_INLINE Reals aroundZero(Reals fine) {
    return fine * reals(1.F / 32768) - reals(1);
}

HWY_INLINE Noise noiseAt(const GroundCells& cells, Reals x, Reals y) {
    if (cells.noise == nullptr) {
        return {reals(0), reals(0), reals(0), reals(0)};
    }
    constexpr int side = GroundNoise::side;
    constexpr int perTile = side / GroundNoise::period * wholeShare;
    const Reals period = reals(GroundNoise::period);
    const Wholes u = truncated(hn::Max(x * reals(cells.noiseStretch) + period, reals(0)) * reals(perTile));
    const Wholes v = truncated((y + period) * reals(perTile));
    const Wholes north = hn::Mul(hn::And(hn::ShiftRight<8>(v), wholes(side - 1)), wholes(side + 1)) +
                         hn::And(hn::ShiftRight<8>(u), wholes(side - 1));
    const Corners<Colors> texels =
        cornersOf(ColorLanes(), cells.noise->texels, north, north + wholes(side + 1));
    const Colors along = hn::BitCast(ColorLanes(), hn::And(u, wholes(wholeShare - 1)));
    const Colors down = hn::BitCast(ColorLanes(), hn::And(v, wholes(wholeShare - 1)));
    const Colors low = fineWithin(lowPairs(texels), along, along, down);
    const Colors high = fineWithin(highPairs(texels), along, along, down);
    return {aroundZero(lowHalf(low)), aroundZero(lowHalf(high)), aroundZero(highHalf(low)),
            aroundZero(highHalf(high))};
}

HWY_INLINE Reals eased(Reals share) {
    return share * share * (reals(3) - share - share);
}

HWY_INLINE Reals amongCells(Reals place, Reals drift, int count) {
    return clamped(place + reals(furthestDrift) * drift + reals(GroundCells::margin - 0.5F), 1,
                   static_cast<float>(count - 2));
}

HWY_INLINE Between locate(const GroundCells& cells, Reals x, Reals y) {
    const Noise noise = noiseAt(cells, x, y);
    const Reals across = amongCells(x, noise.east, cells.size.width);
    const Reals down = amongCells(y, noise.south, cells.size.height);
    const Wholes row = truncated(down);
    const Reals isOdd = asReals(hn::And(row, wholes(1)));
    const Reals north = across - between(reals(cells.shifts[0]), reals(cells.shifts[1]), isOdd);
    const Reals south = across - between(reals(cells.shifts[1]), reals(cells.shifts[0]), isOdd);
    const Wholes rowStart = hn::Mul(row, wholes(cells.size.width));
    Between at{rowStart + truncated(north),
               rowStart + wholes(cells.size.width) + truncated(south),
               north - asReals(truncated(north)),
               south - asReals(truncated(south)),
               down - asReals(row),
               noise,
               reals(0)};
    const Corners<Reals> heights = cornersOf(RealLanes(), cells.heights, at.north, at.south);
    at.height = between(between(heights[0], heights[1], eased(at.alongNorth)),
                        between(heights[2], heights[3], eased(at.alongSouth)), eased(at.down)) +
                reals(0.17F) * noise.mottle;
    return at;
}

HWY_INLINE Corners<Reals> nearnessAt(const Between& at) {
    const Reals up = reals(1) - at.down;
    return {(reals(1) - at.alongNorth) * up, at.alongNorth * up, (reals(1) - at.alongSouth) * at.down,
            at.alongSouth * at.down};
}

HWY_INLINE Reals spreadOf(Reals byte) {
    return byte * reals(1.F / 18) - reals(0.42F);
}

/// Tiles of one colour pool their claims and the strongest takes nearly all, which rounds off the corners.
HWY_INLINE Corners<Reals> sharesAt(const Between& at, const Corners<Colors>& tints,
                                   const Corners<Colors>& grain, Meeting meeting) {
    const Corners<Reals> nearness = nearnessAt(at);
    Corners<Reals> shares = nearness;
    HWY_UNROLL(4)
    for (std::size_t own = 0; own < 4; ++own) {
        Reals claim = reals(0);
        HWY_UNROLL(4)
        for (std::size_t other = 0; other < 4; ++other) {
            claim = claim + hn::IfThenElseZero(hn::RebindMask(RealLanes(), hn::Eq(tints[own], tints[other])),
                                               nearness[other]);
        }
        const Colors spreads = highPair(grain[own]);
        claim = claim * (reals(1) + spreadOf(lowHalf(spreads)) * at.noise.mottle +
                         spreadOf(highHalf(spreads)) * at.noise.crags);
        claim = claim * claim;
        shares[own] = nearness[own] * (meeting == Meeting::Crisp ? claim * claim : claim);
    }
    const Reals scale = reals(1) / (shares[0] + shares[1] + shares[2] + shares[3]);
    return {shares[0] * scale, shares[1] * scale, shares[2] * scale, shares[3] * scale};
}

HWY_INLINE Colors fineSum(const Corners<Colors>& pairs, const Corners<Reals>& shares) {
    return finePair(pairs[0], pairs[1], sharesOf(shares[1])) +
           hn::Mul(pairs[2] - pairs[0], sharesOf(shares[2])) +
           hn::Mul(pairs[3] - pairs[0], sharesOf(shares[3]));
}

HWY_INLINE bool areAlike(const Corners<Colors>& tints) {
    return hn::AllTrue(ColorLanes(), hn::And(hn::And(hn::Eq(tints[0], tints[1]), hn::Eq(tints[0], tints[2])),
                                             hn::Eq(tints[0], tints[3])));
}

HWY_INLINE Colors colorAt(const Between& at, const Corners<Colors>& tints, const Corners<Colors>& grain,
                          Meeting meeting) {
    const Corners<Reals> shares = sharesAt(at, tints, grain, meeting);
    return joinedPairs(fineSum(lowPairs(tints), shares), fineSum(highPairs(tints), shares));
}

HWY_INLINE Colors waterAt(const GroundCells& cells, const Between& at, Meeting meeting) {
    const Corners<Colors> tints = cornersOf(ColorLanes(), cells.water, at.north, at.south);
    const Colors color =
        areAlike(tints)
            ? tints[0]
            : colorAt(at, tints, cornersOf(ColorLanes(), cells.grain, at.north, at.south), meeting);
    const Reals surf = clamped(reals(1) + at.height * reals(1 / shore::surfDepth), 0, 1);
    return blended(color, colors(shore::surf), sharesOf(reals(shore::surfShare) * surf * surf));
}

HWY_INLINE Colors landAt(const GroundCells& cells, const Between& at, Meeting meeting) {
    const Corners<Colors> tints = cornersOf(ColorLanes(), cells.land, at.north, at.south);
    const Corners<Colors> grain = cornersOf(ColorLanes(), cells.grain, at.north, at.south);
    const Colors relief = highPair(
        fineWithin(lowPairs(grain), sharesOf(at.alongNorth), sharesOf(at.alongSouth), sharesOf(at.down)));
    const Reals light = reals(0.07F) * at.noise.mottle + reals(0.0016F) * (lowHalf(relief) - reals(128)) +
                        (reals(0.05F) + reals(0.0008F) * highHalf(relief)) * at.noise.crags;
    return blended(areAlike(tints) ? tints[0] : colorAt(at, tints, grain, meeting),
                   chosen(hn::Gt(light, reals(0)), colors(sunlight), colors(shadow)),
                   sharesOf(hn::Abs(light)));
}

template <class Samples>
HWY_INLINE void storeSamples(const GroundCells& cells, const Between& at, Meeting meeting, Samples& samples,
                             std::size_t first) {
    const auto hasWater = hn::Lt(at.height, reals(twoColoredHeight));
    const auto hasLand = hn::Gt(at.height, reals(-twoColoredHeight));
    const Colors water = hn::AllFalse(RealLanes(), hasWater) ? colors(0) : waterAt(cells, at, meeting);
    const Colors land = hn::AllFalse(RealLanes(), hasLand) ? colors(0) : landAt(cells, at, meeting);
    hn::StoreU(at.height, RealLanes(), &samples.heights[first]);
    hn::StoreU(chosen(hasLand, land, water), ColorLanes(), &samples.land[first]);
    hn::StoreU(chosen(hasWater, water, land), ColorLanes(), &samples.water[first]);
}

HWY_INLINE Between locate(const GroundCells& cells, const Places& places, int first) {
    return locate(cells, hn::LoadU(RealLanes(), &places.x[first]), hn::LoadU(RealLanes(), &places.y[first]));
}

Batch<float> heightsKernel(const GroundCells& cells, const Places& places) {
    Batch<float> heights{};
    for (int first = 0; first < batchSize; first += laneCount) {
        hn::StoreU(locate(cells, places, first).height, RealLanes(), &heights[first]);
    }
    return heights;
}

Places driftsKernel(const GroundCells& cells, const Places& places) {
    Places drifts;
    for (int first = 0; first < batchSize; first += laneCount) {
        const Noise noise = noiseAt(cells, hn::LoadU(RealLanes(), &places.x[first]),
                                    hn::LoadU(RealLanes(), &places.y[first]));
        hn::StoreU(reals(-furthestDrift) * noise.east, RealLanes(), &drifts.x[first]);
        hn::StoreU(reals(-furthestDrift) * noise.south, RealLanes(), &drifts.y[first]);
    }
    return drifts;
}

GroundSamples samplesKernel(const GroundCells& cells, const Places& places) {
    GroundSamples samples;
    for (int first = 0; first < batchSize; first += laneCount) {
        storeSamples(cells, locate(cells, places, first), Meeting::Crisp, samples, first);
    }
    return samples;
}

/// Gives each mixture its own lane of every corner.
template <class Lanes, class Value>
void deal(Lanes lanes, const Corners<hn::Vec<Lanes>>& corners, GroundMixture* mixtures,
          std::array<Value, 4> GroundMixture::*member) {
    for (std::size_t corner = 0; corner < 4; ++corner) {
        Batch<Value> values{};
        hn::StoreU(corners[corner], lanes, values.data());
        for (int lane = 0; lane < laneCount; ++lane) {
            (mixtures[lane].*member)[corner] = values[lane];
        }
    }
}

Batch<GroundMixture> mixturesKernel(const GroundCells& cells, const Places& places) {
    Batch<GroundMixture> mixtures;
    Batch<float> heights{};
    for (int first = 0; first < batchSize; first += laneCount) {
        const Between at = locate(cells, places, first);
        const Corners<Colors> land = cornersOf(ColorLanes(), cells.land, at.north, at.south);
        const Corners<Colors> grain = cornersOf(ColorLanes(), cells.grain, at.north, at.south);
        hn::StoreU(at.height, RealLanes(), &heights[first]);
        deal(ColorLanes(), land, &mixtures[first], &GroundMixture::land);
        deal(RealLanes(), sharesAt(at, land, grain, Meeting::Crisp), &mixtures[first],
             &GroundMixture::landShares);
        deal(ColorLanes(), cornersOf(ColorLanes(), cells.water, at.north, at.south), &mixtures[first],
             &GroundMixture::water);
        deal(RealLanes(), nearnessAt(at), &mixtures[first], &GroundMixture::waterShares);
    }
    for (std::size_t index = 0; index < heights.size(); ++index) {
        mixtures[index].height = heights[index];
    }
    return mixtures;
}

void sampleRowKernel(const GroundCells& cells, const std::vector<float>& columns, float y, Meeting meeting,
                     GroundRow& row) {
    for (std::size_t first = 0; first < columns.size(); first += laneCount) {
        storeSamples(cells, locate(cells, hn::LoadU(RealLanes(), &columns[first]), reals(y)), meeting, row,
                     first);
    }
}

} // namespace lw::app::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lw::app {

// NOLINTBEGIN(readability-identifier-naming): the macro names the tables.
HWY_EXPORT(heightsKernel);
HWY_EXPORT(driftsKernel);
HWY_EXPORT(samplesKernel);
HWY_EXPORT(mixturesKernel);
HWY_EXPORT(sampleRowKernel);
// NOLINTEND(readability-identifier-naming)

Batch<float> heightsAt(const GroundCells& cells, const Places& places) {
    return HWY_DYNAMIC_DISPATCH(heightsKernel)(cells, places);
}

Places driftsAt(const GroundCells& cells, const Places& places) {
    return HWY_DYNAMIC_DISPATCH(driftsKernel)(cells, places);
}

GroundSamples samplesAt(const GroundCells& cells, const Places& places) {
    return HWY_DYNAMIC_DISPATCH(samplesKernel)(cells, places);
}

Batch<GroundMixture> mixturesAt(const GroundCells& cells, const Places& places) {
    return HWY_DYNAMIC_DISPATCH(mixturesKernel)(cells, places);
}

void sampleRow(const GroundCells& cells, const std::vector<float>& columns, float y, Meeting meeting,
               GroundRow& row) {
    HWY_DYNAMIC_DISPATCH(sampleRowKernel)(cells, columns, y, meeting, row);
}

} // namespace lw::app
#endif
