#include "app/map_art/landscape/rivers.h"

#include "app/map_art/landscape/color_blend.h"
#include "core/base/random.h"

#include <algorithm>
#include <cmath>

namespace lw::app {
namespace {

constexpr int piecesOfABend = 8;
/// Below this height a river's strokes may reach the sea, and below the next it has become the sea.
constexpr float estuaryTop = 0.55F;
constexpr float riverEnd = -0.45F;

/// The same for a place and its twin round the world.
int junctionOf(const LandGrid& grid, QPointF place) {
    constexpr int steps = 12;
    const int period = grid.size.width * steps;
    const int x = qRound(place.x() * steps) + period;
    return qRound(place.y() * steps) * 3 * period + (grid.wraps ? x % period : x);
}

} // namespace

Rivers::Rivers(const LandGrid& grid, const Ground& ground, const Drainage& drainage)
    : size_(grid.size), wraps_(grid.wraps), color_(drainage.color),
      bed_({grid.size.width * bedCellsATile, grid.size.height * bedCellsATile}) {
    using Start = std::pair<int, const Reach*>;
    std::vector<Start> starts;
    std::vector<int> ends;
    for (const Reach& reach : drainage.reaches) {
        starts.emplace_back(junctionOf(grid, reach.from), &reach);
        ends.push_back(junctionOf(grid, reach.to));
    }
    std::ranges::sort(starts);
    std::ranges::sort(ends);
    const auto middleOf = [&](const Reach& reach, QPointF shift) {
        const QPointF along = reach.to - reach.from;
        const double swing = static_cast<int>(scramble(junctionOf(grid, reach.to)) % 4) / 1.5 - 1;
        return Point{(reach.from + reach.to) / 2 + shift +
                         drainage.meander * swing * QPointF(along.y(), -along.x()),
                     drainage.width * std::min(0.4 + 0.24 * std::sqrt(reach.flow), 1.6)};
    };
    points_.reserve(2 * drainage.reaches.size() * (piecesOfABend + 1));
    for (const Reach& reach : drainage.reaches) {
        const Point middle = middleOf(reach, {});
        if (!std::ranges::binary_search(ends, junctionOf(grid, reach.from))) {
            addBend({reach.from, 0.3 * middle.width}, (reach.from + middle.place) / 2, middle);
        }
        const auto onward = std::ranges::equal_range(starts, junctionOf(grid, reach.to), {}, &Start::first);
        for (const Start& next : onward) {
            addBend(middle, reach.to, middleOf(*next.second, reach.to - next.second->from));
        }
        if (onward.empty()) {
            addBend(middle, (middle.place + reach.to) / 2, {reach.to, middle.width});
        }
    }
    settleOn(ground);
}

void Rivers::addBend(const Point& from, QPointF corner, const Point& to) {
    for (int piece = 0; piece <= piecesOfABend; ++piece) {
        const double share = 1.0 * piece / piecesOfABend;
        points_.push_back({(1 - share) * (1 - share) * from.place + 2 * share * (1 - share) * corner +
                               share * share * to.place,
                           from.width + (to.width - from.width) * share});
    }
}

void Rivers::settleOn(const Ground& ground) {
    std::vector<QPointF> planned(points_.size());
    std::ranges::transform(points_, planned.begin(), &Point::place);
    forEachBatch(planned, [&](Places places, std::size_t first, std::size_t count) {
        const Places drifts = driftsAt(ground.cells(), places);
        for (std::size_t lane = 0; lane < batchSize; ++lane) {
            places.x[lane] += 0.7F * drifts.x[lane];
            places.y[lane] += 0.7F * drifts.y[lane];
        }
        const GroundSamples under = samplesAt(ground.cells(), places);
        for (std::size_t lane = 0; lane < count; ++lane) {
            Point& point = points_[first + lane];
            const double estuary = std::clamp(1.0 - under.heights[lane] / estuaryTop, 0.0, 1.2);
            point = {{places.x[lane], places.y[lane]},
                     point.width + (0.05 + 0.35 * point.width) * estuary * estuary,
                     under.heights[lane],
                     blend(color_, under.water[lane], qRound(std::min(estuary, 1.0) * wholeShare))};
            if ((first + lane) % (piecesOfABend + 1) % 2 == 0) {
                markBed(point);
            }
        }
    });
}

void Rivers::markBed(const Point& point) {
    const double reach = point.width / 2;
    for (const QPointF step : {QPointF(reach, 0), {-reach, 0}, {0, reach}, {0, -reach}}) {
        bed_.set(bedCellOf(point.place + step));
    }
}

std::vector<RiverStroke> Rivers::strokes(const LandView& view) const {
    const int tileSize = view.tileSize();
    const int stride = tileSize < 20 ? 4 : tileSize < 40 ? 2 : 1;
    // Rivers are wider than life on small tiles, until they would flood them.
    const double extra = std::min(tileSize / 22.0, 0.4) * std::clamp(2 - tileSize / 20.0, 0.0, 1.0);
    const double bank = std::max(0.022 * tileSize, std::min(tileSize / 16.0, 0.6));
    const QRgb bankColor = blend(color_, 0xFF143C50U, 160);
    const QRectF near = QRectF(view.area()).adjusted(-tileSize, -tileSize, tileSize, tileSize);
    std::vector<RiverStroke> banks;
    std::vector<RiverStroke> water;
    for (int turn = wraps_ ? -1 : 0; turn <= (wraps_ ? 1 : 0); ++turn) {
        const QPointF shift(turn * size_.width, 0);
        for (std::size_t first = 0; first < points_.size(); first += piecesOfABend + 1) {
            if (!near.contains(view.pixelOf(points_[first + piecesOfABend / 2].place + shift))) {
                continue;
            }
            for (std::size_t index = first; index < first + piecesOfABend; index += stride) {
                const Point& from = points_[index];
                const Point& to = points_[index + stride];
                if (std::max(from.height, to.height) < riverEnd) {
                    continue;
                }
                const bool atShore = std::min(from.height, to.height) < estuaryTop;
                water.push_back({view.pixelOf(from.place + shift), view.pixelOf(to.place + shift),
                                 (from.width + to.width) / 4 * tileSize + extra,
                                 opaque(blend(from.color, to.color, wholeShare / 2)),
                                 atShore ? std::optional(-0.12F) : std::nullopt});
                banks.push_back({water.back().from, water.back().to, water.back().radius + bank,
                                 opaque(bankColor), atShore ? std::optional(0.03F) : std::nullopt});
            }
        }
    }
    banks.insert(banks.end(), water.begin(), water.end());
    return banks;
}

} // namespace lw::app
