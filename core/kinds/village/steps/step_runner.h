#pragma once

#include "core/kinds/village/rules.h"
#include "core/kinds/village/steps/brush.h"

namespace lw::village {

/// The village generator for one biome: its steps on bit planes, in integers. Immutable. The rules and the
/// biome must outlive it.
class StepRunner {
public:
    StepRunner(const Rules& rules, const Biome& biome);

    /// Starts the draft afresh and runs the steps of every stage up to `upTo`, from the one at `first` on.
    /// Every village comes through here: with the game's generator no step runs, and the terrain is the
    /// game's.
    void run(Seed seed, Draft& draft, StageIndex upTo = StageIndex::Last, std::size_t first = 0) const;

    /// The first step that has any bearing on these terrains.
    std::size_t firstStepFor(ClassSet terrains) const;

    // A run in parts: begin; for each step that runs, paint and then finish; and lay the coats.
    void begin(Seed seed, Draft& draft) const;
    bool runs(std::size_t step, StageIndex upTo) const;
    void paint(std::size_t step, Draft& draft) const;
    void finish(std::size_t step, Draft& draft) const;
    void layCoats(Draft& draft) const;

    /// What a rule is judged on: the draft as it stands.
    SiteGround groundFor(const SiteRule& rule, Draft& draft) const;

    const Rules& rules() const { return rules_; }
    const std::vector<Step>& steps() const { return steps_; }
    const Brush& brush(std::size_t step) const { return *stations_[step].brush; }
    const BitPlane& outsideClearing() const { return outsideClearing_; }

private:
    struct Station {
        /// Null for a step that paints nothing in this biome.
        std::unique_ptr<Brush> brush;
        Terrain terrain{};
        std::optional<Terrain> second;
        bool readsMap = false;
        /// Whether it needs the draft's `allowed`.
        bool limited = false;
    };

    void takeGameTiles(Draft& draft) const;

    const Rules& rules_;
    const Biome& biome_;
    const std::vector<Step>& steps_;
    std::vector<Station> stations_;
    std::size_t mostPatches_ = 0;
    BitPlane clearing_;
    BitPlane outsideClearing_;
};

} // namespace lw::village
