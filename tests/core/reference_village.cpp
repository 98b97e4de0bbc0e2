#include "tests/core/reference_village.h"

#include "core/kinds/village/starters.h"

#include <deque>

namespace lw::test {
namespace {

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

class PlainVillage {
public:
    PlainVillage(const village::GeneratorConstants& constants, const village::TerrainValues& values,
                 Seed seed, ReferenceVillage& out)
        : constants_(constants), plan_(village::blueprintFor(constants, values)), seed_(seed), out_(out) {
        out.cells.resize(constants.grid().area());
    }

    void vegetation() {
        const int last = constants_.size - 1;
        forEachTile(constants_.grid(), [&](Tile tile) {
            const bool inBand =
                Millionths::whole(std::min({tile.x, tile.y, last - tile.x, last - tile.y})) < plan_.bandDepth;
            const Millionths trees =
                inBand ? std::min(plan_.edgeThreshold, plan_.innerThreshold) : plan_.innerThreshold;
            if (noiseExceeds({seed_, "village.trees"}, constants_.treesScale, tile, trees)) {
                paint(tile, Terrain::Trees);
            } else if (noiseExceeds({seed_, "village.meadow"}, constants_.meadowScale, tile,
                                    plan_.meadowThreshold)) {
                paint(tile, Terrain::Meadow);
            }
        });
    }

    void water() {
        if (plan_.river) {
            return river({seed_, "village.river"});
        }
        RandomStream stream(seed_, "village.pond");
        disc(randomCentre(stream, plan_.pondRadius), plan_.pondRadius, Terrain::Water);
    }

    void clumps(Terrain deposit, RandomStream stream) {
        const int radius = constants_.clumpRadius(deposit);
        int& lost = out_.metrics["clipped." + village::classOf(deposit).id];
        for (int clump = 0; clump < plan_.clumps[deposit]; ++clump) {
            lost += disc(randomCentre(stream, radius), radius, deposit);
        }
    }

    void starters() {
        const auto centres = village::StarterRing(constants_).draw({seed_, "village.starters"});
        disc(centres.grove[0], constants_.groveRadius, Terrain::Trees);
        disc(centres.grove[1], constants_.groveRadius, Terrain::Trees);
        disc(centres.outcrop, constants_.outcropRadius, Terrain::Stone);
    }

    void measure() {
        for (const TileClass& terrain : village::terrainClasses()) {
            out_.metrics[terrain.id] = 0;
        }
        forEachTile(constants_.grid(), [&](Tile tile) {
            const std::string& id = village::terrainClasses()[cell(tile)].id;
            ++out_.metrics[id];
            const int distance = constants_.clearing().distanceTo(tile);
            int& nearest = out_.metrics.try_emplace("distance." + id, distance).first->second;
            nearest = std::min(nearest, distance);
        });
        std::vector<bool> seen(out_.cells.size());
        int reached = 0;
        for (std::deque queue{constants_.centre()}; !queue.empty(); queue.pop_front()) {
            const Tile tile = queue.front();
            if (constants_.grid().contains(tile) && cell(tile) <= static_cast<int>(Terrain::Meadow) &&
                !seen[constants_.grid().indexOf(tile)]) {
                seen[constants_.grid().indexOf(tile)] = true;
                ++reached;
                queue.insert(queue.end(),
                             {tile + Tile{1, 0}, tile - Tile{1, 0}, tile + Tile{0, 1}, tile - Tile{0, 1}});
            }
        }
        out_.metrics["reachable"] = reached;
        out_.metrics["cut_off"] = out_.metrics["grass"] + out_.metrics["meadow"] - reached;
    }

private:
    Layer::Cell& cell(Tile tile) { return out_.cells[constants_.grid().indexOf(tile)]; }

    /// False if the tile is off the map or in the clearing.
    bool paint(Tile tile, Terrain terrain) {
        const bool paintable = constants_.grid().contains(tile) && !constants_.clearing().contains(tile);
        if (paintable) {
            cell(tile) = static_cast<Layer::Cell>(terrain);
        }
        return paintable;
    }

    /// Gives the number of tiles lost.
    int disc(Tile centre, int radius, Terrain terrain) {
        int lost = 0;
        forEachTile(TileRect{centre, centre}.grown(radius), [&](Tile tile) {
            lost += squaredDistance(centre, tile) <= radius * radius && !paint(tile, terrain) ? 1 : 0;
        });
        return lost;
    }

    bool noiseExceeds(RandomStream stream, int scale, Tile tile, Millionths threshold) const {
        if (threshold.count < 0 || threshold.count >= Millionths::one) {
            return threshold.count < 0;
        }
        std::int64_t level =
            1 + plainOctave(stream, scale, Millionths::whole(1) - constants_.detailShare, tile);
        level += plainOctave(stream, constants_.detailScale, constants_.detailShare, tile);
        const std::int64_t contrast = constants_.contrast.count;
        return level > 65535 * (contrast + 2 * threshold.count - Millionths::one) / (2 * contrast);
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
        const int phase = stream.below(constants_.riverBend);
        std::vector<std::int64_t> bends;
        for (bool inward = stream.below(2) == 0; std::ssize(bends) < size; inward = !inward) {
            const int depth = stream.below(65536 * 2 / 5);
            bends.push_back(inward ? 65536 - depth : depth);
        }
        const std::int64_t width = 2 * (plan_.riverHalfWidth.count * 256 / Millionths::one);
        const TileRect clearing = constants_.clearing();
        std::int64_t first = 0;
        std::int64_t last = 0;
        for (int along = 0; along < size; ++along) {
            const int beyond = clearing.distanceTo({constants_.centre().x, along});
            const int corridor = (farSide ? size - 1 - clearing.last.x : clearing.first.x) * 256 +
                                 std::min(beyond * beyond * 16, constants_.clearRadius * 256);
            const std::int64_t room = std::max<std::int64_t>(corridor - width, 0);
            const std::int64_t swing = std::min<std::int64_t>(room, constants_.riverSwing * 256);
            const int leg = (along + phase) / constants_.riverBend;
            const std::int64_t blend =
                plainSmoothstep((along + phase) % constants_.riverBend, constants_.riverBend);
            const std::int64_t bend = (bends[leg] * (65536 - blend) + bends[leg + 1] * blend) / 65536;
            const std::int64_t bank = ((room - swing) * offset + swing * bend) / 65536;
            const std::int64_t from = (bank + 128) / 256;
            const std::int64_t to = std::min<std::int64_t>((bank + width + 128) / 256, size) - 1;
            std::tie(first, last) =
                along == 0 ? std::pair(from, to) : std::pair(std::min(from, last), std::max(to, first));
            for (auto step = static_cast<int>(first); step <= last; ++step) {
                const int across = farSide ? size - 1 - step : step;
                paint(southwards ? Tile{across, along} : Tile{along, across}, Terrain::Water);
            }
        }
    }

    const village::GeneratorConstants& constants_;
    village::Blueprint plan_;
    Seed seed_;
    ReferenceVillage& out_;
};

} // namespace

ReferenceVillage::ReferenceVillage(const village::GeneratorConstants& constants,
                                   const village::TerrainValues& values, Seed seed) {
    PlainVillage plain(constants, values, seed, *this);
    plain.vegetation();
    plain.water();
    plain.clumps(Terrain::Stone, {seed, "village.stone"});
    plain.clumps(Terrain::Iron, {seed, "village.iron"});
    plain.clumps(Terrain::Pitch, {seed, "village.pitch"});
    plain.starters();
    plain.measure();
}

} // namespace lw::test
