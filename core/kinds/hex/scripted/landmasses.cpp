#include "core/kinds/hex/scripted/outlines.h"
#include "core/kinds/hex/scripted/ranking.h"
#include "core/kinds/hex/scripted/stages.h"

#include <bit>
#include <utility>

namespace lw::hexworld {
namespace {

constexpr int mostContinents = static_cast<int>(continentRange.max);
/// The islands that belong to no continent.
constexpr int midOcean = mostContinents;
/// Two tiles of shelf on either side, and ocean between them.
constexpr int narrowestOcean = 5;
constexpr int farFromLand = 10;

/// Grows one landmass after another, each from its highest tile outwards until it has its size. So each is
/// in one piece, and the water that it must leave is never filled.
class LandGrower {
public:
    /// Continents, each with its islands, leave `gap` tiles of water between them.
    LandGrower(World& world, int gap)
        : world_(world), bounds_(world), gap_(gap), fromLand_(world.fields[0]), claims_(world.fields[1]),
          visits_(world.fields[2]) {
        world.noise.fill(world.height, {11, 4, 72}, {world.seed, "hex coasts"});
        std::ranges::fill(fromLand_, farFromLand);
        std::ranges::fill(claims_, 0);
        std::ranges::fill(visits_, 0);
    }

    const LandBounds& bounds() const { return bounds_; }

    /// Gives the number of tiles, which is less than asked only if there is no more room.
    int growContinent(const Outline& outline, int continent) {
        std::optional<std::int64_t> summit;
        const auto consider = [&](int tile) {
            if (isOpen(tile, continent)) {
                summit = std::max(summit.value_or(rankOf(-100000, 0)),
                                  rankOf(outline.depthAt(centreOf(tile)), tile));
            }
        };
        const Lobe& heart = outline.lobes().front();
        const Tile middle{heart.centre.x / hexPitch, heart.centre.y / hexRowPitch};
        world_.mesh.forEachWithin(world_.mesh.indexOf(middle), 1, consider);
        if (!summit) {
            for (int tile = 0; tile < world_.mesh.area(); ++tile) {
                consider(tile);
            }
        }
        // On a small world, a wide berth would press it against a pole.
        const int berth = std::min(world_.mesh.grid().size.width / 24, 4);
        return summit ? grow(outline, tileOfRank(*summit), continent, {gap_ + berth, 150, 5 * hexPitch / 2})
                      : 0;
    }

    /// Until they have `tiles` together. An island begins `offshore` from other land where it can.
    void scatterIslands(int tiles, Radius sizes, Radius offshore, RandomStream& stream) {
        for (int failures = 0; tiles > 0 && failures < 20;) {
            // Mostly small.
            const int roll = stream.below(100);
            Outline outline{
                .tiles = std::min(sizes.least + (sizes.most - sizes.least) * roll * roll / 10000, tiles)};
            const std::optional<int> tile = islandSite(offshore, outline.tiles, stream);
            if (!tile) {
                ++failures;
                continue;
            }
            outline.count = 1;
            outline.all[0].centre = centreOf(*tile);
            drawOutlines({&outline, 1}, {std::clamp(2 + outline.tiles / 9, 2, 7), 55, 95}, bounds_, stream);
            tiles -= grow(outline, *tile, familyAt(*tile), {3, 330, hexPitch});
        }
    }

private:
    struct Manner {
        /// Other land pushes its coast back from this far.
        int shyness;
        /// What a tile's depth within the outline is worth, against noise of about ±350.
        int steepness;
        /// How far inside the bounds its coast lies, but for the noise.
        int margin;
    };

    Tile centreOf(int tile) const { return hexCentre(world_.mesh.grid(), world_.mesh.tileOf(tile)); }
    int familyAt(int tile) const {
        return std::min(std::countr_zero(static_cast<unsigned>(claims_[tile])), midOcean);
    }

    bool isOpen(int tile, int family) const {
        return fromLand_[tile] > 1 && (claims_[tile] & ~(1 << family)) == 0 &&
               bounds_.depthAt(centreOf(tile)) >= 0;
    }

    std::optional<int> islandSite(Radius offshore, int tiles, RandomStream& stream) const {
        std::optional<std::int64_t> best;
        for (int attempt = 0; attempt < 10; ++attempt) {
            const int tile = stream.below(world_.mesh.area());
            if (isOpen(tile, familyAt(tile))) {
                const int room = std::min({fromLand_[tile], offshore.least,
                                           1 + bounds_.depthAt(centreOf(tile)) / hexPitch, 3 + tiles / 8});
                best = std::max(
                    best.value_or(0),
                    rankOf(1000 + 100 * room - 30 * std::max(fromLand_[tile] - offshore.most, 0) - attempt,
                           tile));
            }
        }
        return best ? std::optional(tileOfRank(*best)) : std::nullopt;
    }

