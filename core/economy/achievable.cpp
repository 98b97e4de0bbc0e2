#include "core/economy/achievable.h"

#include "core/economy/site_rates.h"
#include "core/kinds/village/sites.h"
#include "core/kinds/village/steps/step_runner.h"

namespace lw::economy {

std::vector<Achievable> achievableOutputs(const village::Rules& rules, const village::Building& building,
                                          const Conditions& conditions, int seeds,
                                          const std::stop_token& stop) {
    const village::GeneratorConstants& constants = rules.generator;
    village::Draft draft(rules);
    village::SiteScanner scanner(rules, constants.grid(), constants.clearing());
    std::vector<Achievable> results;
    for (const village::Biome& biome : rules.biomes) {
        const village::StepRunner runner(rules, biome);
        SiteOutputs outputs(rules, building, biome, conditions);
        std::vector<double> bests;
        for (Seed seed = 1; seed <= static_cast<Seed>(seeds); ++seed) {
            if (stop.stop_requested()) {
                return {};
            }
            runner.run(seed, draft);
            scanner.setTerrain(draft.terrain);
            std::optional<double> best;
            scanner.sites(&building - rules.buildings.data()).forEachSetTile([&](Tile corner) {
                const int haul = TileRect::at(corner, building.footprint).distanceTo(constants.centre());
                best = std::max(best.value_or(0), outputs.at(corner, haul, draft.terrain));
            });
            if (best) {
                bests.push_back(*best);
            }
        }
        std::ranges::sort(bests);
        const auto percentile = [&](std::size_t percent) {
            return bests.empty() ? 0 : bests[(bests.size() * percent + 99) / 100 - 1];
        };
        results.push_back(
            {seeds, static_cast<int>(bests.size()), percentile(5), percentile(50), percentile(95)});
    }
    return results;
}

} // namespace lw::economy
