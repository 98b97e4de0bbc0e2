#include "core/planner/worth/strength.h"

#include "core/base/no_value.h"
#include "core/base/text.h"
#include "core/planner/assumed.h"
#include "core/planner/study.h"
#include "core/planner/worth/memo.h"
#include "core/planner/worth/mixed_realm.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lw::planner {

/// A biome that is tried in a realm.
struct StrengthGuest {
    std::size_t biome = 0;
    /// Its position among the realm's places.
    std::size_t place = 0;
    /// Without the biome, and then with one village there at each rank.
    std::vector<MixSolution> solutions;
};

struct StrengthRealm {
    std::size_t basket = 0;
    double scale = 1;
    Factors factors;
    std::vector<StrengthGuest> guests;
};

struct StrengthWorking {
    /// How many villages each rank holds.
    std::vector<int> villages;
    std::vector<StrengthRealm> realms;
};

namespace {

constexpr std::size_t rememberedStrengths = 6;

/// By basket, by rank, by biome.
using VillageWorths = std::vector<std::vector<std::vector<double>>>;

std::vector<int> villagesOfRanks(const realm::Rules& rules) {
    std::vector<int> villages = studiedRanks(rules);
    for (int& each : villages) {
        each = rules.villagesAt(each);
    }
    return villages;
}

/// Calls `visit` with each realm to solve and its problem, until it gives false. Among many biomes, each is
/// tried in a small realm of its own, beside one place that stands for all the others.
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

/// A realm's result is in proportion to its size, so one of N - 1 villages needs no solving of its own.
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

/// Divides each case by its mean, empties those with no plan, and gives each biome's mean over the rest.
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

struct FactorChange {
    Row row;
    Column column;
    double by;
};

/// Nothing if the programs differ in shape.
std::optional<std::vector<FactorChange>> factorChanges(const Factors& from, const Factors& to) {
    std::vector<FactorChange> changes;
    if (from.size() != to.size()) {
        return std::nullopt;
    }
    for (std::size_t row = 1; row < from.size(); ++row) {
        if (!std::ranges::equal(from[row], to[row], {}, &Term::column, &Term::column)) {
            return std::nullopt;
        }
        for (std::size_t index = 0; index < from[row].size(); ++index) {
            if (const double by = to[row][index].factor - from[row][index].factor; by != 0) {
                changes.push_back({static_cast<Row>(row), from[row][index].column, by});
            }
        }
    }
    return changes;
}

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

std::vector<double> estimateStrengths(const Strengths& near, const Project& project,
                                      const economy::Modifiers& modifiers, const std::stop_token& stop) {
    const SolverSession session;
    const StrengthWorking& working = *near.working;
    const auto grounds = groundsOf(project, stop);
    VillageWorths worths = noWorths(project, working);
    auto solved = working.realms.begin();
    // A small change moves a program's result by what it costs the old solution at the old prices.
    const auto estimate = [&](const StrengthRealm& /*realm*/, Problem problem) {
        problem.scale = solved->scale;
        const auto changes = factorChanges(solved->factors, MixedRealm(std::move(problem)).factors());
        if (changes) {
            addWorths(worths, *solved++, working.villages, [&changes](const MixSolution& solution) {
                double delivered = solution.delivered;
                for (const FactorChange& change : *changes) {
                    delivered -= solution.values.empty()
                                     ? 0
                                     : solution[change.row] * change.by * solution[change.column];
                }
                return delivered;
            });
        }
        return changes && !stop.stop_requested();
    };
    if (grounds && villagesOfRanks(project.realm()) == working.villages &&
        forEachRealm(project, sitedProblem(project, *grounds, modifiers), estimate)) {
        return compareWorths(worths);
    }
    std::vector<double> strengths;
    if (const auto exact = strengthsOf(project, modifiers, stop)) {
        std::ranges::transform(exact->biomes, std::back_inserter(strengths), &BiomeStrength::strength);
    }
    return strengths;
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
