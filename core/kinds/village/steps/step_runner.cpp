#include "core/kinds/village/steps/step_runner.h"

#include "core/kinds/village/game_generator.h"

namespace lw::village {
namespace {

/// In the order of StepType.
constexpr std::array brushMakers{makeNoiseBrush,    makeWoodlandBrush, makeWaterBrush, makeClumpsBrush,
                                 makeStartersBrush, makeEdgeBrush,     makeRimBrush,   makePathBrush};

} // namespace

BitPlane tilesOutside(TileRect hole, GridSize size) {
    BitPlane plane(size);
    for (int y = 0; y < size.height; ++y) {
        const bool besideHole = !hole.empty() && y >= hole.first.y && y <= hole.last.y;
        plane.setSpan(y, 0, besideHole ? hole.first.x - 1 : size.width - 1);
        plane.setSpan(y, hole.last.x + 1, size.width - 1);
    }
    return plane;
}

Draft::Draft(const Rules& rules)
    : kept(rules.generator.grid()), allowed(kept), totals(kept.stripCount() * rules.generator.size),
      taker(kept.size()), finder(kept.size()),
      walk(kept.size(), rules.generator.clearing(), rules.terrains.classes), wave(kept.size()) {
    strokes.assign(rules.steps.size(), {kept, kept});
    terrain.values.assign(rules.terrains.size(), kept);
    unlaid.reserve(2 * strokes.size());
    spare.fill(kept);
}

StepRunner::StepRunner(const Rules& rules, const Biome& biome)
    : rules_(rules), biome_(biome), steps_(biome.steps), clearing_(rules.generator.grid()),
      outsideClearing_(tilesOutside(rules.generator.clearing(), rules.generator.grid())) {
    clearing_.setRect(rules.generator.clearing());
    bool anyKept = false;
    for (const Step& step : steps_) {
        Station& station = stations_.emplace_back();
        const int patches = step.type == StepType::Clumps ? clumpCount(step, rules.generator) : 3;
        if (step.enabled && patches > 0) {
            station = {
                brushMakers[static_cast<std::size_t>(step.type)]({step, rules.generator, rules.terrains}),
                step.terrain(), step.terrainIn(Slot::Second),
                step.where || step.type == StepType::Rim || step.type == StepType::Path,
                step.where || step.type == StepType::Path || anyKept};
            anyKept |= step.keep;
            mostPatches_ += patches;
        }
    }
}

void StepRunner::run(Seed seed, Draft& draft, StageIndex upTo, std::size_t first) const {
    begin(seed, draft);
    if (rules_.generator.game) {
        return takeGameTiles(draft);
    }
    for (std::size_t step = first; step < stations_.size(); ++step) {
        if (runs(step, upTo)) {
            paint(step, draft);
            finish(step, draft);
        }
    }
    layCoats(draft);
}

void StepRunner::takeGameTiles(Draft& draft) const {
    GameTiles tiles = rules_.generator.game->tiles(rules_, biome_, draft.seed);
    draft.standIn = std::move(tiles.standIn);
    for (BitPlane& plane : draft.terrain.values) {
        plane.clear();
    }
    const Layer::Cell* cell = tiles.cells.data();
    forEachTile(rules_.generator.grid(), [&](Tile tile) { draft.terrain.values[*cell++].set(tile); });
}

std::size_t StepRunner::firstStepFor(ClassSet terrains) const {
    const auto looksBack = [](const Station& station) { return station.readsMap || station.limited; };
    if (terrains.contains(indexOf(rules_.terrains.ground)) || std::ranges::any_of(stations_, looksBack)) {
        return 0;
    }
    return std::ranges::find_if(steps_, [&](const Step& step) { return step.painted().overlaps(terrains); }) -
           steps_.begin();
}

void StepRunner::begin(Seed seed, Draft& draft) const {
    draft.seed = seed;
    draft.ran = {};
    draft.patches.clear();
    draft.patches.reserve(mostPatches_);
    draft.kept.clear();
    draft.unlaid.clear();
    draft.anyLaid = false;
    draft.inUse = {};
    draft.inUse.add(indexOf(rules_.terrains.ground));
}

bool StepRunner::runs(std::size_t step, StageIndex upTo) const {
    return stations_[step].brush && static_cast<StageIndex>(steps_[step].stage) <= upTo;
}

void StepRunner::paint(std::size_t step, Draft& draft) const {
    const Station& station = stations_[step];
    Stroke& stroke = draft.strokes[step];
    stroke.river.reset();
    stroke.starved = false;
    stroke.stranded = 0;
    stroke.firstPatch = draft.patches.size();
    if (station.readsMap) {
        layCoats(draft);
    }
    if (station.limited) {
        draft.allowed = outsideClearing_;
        combine(draft.allowed, WordOp::AndNot, draft.kept);
        if (const auto& rule = steps_[step].where) {
            draft.finder.narrow(draft.allowed, {1, 1}, *rule, groundFor(*rule, draft));
            stroke.starved = !overlap(draft.allowed, draft.allowed);
        }
    }
    station.brush->paint(draft, stroke);
    stroke.patchCount = draft.patches.size() - stroke.firstPatch;
}

void StepRunner::finish(std::size_t step, Draft& draft) const {
    const Station& station = stations_[step];
    const auto add = [&](BitPlane& coat, Terrain terrain) {
        if (station.limited) {
            combine(coat, WordOp::And, draft.allowed);
        }
        if (steps_[step].keep) {
            combine(draft.kept, WordOp::Or, coat);
        }
        draft.inUse.add(indexOf(terrain));
        // Filled in place: a copy from the stack would stall on its two halves.
        Coat& unlaid = draft.unlaid.emplace_back();
        unlaid.covers = &coat;
        unlaid.shows = &draft.terrain[terrain];
    };
    add(draft.strokes[step].coat, station.terrain);
    if (station.second) {
        add(draft.strokes[step].secondCoat, *station.second);
    }
    draft.ran.add(step);
}

void StepRunner::layCoats(Draft& draft) const {
    if (std::exchange(draft.anyLaid, true)) {
        for (const Coat coat : draft.unlaid) {
            layCoat(coat, outsideClearing_, draft.terrain.values, draft.inUse.bits);
        }
    } else {
        // The first time, each tile need be written only once.
        for (BitPlane& plane : draft.terrain.values) {
            plane.clear();
        }
        BitPlane& bare = draft.spare.back();
        if (draft.unlaid.empty()) {
            bare = outsideClearing_;
        } else {
            resolveCoats(draft.unlaid, outsideClearing_, bare);
        }
        BitPlane& ground = draft.terrain[rules_.terrains.ground];
        combine(ground, WordOp::Or, bare);
        combine(ground, WordOp::Or, clearing_);
    }
    draft.unlaid.clear();
}

SiteGround StepRunner::groundFor(const SiteRule& rule, Draft& draft) const {
    layCoats(draft);
    if (rule.uses(SiteRule::Form::Reachable)) {
        draft.walk.explore(draft.terrain.values);
    }
    return {draft.terrain.values, &draft.walk.reachable()};
}

} // namespace lw::village
