#include "tests/core/reference_village.h"

#include "core/kinds/village/steps/starters.h"
#include "tests/core/plain_ground.h"

#include <set>

namespace lw::test {
namespace {

using village::Setting;
using village::Slot;
using village::StepType;
using village::Terrain;

std::int64_t plainSmoothstep(std::int64_t part, std::int64_t whole) {
    return 65535 * part * part * (3 * whole - 2 * part) / (whole * whole * whole);
}

std::uint32_t plainHash(std::uint32_t bits) {
    bits %= 65536;
    bits = (bits ^ bits / 256) * 0x88B5 % 65536;
    bits = (bits ^ bits / 128) * 0xDB2D % 65536;
    return bits ^ bits / 512;
}

std::int64_t plainOctave(RandomStream& stream, int scale, Millionths share, Tile tile) {
    const int x = tile.x + stream.below(scale);
    const int y = tile.y + stream.below(scale);
    const auto columnKey = static_cast<std::uint16_t>(stream.next());
    const std::uint64_t rowKey = stream.next();
    const auto weightOf = [scale](int position, int far) {
        const std::int64_t blend = plainSmoothstep(2 * (position % scale) + 1, 2 * scale);
        return far == 1 ? blend : 65535 - blend;
    };
    std::int64_t level = 0;
    for (const int south : {0, 1}) {
        std::int64_t across = 0;
        for (const int east : {0, 1}) {
            const auto key = static_cast<std::uint16_t>(scramble(rowKey + y / scale + south));
            across += plainHash(plainHash(columnKey + x / scale + east) ^ key) * weightOf(x, east) / 65536;
        }
        level += across * (weightOf(y, south) * (65535 * share.count / Millionths::one) / 65536) / 65536;
    }
    return level;
}

/// What the steps so far have done.
struct PlainCanvas {
    std::vector<Layer::Cell> cells;
    std::vector<bool> kept;
    /// For each tile, every terrain that a step has made it.
    std::vector<ClassSet> coats;
    std::map<Terrain, int> clipped;
};

class PlainStep {
public:
    PlainStep(const village::Rules& rules, const village::Step& step, Seed seed, PlainCanvas& canvas)
        : rules_(rules), constants_(rules.generator), grid_(constants_.grid()), step_(step), seed_(seed),
          canvas_(canvas), before_(grid_, constants_.clearing(), rules.terrains.classes, canvas.cells) {
        forEachTile(grid_, [&](Tile tile) {
            allowed_.push_back(!constants_.clearing().contains(tile) && !canvas.kept[grid_.indexOf(tile)] &&
                               (!step.where || before_.holds(*step.where, {tile, tile})));
        });
    }

    void run() {
        switch (step_.type) {
        case StepType::Noise:
        case StepType::Woodland:
            return forEachTile(grid_, [this](Tile tile) { vegetate(tile); });
        case StepType::Water:
            return water();
        case StepType::Clumps:
            return clumps();
        case StepType::Starters:
            return starters();
        case StepType::Edge:
            return edge();
        case StepType::Rim:
            return forEachTile(grid_, [this](Tile tile) { rim(tile); });
        case StepType::Path:
            return path();
        }
    }

private:
    int number(Setting setting) const { return step_.whole(setting); }
    bool allows(Tile tile) const { return grid_.contains(tile) && allowed_[grid_.indexOf(tile)]; }
    bool isTarget(Tile tile) const { return step_[Slot::Targets].contains(before_.at(tile)); }

    RandomStream streamNamed(const std::string& name) const {
        return {seed_, StreamName(std::string_view("village." + name))};
    }

    void paint(Tile tile, Terrain terrain) {
        if (allows(tile)) {
            canvas_.cells[grid_.indexOf(tile)] = static_cast<Layer::Cell>(terrain);
            canvas_.coats[grid_.indexOf(tile)].add(indexOf(terrain));
            canvas_.kept[grid_.indexOf(tile)] = step_.keep;
        }
    }

    void paint(const std::vector<Tile>& tiles, Terrain terrain) {
        for (const Tile tile : tiles) {
            paint(tile, terrain);
        }
    }

    static std::vector<Tile> disc(Tile centre, int radius) {
        std::vector<Tile> tiles;
        forEachTile(TileRect{centre, centre}.grown(radius), [&](Tile tile) {
            if (squaredDistance(centre, tile) <= radius * radius) {
                tiles.push_back(tile);
            }
        });
        return tiles;
    }

