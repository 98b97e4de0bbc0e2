#include "core/kinds/village/steps/brush.h"

#include <fmt/format.h>

namespace lw::village {
namespace {

/// It goes round what it leads to, and round what it may not paint unless that is walkable already.
class PathBrush final : public Brush {
public:
    explicit PathBrush(const BrushSetup& setup) : setup_(setup), clearing_(setup.constants.grid()) {
        clearing_.setRect(setup.constants.clearing());
    }

    void paint(Draft& draft, Stroke& stroke) const override {
        const Step& step = setup_.step;
        auto& [waiting, easy, hard, arrived] = draft.spare;
        gatherClasses(step[Slot::Targets], draft.terrain.values, waiting);
        combine(waiting, WordOp::AndNot, clearing_);
        gatherClasses({draft.walk.walkable().bits & ~step[Slot::Targets].bits}, draft.terrain.values, easy);
        hard = draft.allowed;
        combine(hard, WordOp::AndNot, easy);
        combine(hard, WordOp::AndNot, waiting);

        stroke.coat.clear();
        draft.wave.start(clearing_, easy, hard, step.whole(Setting::Cost));
        for (bool anyWaiting = overlap(waiting, waiting); anyWaiting && draft.wave.advance();) {
            if (!overlap(draft.wave.touched(), waiting)) {
                continue;
            }
            arrived = draft.wave.touched();
            combine(arrived, WordOp::And, waiting);
            arrived.forEachInRowOrder([&](Tile end) { arriveAt(end, draft, stroke); });
            anyWaiting = overlap(waiting, waiting);
        }
        stroke.stranded = waiting.count();
        if (step.terrainIn(Slot::Second)) {
            gatherClasses({step[Slot::Crossed].bits | step[Slot::Second].bits}, draft.terrain.values,
                          stroke.secondCoat);
            combine(stroke.secondCoat, WordOp::And, stroke.coat);
            combine(stroke.coat, WordOp::AndNot, stroke.secondCoat);
        }
    }

    std::string whyCovered(const Draft& /*draft*/, const Stroke& /*stroke*/, Tile /*tile*/) const override {
        return fmt::format("{} covered it, on the cheapest way to {}", setup_.step.name,
                           setup_.terrains.words(setup_.step[Slot::Targets], "or"));
    }

private:
    void arriveAt(Tile end, Draft& draft, Stroke& stroke) const {
        BitPlane& waiting = draft.spare.front();
        if (!waiting.test(end)) {
            return;
        }
        setup_.step[Slot::Targets].forEach(
            [&](std::size_t terrain) { draft.taker.take(end, draft.terrain.values[terrain], waiting); });
        for (Tile tile = draft.wave.cameFrom(end); !clearing_.test(tile) && !stroke.coat.test(tile);
             tile = draft.wave.cameFrom(tile)) {
            stroke.coat.set(tile);
        }
    }

    BrushSetup setup_;
    BitPlane clearing_;
};

} // namespace

std::unique_ptr<Brush> makePathBrush(const BrushSetup& setup) {
    return std::make_unique<PathBrush>(setup);
}

} // namespace lw::village
