#include "core/kinds/village/steps/brush.h"
#include "core/kinds/village/steps/patch_shape.h"
#include "core/kinds/village/steps/starters.h"

#include <fmt/format.h>

namespace lw::village {
namespace {

constexpr int maxRedraws = 64;

Tile randomTile(RandomStream& stream, int size) {
    const int x = stream.below(size);
    return {x, stream.below(size)};
}

/// Centres the patch anywhere on the map.
void scatter(Patch& patch, RandomStream& stream, const GeneratorConstants& constants) {
    patch.centre = randomTile(stream, constants.size);
    if (constants.redrawVanished) {
        for (RandomStream retries = stream.fork("village.redraw");
             constants.swallows(patch.centre, patch.radius) && patch.redraws < maxRedraws; ++patch.redraws) {
            patch.centre = randomTile(retries, constants.size);
        }
    }
}

std::string patchCoveredIt(std::string_view subject, const Patch& patch) {
    return fmt::format("{} at {}, {} (radius {}){} covered it", subject, patch.centre.x, patch.centre.y,
                       patch.radius, patch.redraws > 0 ? ", redrawn out of the clearing," : "");
}

/// The last of the patches that covers the tile. One must.
const Patch& patchOver(std::span<const Patch> patches, Tile tile) {
    return *std::find_if(patches.rbegin(), patches.rend(), [tile](const Patch& patch) {
        bool covers = false;
        if (squaredDistance(patch.centre, tile) <= patch.radius * patch.radius) {
            forEachRowOf(patch, Disc(patch.radius), [&](int y, int first, int last) {
                covers |= y == tile.y && tile.x >= first && tile.x <= last;
            });
        }
        return covers;
    });
}

/// The first water step's river and pond had their names before steps did.
StreamName waterStream(const Step& step, std::string_view form) {
    return StreamName(std::string_view(step.stream == "water"
                                           ? fmt::format("village.{}", form)
                                           : fmt::format("village.{}.{}", step.stream, form)));
}

class RiverBrush final : public Brush {
public:
    explicit RiverBrush(const BrushSetup& setup)
        : stream_(waterStream(setup.step, "river")), river_(setup.step, setup.constants) {}

    void paint(Draft& draft, Stroke& stroke) const override {
        stroke.coat.clear();
        stroke.river = river_.paint({draft.seed, stream_}, stroke.coat);
    }

    std::string whyCovered(const Draft& /*draft*/, const Stroke& stroke, Tile /*tile*/) const override {
        return fmt::format("The river, running {}, covered it",
                           stroke.river == RiverHeading::NorthToSouth ? "north to south" : "west to east");
    }

private:
    StreamName stream_;
    RiverPlan river_;
};

class PondBrush final : public Brush {
public:
    explicit PondBrush(const BrushSetup& setup)
        : setup_(setup), stream_(waterStream(setup.step, "pond")),
          disc_(WaterBlueprint(setup.step).pondRadius) {}

    void paint(Draft& draft, Stroke& stroke) const override {
        RandomStream stream(draft.seed, stream_);
        Patch pond{PatchType::Pond, setup_.step.terrain(), {}, disc_.radius()};
        scatter(pond, stream, setup_.constants);
        stroke.coat.clear();
        disc_.stamp(stroke.coat, pond.centre);
        draft.patches.push_back(pond);
    }

    std::string whyCovered(const Draft& draft, const Stroke& stroke, Tile /*tile*/) const override {
        return patchCoveredIt("The pond", draft.patchesOf(stroke).front());
    }

private:
    BrushSetup setup_;
    StreamName stream_;
    Disc disc_;
};

/// Fills `totals` with how many of the tiles lie in each word and those before it, the words in row order.
int runningTotals(const BitPlane& tiles, std::vector<int>& totals) {
    const int strips = tiles.stripCount();
    int total = 0;
    for (int y = 0; y < tiles.size().height; ++y) {
        for (int strip = 0; strip < strips; ++strip) {
            totals[y * strips + strip] = total += std::popcount(tiles.strip(strip)[y]);
        }
    }
    return total;
}

/// Counting from 0, in row order.
Tile nthTile(const BitPlane& tiles, const std::vector<int>& totals, int number) {
    const auto index = static_cast<int>(std::ranges::upper_bound(totals, number) - totals.begin());
    const int strip = index % tiles.stripCount();
    const int y = index / tiles.stripCount();
    BitPlane::Word word = tiles.strip(strip)[y];
    for (int skip = number - (index > 0 ? totals[index - 1] : 0); skip > 0; --skip) {
        word &= word - 1;
    }
    return {strip * BitPlane::wordBits + std::countr_zero(word), y};
}

class ClumpsBrush final : public Brush {
public:
    explicit ClumpsBrush(const BrushSetup& setup)
        : setup_(setup), stream_(setup.stream()), count_(clumpCount(setup.step, setup.constants)),
          disc_(setup.step.whole(Setting::Radius)),
          model_{.type = PatchType::Clump,
                 .terrain = setup.step.terrain(),
                 .radius = disc_.radius(),
                 .nibble = static_cast<int>(roundedQuotient(
                     setup.step.number(Setting::Roughness).count * disc_.radius(), Millionths::one))} {}