    void vegetate(Tile tile) {
        Millionths threshold = noiseThreshold(step_);
        if (step_.type == StepType::Woodland) {
            const village::WoodlandBlueprint woods(step_, constants_);
            const int last = constants_.size - 1;
            const bool inBand =
                Millionths::whole(std::min({tile.x, tile.y, last - tile.x, last - tile.y})) < woods.bandDepth;
            threshold = inBand ? std::min(woods.edgeThreshold, woods.innerThreshold) : woods.innerThreshold;
        }
        RandomStream stream = streamNamed(step_.stream);
        const Millionths detail = step_.number(Setting::DetailShare);
        std::int64_t level =
            1 + plainOctave(stream, number(Setting::Scale), Millionths::whole(1) - detail, tile);
        level += plainOctave(stream, number(Setting::DetailScale), detail, tile);
        const std::int64_t contrast = step_.number(Setting::Contrast).count;
        if (threshold.count < 0 ||
            (threshold.count < Millionths::one &&
             level > 65535 * (contrast + 2 * threshold.count - Millionths::one) / (2 * contrast))) {
            paint(tile, step_.terrain());
        }
    }

    void water() {
        const std::string prefix = step_.stream == "water" ? "" : step_.stream + '.';
        const village::WaterBlueprint plan(step_);
        if (plan.river) {
            return river(streamNamed(prefix + "river"));
        }
        RandomStream stream = streamNamed(prefix + "pond");
        paint(disc(randomCentre(stream, plan.pondRadius), plan.pondRadius), step_.terrain());
    }

    void clumps() {
        const int radius = number(Setting::Radius);
        std::vector<Tile> centres;
        forEachTile(step_.where ? grid_ : GridSize(), [&](Tile centre) {
            if (allows(centre) &&
                std::ranges::all_of(disc(centre, radius), [this](Tile tile) { return allows(tile); })) {
                centres.push_back(centre);
            }
        });
        RandomStream stream = streamNamed(step_.stream);
        for (int clump = 0; clump < clumpCount(step_, constants_) && !(step_.where && centres.empty());
             ++clump) {
            const Tile centre = step_.where ? centres[stream.below(static_cast<int>(centres.size()))]
                                            : randomCentre(stream, radius);
            for (const Tile tile : blob(centre, radius, {stream.fork("village.outline").next(), "outline"})) {
                paint(tile, step_.terrain());
                canvas_.clipped[step_.terrain()] +=
                    !grid_.contains(tile) || constants_.clearing().contains(tile) ? 1 : 0;
            }
        }
    }

