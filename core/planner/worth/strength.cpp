#include "core/planner/worth/strength.h"

#include "core/base/no_value.h"
#include "core/base/text.h"
#include "core/planner/assumed.h"
#include "core/planner/study.h"
#include "core/planner/worth/memo.h"
#include "core/planner/worth/strength_working.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lw::planner {
namespace {

constexpr std::size_t rememberedStrengths = 6;

class StrengthRun {
public:
    StrengthRun(const Project& project, const std::stop_token& stop)
        : project_(project), rules_(project.village()), stop_(stop),
          working_{villagesOfRanks(project.realm())}, worths_(noWorths(project, working_)) {}

    bool solve(StrengthRealm realm, Problem problem) {
        MixedRealm mixed(std::move(problem));
        for (StrengthGuest& guest : realm.guests) {
            guest.solutions.resize(working_.villages.size() + 1);
            guest.solutions.front() = mixed.solveWith(guest.place, 0, stop_);
            // By growing shares, so that each solution is near the last.
            for (std::size_t rank = working_.villages.size(); rank-- > 0;) {
                const MixSolution& solution = guest.solutions[rank + 1] =
                    mixed.solveWith(guest.place, 1.0 / working_.villages[rank], stop_);
                if (solution.delivered > 0) {
                    earnings_.push_back(
                        {realm.basket, rank, guest.biome, mixed.valueAdded(solution, guest.place)});
                }
            }
        }
        addWorths(worths_, realm, working_.villages, &MixSolution::delivered);
        realm.factors = mixed.factors();
        working_.realms.push_back(std::move(realm));
        return !stop_.stop_requested();
    }

    Strengths result() && {
        Strengths found{.ranks = studiedRanks(project_.realm()), .assumed = assumedInEconomy(project_)};
        for (const double strength : compareWorths(worths_)) {
            found.biomes.push_back({strength, {}, std::vector<double>(rules_.goods.size())});
        }
        for (const auto& basket : worths_) {
            const auto cases = std::ranges::count_if(basket, [](const auto& each) { return !each.empty(); });
            found.baskets += cases > 0 ? 1 : 0;
            for (std::size_t biome = 0; biome < found.biomes.size(); ++biome) {
                double sum = 0;
                for (const std::vector<double>& each : basket) {
                    sum += each.empty() ? 0 : each[biome];
                }
                found.biomes[biome].byBasket.push_back(cases > 0 ? sum / static_cast<double>(cases)
                                                                 : noValue);
            }
        }
        shareOut(found);
        found.working = std::make_shared<const StrengthWorking>(std::move(working_));
        return found;
    }

private:
    struct Earnings {
        std::size_t basket;
        std::size_t rank;
        std::size_t biome;
        std::vector<double> byBuilding;
    };

    /// A building's earnings count for its product.
    void shareOut(Strengths& found) const {
        for (const Earnings& each : earnings_) {
            const std::vector<double>& worths = worths_[each.basket][each.rank];
            const double all = std::accumulate(each.byBuilding.begin(), each.byBuilding.end(), 0.0);
            for (std::size_t building = 0; building < each.byBuilding.size() && !worths.empty(); ++building) {
                if (const double earned = each.byBuilding[building]; all > 0 && earned > 1e-9 * all) {
                    found.biomes[each.biome].byGood[*rules_.buildings[building].product()] +=
                        worths[each.biome] * earned / all;
                }
            }
        }
        for (BiomeStrength& biome : found.biomes) {
            const double all = std::accumulate(biome.byGood.begin(), biome.byGood.end(), 0.0);
            for (double& part : biome.byGood) {
                part = all > 0 ? part * biome.strength / all : 0;
            }
        }
    }

    const Project& project_;
    const village::Rules& rules_;
    const std::stop_token& stop_;
    StrengthWorking working_;
    VillageWorths worths_;
    std::vector<Earnings> earnings_;
};

} // namespace

std::vector<village::GoodIndex> BiomeStrength::mainGoods() const {
    std::vector<village::GoodIndex> goods(byGood.size());
    std::iota(goods.begin(), goods.end(), 0);
    std::erase_if(goods, [this](village::GoodIndex good) { return byGood[good] <= 0; });
    std::ranges::stable_sort(goods, std::greater(), [this](village::GoodIndex good) { return byGood[good]; });
    return goods;
}

std::string Strengths::casesText() const {
    std::vector<std::string> numbers;
    numbers.reserve(ranks.size());
    for (const int rank : ranks) {
        numbers.push_back(std::to_string(rank));
    }
    return fmt::format("{} at rank{} {}", counted(baskets, "basket"), ranks.size() > 1 ? "s" : "",
                       listInWords(numbers));
}

std::shared_ptr<const Strengths> strengthsOf(const Project& project, const economy::Modifiers& modifiers,
                                             const std::stop_token& stop) {
    static Memo<EconomyKey, Strengths> memo(rememberedStrengths);
    return memo.get({project, modifiers}, [&]() -> std::shared_ptr<const Strengths> {
        const SolverSession session;
        const auto grounds = groundsOf(project, stop);
        StrengthRun run(project, stop);
        const bool done = grounds && forEachRealm(project, sitedProblem(project, *grounds, modifiers),
                                                  std::bind_front(&StrengthRun::solve, &run));
        return done ? std::make_shared<const Strengths>(std::move(run).result()) : nullptr;
    });
}

std::vector<AssumedGroup> assumedInEconomy(const Project& project) {
    std::vector<AssumedGroup> groups;
    Request request = defaultRequest(project, 1);
    for (; request.basket < project.realm().planning.baskets.size(); ++request.basket) {
        for (AssumedGroup& group :
             assumedValues(project, request, std::vector(project.village().goods.size(), true))) {
            const bool ofBasket = realm::basketPath(project.realm().planning.baskets[request.basket])
                                      .covers(group.paths.front());
            group.name = ofBasket ? "the baskets" : group.name;
            if (const auto same = std::ranges::find(groups, group.name, &AssumedGroup::name);
                same == groups.end()) {
                groups.push_back(std::move(group));
            } else if (ofBasket) {
                std::ranges::move(group.paths, std::back_inserter(same->paths));
            }
        }
    }
    return groups;
}

} // namespace lw::planner
