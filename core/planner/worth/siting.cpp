#include "core/planner/worth/siting.h"

#include "core/kinds/village/sites.h"
#include "core/kinds/village/steps/step_runner.h"

#include <algorithm>
#include <numeric>

namespace lw::planner {
namespace {

class SitingSurvey {
public:
    SitingSurvey(const village::Rules& rules, const village::Biome& biome)
        : rules_(rules), runner_(rules, biome), draft_(rules),
          scanner_(rules, rules.generator.grid(), rules.generator.clearing()), sums_(rules.buildings.size()) {
        twins_.reserve(rules.buildings.size());
        for (const village::Building& building : rules.buildings) {
            const auto twin = std::ranges::find_if(rules.buildings, [&](const village::Building& other) {
                return other.footprint == building.footprint && other.site == building.site &&
                       other.gainsFromMeadow == building.gainsFromMeadow;
            });
            twins_.push_back(twin - rules.buildings.begin());
        }
    }

    void add(Seed seed) {
        runner_.run(seed, draft_);
        scanner_.setTerrain(draft_.terrain);
        for (std::size_t building = 0; building < twins_.size(); ++building) {
            if (twins_[building] == building) {
                addBestSites(building);
            }
        }
    }

    std::vector<Siting> result() const {
        std::vector<Siting> sitings;
        sitings.reserve(twins_.size());
        for (const std::size_t twin : twins_) {
            const Sum& sum = sums_[twin];
            const double tiles = static_cast<double>(sum.sites) * rules_.buildings[twin].footprint.area();
            // A building that these few maps have no site for may yet have one, and hardly a near one.
            sitings.push_back(sum.sites > 0
                                  ? Siting{static_cast<double>(sum.haul) / sum.sites, sum.meadow / tiles}
                                  : Siting{rules_.generator.grid().width / 3.0, 0});
        }
        return sitings;
    }

private:
    struct Sum {
        int sites = 0;
        int haul = 0;
        int meadow = 0;
    };

    struct Site {
        TileRect area;
        int haul = 0;
        int meadow = 0;
    };

    void listSites(std::size_t building) {
        const village::Building& rule = rules_.buildings[building];
        const BitPlane* meadow = rule.gainsFromMeadow && rules_.terrains.fertile
                                     ? &draft_.terrain[*rules_.terrains.fertile]
                                     : nullptr;
        const Tile centre = rules_.generator.centre();
        sites_.clear();
        scanner_.sites(building).forEachInRowOrder([&](Tile corner) {
            Site site{TileRect::at(corner, rule.footprint)};
            site.haul = site.area.distanceTo(centre);
            if (meadow != nullptr) {
                forEachTile(site.area, [&](Tile tile) { site.meadow += meadow->test(tile) ? 1 : 0; });
            }
            sites_.push_back(site);
        });
    }

    void addBestSites(std::size_t building) {
        listSites(building);
        Sum& sum = sums_[building];
        for (int taken = 0; taken < sitedBuildings && !sites_.empty(); ++taken) {
            const Site best = std::ranges::min(sites_, [](const Site& one, const Site& other) {
                return one.meadow != other.meadow ? one.meadow > other.meadow : one.haul < other.haul;
            });
            sum = {sum.sites + 1, sum.haul + best.haul, sum.meadow + best.meadow};
            std::erase_if(sites_, [&best](const Site& site) { return site.area.overlaps(best.area); });
        }
    }

    const village::Rules& rules_;
    village::StepRunner runner_;
    village::Draft draft_;
    village::SiteScanner scanner_;
    /// By building: the first that has the same sites.
    std::vector<std::size_t> twins_;
    std::vector<Sum> sums_;
    std::vector<Site> sites_;
};

/// How the haul and the meadow scale the building's work.
double paceOf(const village::Rules& rules, const village::Building& building,
              const economy::Conditions& conditions) {
    const economy::Rate rate = economy::rateWhereBuilt(rules, building, nullptr, conditions);
    return std::accumulate(rate.factors.begin(), rate.factors.end(), 1.0,
                           [](double pace, const economy::Factor& factor) { return pace * factor.value; });
}

} // namespace

std::vector<Siting> typicalSitings(const village::Rules& rules, const village::Biome& biome,
                                   const std::stop_token& stop) {
    SitingSurvey survey(rules, biome);
    for (int map = 1; map <= sitedMaps && !stop.stop_requested(); ++map) {
        survey.add(map);
    }
    return survey.result();
}

std::vector<Siting> sitingsOfMap(const village::Rules& rules, const village::Biome& biome, Seed seed) {
    SitingSurvey survey(rules, biome);
    survey.add(seed);
    return survey.result();
}

void applySitings(Place& place, const village::Rules& rules, std::span<const Siting> sitings,
                  economy::Conditions conditions) {
    conditions = {.haul = conditions.haul, .meadowShare = conditions.meadowShare};
    for (std::size_t index = 0; index < sitings.size(); ++index) {
        const village::Building& building = rules.buildings[index];
        place.cycles[index] *=
            paceOf(rules, building,
                   {.haul = sitings[index].haul, .meadowShare = sitings[index].meadowShare}) /
            paceOf(rules, building, conditions);
    }
}

} // namespace lw::planner
