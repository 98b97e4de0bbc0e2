#include "app/map_art/landscape/rivers.h"

#include "core/base/random.h"

#include <algorithm>
#include <cmath>

namespace lw::app {
namespace {

constexpr int piecesOfABend = 8;
constexpr int bedCellsATile = 6;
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
    for (const Reach& reach : drainage.reaches) {
        const Point middle = middleOf(reach, {});
        if (!std::ranges::binary_search(ends, junctionOf(grid, reach.from))) {
            addBend(ground, {reach.from, 0.3 * middle.width}, (reach.from + middle.place) / 2, middle);
        }
        const auto onward = std::ranges::equal_range(starts, junctionOf(grid, reach.to), {}, &Start::first);
        for (const Start& next : onward) {
            addBend(ground, middle, reach.to, middleOf(*next.second, reach.to - next.second->from));
        }
        if (onward.empty()) {
            addBend(ground, middle, (middle.place + reach.to) / 2, {reach.to, middle.width});
        }
    }
}

void Rivers::addBend(const Ground& ground, const Point& from, QPointF corner, const Point& to) {
    for (int piece = 0; piece <= piecesOfABend; ++piece) {
        const double share = 1.0 * piece / piecesOfABend;
        QPointF place = (1 - share) * (1 - share) * from.place + 2 * share * (1 - share) * corner +
                        share * share * to.place;
        place += 0.7 * ground.driftAt(place);
        const Ground::Sample under = ground.sampleAt(place);
        const double estuary = std::clamp(1.0 - under.height / estuaryTop, 0.0, 1.2);
        const double width = from.width + (to.width - from.width) * share;
        points_.push_back({place, width + (0.05 + 0.35 * width) * estuary * estuary, under.height,
                           blend(widened(color_), under.water, qRound(std::min(estuary, 1.0) * wholeShare))});
        if (piece % 2 == 0) {
            markBed(points_.back());
        }
    }
}

void Rivers::markBed(const Point& point) {
    const double reach = point.width / 2;
    for (const QPointF step : {QPointF(reach, 0), {-reach, 0}, {0, reach}, {0, -reach}}) {
        bed_.set(bedCellOf(point.place + step));
    }
}

Tile Rivers::bedCellOf(QPointF place) const {
    return shownAt(bed_.size(), wraps_,
                   {static_cast<int>((place.x() + 1) * bedCellsATile) - bedCellsATile,
                    static_cast<int>(place.y() * bedCellsATile)});
}

bool Rivers::runsAt(QPointF place) const {
    return bed_.test(bedCellOf(place));
}

std::vector<RiverStroke> Rivers::strokes(const LandView& view) const {
    const int tileSize = view.tileSize();
    const int stride = tileSize < 20 ? 4 : tileSize < 40 ? 2 : 1;
    // Rivers are wider than life on small tiles, until they would flood them.
    const double extra = std::min(tileSize / 22.0, 0.4) * std::clamp(2 - tileSize / 20.0, 0.0, 1.0);
    const double bank = std::max(0.022 * tileSize, std::min(tileSize / 16.0, 0.6));
    const WideColor bankColor = blend(widened(color_), widened(0xFF143C50U), 160);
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