    /// Each row is the disc's, less a bite at each end; it ends where a row would not touch the one before.
    std::vector<Tile> blob(Tile centre, int radius, RandomStream stream) const {
        const auto most =
            static_cast<int>((step_.number(Setting::Roughness).count * radius + 500'000) / 1'000'000);
        const auto rowOf = [&](int dy, std::array<int, 2> bites) {
            std::set<int> columns;
            for (int dx = -radius; dx <= radius; ++dx) {
                const int out = std::max(bites[0] - dx, bites[1] + dx);
                if (out * out + dy * dy <= radius * radius) {
                    columns.insert(dx);
                }
            }
            return columns;
        };
        const std::array middle{stream.below(most + 1), stream.below(most + 1)};
        std::map<int, std::set<int>> rows{{0, rowOf(0, middle)}};
        for (const int direction : {-1, 1}) {
            std::array bites = middle;
            for (int dy = direction; std::abs(dy) <= radius; dy += direction) {
                for (int& bite : bites) {
                    bite = std::clamp(bite + stream.below(3) - 1, 0, most);
                }
                const std::set<int> row = rowOf(dy, bites);
                if (std::ranges::none_of(row, [&](int dx) { return rows[dy - direction].contains(dx); })) {
                    break;
                }
                rows[dy] = row;
            }
        }
        std::vector<Tile> tiles;
        for (const auto& [dy, columns] : rows) {
            for (const int dx : columns) {
                tiles.push_back(centre + Tile{dx, dy});
            }
        }
        return tiles;
    }

    void starters() {
        const auto centres = village::StarterRing(step_, constants_).draw(streamNamed(step_.stream));
        paint(disc(centres.grove[0], number(Setting::GroveRadius)), step_.terrain());
        paint(disc(centres.grove[1], number(Setting::GroveRadius)), step_.terrain());
        paint(disc(centres.outcrop, number(Setting::OutcropRadius)), *step_.terrainIn(Slot::Second));
    }

    static std::int64_t shoreWave(std::uint64_t key, int length, int along) {
        const int position = along + static_cast<int>(key % length);
        const auto knot = [&](int index) {
            return static_cast<std::int64_t>(scramble(key + 1 + index) >> 48U);
        };
        const std::int64_t blend = plainSmoothstep(position % length, length);
        return (knot(position / length) * (65536 - blend) + knot(position / length + 1) * blend) / 65536;
    }

    void edge() {
        RandomStream stream = streamNamed(step_.stream);
        const int firstSide = stream.below(4);
        const int last = constants_.size - 1;
        for (int side = 0; side < 4; ++side) {
            const std::uint64_t bays = stream.next();
            const std::uint64_t coves = stream.next();
            const bool chosen = step_.facing.bits != 0 ? step_.facing.contains(side)
                                                       : (side - firstSide + 4) % 4 < number(Setting::Sides);
            forEachTile(chosen && number(Setting::Depth) > 0 ? grid_ : GridSize(), [&](Tile tile) {
                const int along = side % 2 == 0 ? tile.x : tile.y;
                const std::int64_t inwards = std::array{tile.y, last - tile.x, last - tile.y, tile.x}[side];
                const std::int64_t wave = 3 * shoreWave(bays, number(Setting::Scale), along) +
                                          shoreWave(coves, std::max(number(Setting::Scale) / 3, 2), along) -
                                          131072;
                // The tile's middle lies within the shore.
                const std::int64_t whole = 131072 * Millionths::one;
                if (inwards == 0 || (2 * inwards + 1) * whole <=
                                        2 * number(Setting::Depth) *
                                            (whole + step_.number(Setting::Roughness).count * wave)) {
                    paint(tile, step_.terrain());
                }
            });
        }
    }

    void rim(Tile tile) {
        const int width = number(Setting::Width);
        forEachTile(TileRect{tile, tile}.grown(width).clippedTo(grid_), [&](Tile other) {
            if (!isTarget(tile) && isTarget(other) &&
                (number(Setting::Round) == 0 || squaredDistance(tile, other) <= width * width)) {
                paint(tile, step_.terrain());
            }
        });
    }

    /// Dijkstra's search.
    void path() {
        std::map<Tile, int> entered;
        std::map<Tile, Tile> from;
        std::set<std::pair<int, Tile>> queue;
        std::set<std::tuple<int, int, int>> ends;
        forEachTile(constants_.clearing(), [&](Tile tile) {
            entered[tile] = 0;
            queue.insert({0, tile});
        });
        while (!queue.empty()) {
            const auto [cost, tile] = queue.extract(queue.begin()).value();
            for (const Tile way : fourWays) {
                const Tile next = tile + way;
                if (!grid_.contains(next) || entered.contains(next) || from.contains(next)) {
                    continue;
                }
                from[next] = cheapestNeighbour(next, cost, entered);
                const bool walkable = rules_.terrains.classes[before_.at(next)].walkable;
                if (isTarget(next)) {
                    ends.insert({cost, next.y, next.x});
                } else if (walkable || allows(next)) {
                    entered[next] = cost + (walkable ? 1 : number(Setting::Cost));
                    queue.insert({entered[next], next});
                }
            }
        }
        std::set<Tile> served;
        for (const auto& [cost, y, x] : ends) {
            if (!served.contains({x, y})) {
                std::ranges::copy(before_.patchAt({x, y}), std::inserter(served, served.end()));
                for (Tile tile = from[{x, y}]; !constants_.clearing().contains(tile); tile = from[tile]) {
                    const auto bridge = step_.terrainIn(Slot::Second);
                    const bool crosses = bridge && (step_[Slot::Crossed].contains(before_.at(tile)) ||
                                                    village::terrainAt(before_.at(tile)) == bridge);
                    paint(tile, crosses ? *bridge : step_.terrain());
                }
            }
        }
    }

    static Tile cheapestNeighbour(Tile tile, int cost, const std::map<Tile, int>& entered) {
        for (int turn = 0;; ++turn) {
            const Tile other = tile + fourWays[(turn + 2 * (cost % 2)) % 4];
            if (entered.contains(other) && entered.at(other) == cost) {
                return other;
            }
        }
    }

    Tile randomCentre(RandomStream& stream, int radius) const {
        Tile centre{stream.below(constants_.size), stream.below(constants_.size)};
        RandomStream retries = stream.fork("village.redraw");
        for (int tries = 0;
             constants_.redrawVanished && tries < 64 && constants_.clearing().grown(-radius).contains(centre);
             ++tries) {
            centre = {retries.below(constants_.size), retries.below(constants_.size)};
        }
        return centre;
    }

    /// Lengths are in 256ths of a tile, measured from the edge that the river runs along.
    void river(RandomStream stream) {
        const int size = constants_.size;
        const bool southwards = stream.below(2) == 0;
        const bool farSide = stream.below(2) == 1;
        const std::int64_t offset = stream.below(65536);
        const int phase = stream.below(number(Setting::RiverBend));
        std::vector<std::int64_t> bends;
        for (bool inward = stream.below(2) == 0; std::ssize(bends) < size; inward = !inward) {
            const int depth = stream.below(65536 * 2 / 5);
            bends.push_back(inward ? 65536 - depth : depth);
        }
        const std::int64_t width =
            2 * (village::WaterBlueprint(step_).riverHalfWidth.count * 256 / Millionths::one);
        const TileRect clearing = constants_.clearing();
        std::int64_t first = 0;
        std::int64_t last = 0;
        for (int along = 0; along < size; ++along) {
            const int beyond = clearing.distanceTo({constants_.centre().x, along});
            const int corridor = (farSide ? size - 1 - clearing.last.x : clearing.first.x) * 256 +
                                 std::min(beyond * beyond * 16, constants_.clearRadius * 256);
            const std::int64_t room = std::max<std::int64_t>(corridor - width, 0);
            const std::int64_t swing = std::min<std::int64_t>(room, number(Setting::RiverSwing) * 256);
            const int leg = (along + phase) / number(Setting::RiverBend);
            const std::int64_t blend =
                plainSmoothstep((along + phase) % number(Setting::RiverBend), number(Setting::RiverBend));
            const std::int64_t bend = (bends[leg] * (65536 - blend) + bends[leg + 1] * blend) / 65536;
            const std::int64_t bank = ((room - swing) * offset + swing * bend) / 65536;
            const std::int64_t from = (bank + 128) / 256;
            const std::int64_t to = std::min<std::int64_t>((bank + width + 128) / 256, size) - 1;
            std::tie(first, last) =
                along == 0 ? std::pair(from, to) : std::pair(std::min(from, last), std::max(to, first));
            for (auto out = static_cast<int>(first); out <= last; ++out) {
                const int across = farSide ? size - 1 - out : out;
                paint(southwards ? Tile{across, along} : Tile{along, across}, step_.terrain());
            }
        }
    }

    const village::Rules& rules_;
    const village::GeneratorConstants& constants_;
    GridSize grid_;
    const village::Step& step_;
    Seed seed_;
    PlainCanvas& canvas_;
    PlainGround before_;
    std::vector<bool> allowed_;
};

std::map<std::string, int> plainMetrics(const village::Rules& rules, const PlainCanvas& canvas) {
    const GridSize grid = rules.generator.grid();
    const PlainGround ground(grid, rules.generator.clearing(), rules.terrains.classes, canvas.cells);
    std::map<std::string, int> metrics{{"reachable", 0}, {"cut_off", 0}};
    for (const Terrain terrain : rules.terrains.all()) {
        const std::string& id = rules.terrains[terrain].id;
        metrics[id] = metrics["cut_off." + id] = metrics["covered." + id] = 0;
        metrics["clipped." + id] = canvas.clipped.contains(terrain) ? canvas.clipped.at(terrain) : 0;
    }
    const auto lower = [&](const std::string& id, int value) {
        int& least = metrics.try_emplace(id, value).first->second;
        least = std::min(least, value);
    };
    std::vector<bool> counted(canvas.cells.size());
    forEachTile(grid, [&](Tile tile) {
        const TileClass& terrain = rules.terrains.classes[ground.at(tile)];
        ++metrics[terrain.id];
        lower("distance." + terrain.id, rules.generator.clearing().distanceTo(tile));
        if (ground.stepsTo(tile)) {
            lower("walk." + terrain.id, *ground.stepsTo(tile));
        }
        metrics[ground.stepsTo(tile) ? "reachable" : "cut_off"] += terrain.walkable ? 1 : 0;
        canvas.coats[grid.indexOf(tile)].forEach([&](std::size_t coat) {
            metrics["covered." + rules.terrains.classes[coat].id] +=
                std::cmp_equal(coat, ground.at(tile)) ? 0 : 1;
        });
        if (!counted[grid.indexOf(tile)]) {
            const std::vector<Tile> patch = ground.patchAt(tile);
            bool touched = false;
            for (const Tile member : patch) {
                counted[grid.indexOf(member)] = true;
                touched |= ground.stepsTo(member).has_value();
            }
            metrics["cut_off." + terrain.id] += touched ? 0 : static_cast<int>(patch.size());
        }
    });
    return metrics;
}

} // namespace

ReferenceVillage::ReferenceVillage(const village::Rules& rules, const village::Biome& biome, Seed seed) {
    const std::size_t area = rules.generator.grid().area();
    PlainCanvas canvas{std::vector(area, static_cast<Layer::Cell>(rules.terrains.ground)),
                       std::vector<bool>(area), std::vector<ClassSet>(area)};
    for (const village::Step& step : biome.steps) {
        if (step.enabled) {
            PlainStep(rules, step, seed, canvas).run();
        }
    }
    metrics = plainMetrics(rules, canvas);
    cells = std::move(canvas.cells);
}

} // namespace lw::test
