#include "core/planner/worth/strength_working.h"

#include "core/base/no_value.h"
#include "core/planner/study.h"

#include <algorithm>
#include <numeric>

namespace lw::planner {

std::vector<int> villagesOfRanks(const realm::Rules& rules) {
    std::vector<int> villages = studiedRanks(rules);
    for (int& each : villages) {
        each = rules.villagesAt(each);
    }
    return villages;
}

bool forEachRealm(const Project& project, const Problem& sited,
                  const std::function<bool(StrengthRealm, Problem)>& visit) {
    const std::size_t biomes = sited.places.size();
    const std::vector<realm::Basket>& baskets = project.realm().planning.baskets;
    for (std::size_t basket = 0; basket < baskets.size(); ++basket) {
        Problem problem = sited;
        problem.setBasket(baskets[basket].goods);
        StrengthRealm realm{basket, problem.scale};
        for (std::size_t biome = 0; biome < biomes; ++biome) {
            if (biomes <= mostMixedBiomes) {
                realm.guests.push_back({biome, biome});
            } else {
                realm.guests = {{biome, 0}};
                problem.places = {sited.places[biome], bestOfPlaces(sited.places, biome)};
            }
            if ((biomes > mostMixedBiomes || biome + 1 == biomes) && !visit(realm, problem)) {
                return false;
            }
        }
    }
    return true;
}

VillageWorths noWorths(const Project& project, const StrengthWorking& working) {
    return {project.realm().planning.baskets.size(),
            std::vector(working.villages.size(), std::vector<double>(project.village().biomes.size()))};
}

void addWorths(VillageWorths& worths, const StrengthRealm& realm, const std::vector<int>& villages,
               const std::function<double(const MixSolution&)>& delivered) {
    for (const StrengthGuest& guest : realm.guests) {
        const double without = delivered(guest.solutions.front());
        for (std::size_t rank = 0; rank < villages.size(); ++rank) {
            const double added =
                villages[rank] * delivered(guest.solutions[rank + 1]) - (villages[rank] - 1) * without;
            // A village that doesn't pay for its food is left unheld.
            worths[realm.basket][rank][guest.biome] = std::max(0.0, added);
        }
    }
}

std::vector<double> compareWorths(VillageWorths& worths) {
    std::vector<double> sums(worths.front().front().size());
    int cases = 0;
    for (auto& basket : worths) {
        for (std::vector<double>& each : basket) {
            const double mean =
                std::accumulate(each.begin(), each.end(), 0.0) / static_cast<double>(each.size());
            if (mean <= 0) {
                each.clear();
                continue;
            }
            ++cases;
            for (std::size_t biome = 0; biome < each.size(); ++biome) {
                each[biome] /= mean;
                sums[biome] += each[biome];
            }
        }
    }
    for (double& sum : sums) {
        sum = cases > 0 ? sum / cases : noValue;
    }
    return sums;
}

} // namespace lw::planner