    /// It falls away towards every limit, which would otherwise show as a straight coast.
    int heightAt(const Outline& outline, int tile, Manner manner) const {
        const Tile centre = centreOf(tile);
        const int toEdge = bounds_.depthAt(centre) - manner.margin;
        const int toLand = std::max(std::min(manner.shyness + 1, farFromLand) - fromLand_[tile], 0);
        return world_.height[tile] +
               std::min({outline.depthAt(centre), toEdge, 5 * hexPitch}) * manner.steepness / hexPitch -
               70 * toLand * toLand;
    }

    int grow(const Outline& outline, int first, int family, Manner manner) {
        std::vector<std::int64_t>& shore = world_.ranks;
        std::vector<int>& land = world_.queue;
        shore.assign(1, rankOf(0, first));
        land.clear();
        visits_[first] = ++visit_;
        while (!shore.empty() && std::ssize(land) < outline.tiles) {
            std::ranges::pop_heap(shore);
            land.push_back(tileOfRank(shore.back()));
            shore.pop_back();
            world_.mesh.forEachBeside(land.back(), [&](int tile) {
                if (std::exchange(visits_[tile], visit_) != visit_ && isOpen(tile, family)) {
                    shore.push_back(rankOf(heightAt(outline, tile, manner), tile));
                    std::ranges::push_heap(shore);
                }
            });
        }
        const auto size = static_cast<int>(land.size());
        claimWaters(family, std::max(gap_, std::min(manner.shyness, farFromLand - 1)));
        return size;
    }

    /// Raises the land in `world.queue`, and measures the water around it.
    void claimWaters(int family, int reach) {
        std::vector<int>& queue = world_.queue;
        ++visit_;
        for (const int tile : queue) {
            world_.plots[tile].terrain = Terrain::Grass;
            fromLand_[tile] = 0;
            visits_[tile] = visit_;
        }
        std::size_t next = 0;
        for (int steps = 1; steps <= reach; ++steps) {
            for (const std::size_t end = queue.size(); next < end; ++next) {
                world_.mesh.forEachBeside(queue[next], [&](int tile) {
                    // With no waters to claim, there is nothing to do beyond a tile that other land is as
                    // near.
                    if (std::exchange(visits_[tile], visit_) != visit_ &&
                        (gap_ > 0 || steps < fromLand_[tile])) {
                        fromLand_[tile] = std::min(fromLand_[tile], steps);
                        claims_[tile] |= steps <= gap_ ? 1 << family : 0;
                        queue.push_back(tile);
                    }
                });
            }
        }
    }

    World& world_;
    LandBounds bounds_;
    int gap_;
    std::vector<int>& fromLand_;
    /// A bit for each continent whose waters a tile is in.
    std::vector<int>& claims_;
    std::vector<int>& visits_;
    int visit_ = 0;
};

void growContinents(World& world, int land, int count, RandomStream& stream) {
    const int width = world.shareOf(world.mesh.grid().size.width);
    const int gap = count == 1 ? 0
                               : std::max(std::clamp(width / (2 * count), 1, narrowestOcean),
                                          std::min(width / (4 * count), narrowestOcean + 1));
    LandGrower grower(world, gap);
    std::array<int, mostContinents> sizes{};
    int total = 0;
    for (int& size : std::span(sizes).first(count)) {
        // Of two, neither may have over 58% of the land.
        size = count == 2 ? 80 + stream.below(41) : 55 + stream.below(91);
        total += size;
    }
    std::ranges::sort(sizes, std::greater());
    std::array<Outline, mostContinents> all;
    const std::span outlines = std::span(all).first(count);
    for (int index = 0; index < count; ++index) {
        outlines[index].tiles = std::max(land * 92 / 100 * sizes[index] / total, 1);
    }
    const bool isPangaea = world.rules.generator.type == MapType::Pangaea;
    const int lobes = std::clamp(4 + land / count / 55, 4, Outline::mostLobes);
    drawOutlines(outlines, {lobes, isPangaea ? 30 : 34, isPangaea ? 62 : 78, (gap + 3) * hexPitch},
                 grower.bounds(), stream);
    for (int index = 0; index < count; ++index) {
        land -= grower.growContinent(outlines[index], index);
    }
    grower.scatterIslands(land, {1, 20}, {3, 4}, stream);
}

void growArchipelago(World& world, int land, RandomStream& stream) {
    LandGrower grower(world, 0);
    // The large islands first, while there is room for them.
    grower.scatterIslands(land * 3 / 5, {22, 60}, {4, farFromLand}, stream);
    grower.scatterIslands(land - land * 3 / 5, {2, 20}, {3, farFromLand}, stream);
}

} // namespace

void growLandmasses(World& world) {
    const Settings& settings = world.rules.generator;
    RandomStream stream(world.seed, "hex landmasses");
    const int land = world.shareOf(settings.landTiles() * (96 + stream.below(9)) / 100);
    if (settings.type == MapType::Archipelago) {
        growArchipelago(world, land, stream);
    } else {
        const int continents =
            world.westOnly ? std::max(settings.extent.continents / 2, 1) : settings.extent.continents;
        growContinents(world, land, settings.type == MapType::Pangaea ? 1 : continents, stream);
    }
    cutCoves(world);
}

} // namespace lw::hexworld
