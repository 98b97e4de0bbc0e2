#include "core/balance/timeline/village_ground.h"

#include "core/kinds/village/layout/layout_map.h"
#include "core/kinds/village/village_kind.h"

#include <numeric>

namespace lw::timeline {

VillageGround::VillageGround(const Project& project, std::size_t biome, Seed seed,
                             economy::Modifiers modifiers)
    : project_(project), biome_(rules().biomes[biome]), conditions_{.modifiers = std::move(modifiers)},
      choices_(rules().buildings.size()) {
    Map generated = project.kind(village::kindId).value()->generator(biome)->generate(seed, StageIndex::Last);
    const village::Layout founded{
        .biome = biome, .seed = seed, .buildings = village::startingBuildings(rules(), generated.size)};
    map_ = village::withLayout(rules(), std::move(generated), founded);
}

VillageGround::Choices& VillageGround::choicesOf(std::size_t building) {
    if (!choices_[building]) {
        choices_[building] = {
            economy::freeSites(rules(), rules().buildings[building], map_, conditions_).sites};
    }
    return *choices_[building];
}

const Plot& VillageGround::plotAt(std::size_t building, std::size_t site) {
    Choices& choices = choicesOf(building);
    const auto [known, isNew] = choices.plots.try_emplace(site);
    if (isNew) {
        const Tile corner = choices.sites[site].corner;
        const economy::Rate rate =
            economy::rateOnSite(rules(), rules().buildings[building], map_, corner, conditions_);
        known->second = {corner, rate.cyclesPerHour, rate.outputs()};
    }
    return known->second;
}

const Plot* VillageGround::bestPlot(std::size_t building) {
    return choicesOf(building).sites.empty() ? nullptr : &plotAt(building, 0);
}

std::vector<tl::expected<const Plot*, Lack>> VillageGround::place(const BuildOrder& order) {
    std::vector<tl::expected<const Plot*, Lack>> placed(order.size(), tl::unexpected(Lack::Site));
    std::vector<std::size_t> turns(order.size());
    std::iota(turns.begin(), turns.end(), 0);
    std::ranges::stable_sort(turns, {},
                             [&](std::size_t item) { return choicesOf(order[item]).sites.size(); });
    std::vector<TileRect> taken;
    std::vector<std::size_t> nextSite(choices_.size());
    for (const std::size_t item : turns) {
        const std::size_t building = order[item];
        const std::vector<economy::RatedSite>& sites = choicesOf(building).sites;
        for (std::size_t& site = nextSite[building]; site < sites.size() && !placed[item]; ++site) {
            const TileRect area = TileRect::at(sites[site].corner, rules().buildings[building].footprint);
            if (std::ranges::none_of(taken, [&](const TileRect& other) { return other.overlaps(area); })) {
                taken.push_back(area);
                placed[item] = &plotAt(building, site);
            }
        }
    }

    const realm::Planning& planning = project_.realm().planning;
    int standing = 0;
    int workers = 0;
    for (const village::CivicBuilding& civic : rules().placement.civic) {
        workers += civic.costs.workers;
    }
    for (std::size_t item = 0; item < order.size(); ++item) {
        const int needed = rules().buildings[order[item]].costs.workers;
        if (!placed[item]) {
            continue;
        }
        if (standing == planning.buildings) {
            placed[item] = tl::unexpected(Lack::Buildings);
        } else if (planning.workers && needed > 0 && workers + needed > *planning.workers) {
            placed[item] = tl::unexpected(Lack::Workers);
        } else {
            ++standing;
            workers += needed;
        }
    }
    return placed;
}

} // namespace lw::timeline