    void paint(Draft& draft, Stroke& stroke) const override {
        stroke.coat.clear();
        const bool ruled = setup_.step.where.has_value();
        BitPlane& centres = draft.spare[0];
        int choices = 0;
        if (ruled) {
            centresThatFit(disc_, draft.allowed, centres, draft.spare[1]);
            choices = runningTotals(centres, draft.totals);
            stroke.starved = choices == 0;
        }
        RandomStream stream(draft.seed, stream_);
        for (int left = stroke.starved ? 0 : count_; left > 0; --left) {
            Patch& clump = draft.patches.emplace_back(model_);
            if (ruled) {
                clump.centre = nthTile(centres, draft.totals, stream.below(choices));
            } else {
                scatter(clump, stream, setup_.constants);
            }
            if (clump.nibble == 0) {
                disc_.stamp(stroke.coat, clump.centre);
            } else {
                clump.outline = stream.fork("village.outline").next();
                forEachRowOf(clump, disc_,
                             [&](int y, int first, int last) { stroke.coat.setSpan(y, first, last); });
            }
        }
    }

    std::string whyCovered(const Draft& draft, const Stroke& stroke, Tile tile) const override {
        const std::span<const Patch> clumps = draft.patchesOf(stroke);
        const Patch& clump = patchOver(clumps, tile);
        return patchCoveredIt(fmt::format("{} clump {} of {}", setup_.terrains[clump.terrain].name,
                                          &clump - clumps.data() + 1, count_),
                              clump);
    }

private:
    BrushSetup setup_;
    StreamName stream_;
    int count_;
    Disc disc_;
    Patch model_;
};

class StartersBrush final : public Brush {
public:
    explicit StartersBrush(const BrushSetup& setup)
        : stream_(setup.stream()), ring_(setup.step, setup.constants),
          grove_(setup.step.whole(Setting::GroveRadius)), outcrop_(setup.step.whole(Setting::OutcropRadius)),
          groveTerrain_(setup.step.terrain()), outcropTerrain_(*setup.step.terrainIn(Slot::Second)) {}

    void paint(Draft& draft, Stroke& stroke) const override {
        const StarterCentres centres = ring_.draw({draft.seed, stream_});
        stroke.coat.clear();
        for (const Tile centre : centres.grove) {
            grove_.stamp(stroke.coat, centre);
            draft.patches.push_back({PatchType::Grove, groveTerrain_, centre, grove_.radius()});
        }
        stroke.secondCoat.clear();
        outcrop_.stamp(stroke.secondCoat, centres.outcrop);
        draft.patches.push_back({PatchType::Outcrop, outcropTerrain_, centres.outcrop, outcrop_.radius()});
    }

    std::string whyCovered(const Draft& draft, const Stroke& stroke, Tile tile) const override {
        const Patch& patch = patchOver(draft.patchesOf(stroke), tile);
        return patchCoveredIt(patch.type == PatchType::Grove ? "The starter grove" : "The starter outcrop",
                              patch);
    }

private:
    StreamName stream_;
    StarterRing ring_;
    Disc grove_;
    Disc outcrop_;
    Terrain groveTerrain_;
    Terrain outcropTerrain_;
};

} // namespace

std::unique_ptr<Brush> makeWaterBrush(const BrushSetup& setup) {
    if (WaterBlueprint(setup.step).river) {
        return std::make_unique<RiverBrush>(setup);
    }
    return std::make_unique<PondBrush>(setup);
}

std::unique_ptr<Brush> makeClumpsBrush(const BrushSetup& setup) {
    return std::make_unique<ClumpsBrush>(setup);
}

std::unique_ptr<Brush> makeStartersBrush(const BrushSetup& setup) {
    return std::make_unique<StartersBrush>(setup);
}

} // namespace lw::village
