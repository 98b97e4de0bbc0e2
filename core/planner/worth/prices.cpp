#include "core/planner/worth/prices.h"

#include "core/base/no_value.h"
#include "core/planner/worth/memo.h"
#include "core/planner/worth/mixed_realm.h"
#include "core/planner/worth/strength.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace lw::planner {
namespace {

constexpr std::size_t rememberedPrices = 6;
/// Every good is wanted a little, so that it has a price: this share of the work that one basket takes.
constexpr double traceOfDemand = 1e-4;
/// A good with less than this share of the cost is in surplus, and its price is the solver's rounding.
constexpr double freeShareOfCost = 1e-11;

double bestRateOf(const Problem& problem, village::GoodIndex good, const std::vector<bool>& obtainable) {
    const auto isObtainable = [&](const village::Ingredient& used) { return obtainable[used.good]; };
    double best = 0;
    for (std::size_t building = 0; building < problem.rules->buildings.size(); ++building) {
        const village::Building& rule = problem.rules->buildings[building];
        if (rule.makes(good) && std::ranges::all_of(rule.inputs, isObtainable) &&
            std::ranges::all_of(problem.upkeep[building], isObtainable)) {
            for (const Place& place : problem.places) {
                best = std::max(best, problem.topRate(place, building, good));
            }
        }
    }
    return best;
}

/// By good: the most that one building makes of it; 0 if none can stand, or be supplied.
std::vector<double> bestRatesOf(const Problem& problem) {
    std::vector<double> rates(problem.rules->goods.size());
    std::vector<bool> obtainable(rates.size(), true);
    for (bool dropped = true; std::exchange(dropped, false);) {
        for (village::GoodIndex good = 0; good < rates.size(); ++good) {
            if (obtainable[good]) {
                rates[good] = bestRateOf(problem, good, obtainable);
                obtainable[good] = rates[good] > 0;
                dropped |= !obtainable[good];
            }
        }
    }
    return rates;
}

/// Every basket with about the same work in it, less what can't be made, and a trace of every other good.
std::vector<village::Ingredient> demandOf(const Problem& problem) {
    const std::vector<double> rates = bestRatesOf(problem);
    std::vector<village::Ingredient> demand;
    for (village::GoodIndex good = 0; good < rates.size(); ++good) {
        if (rates[good] > 0) {
            demand.push_back({good, traceOfDemand * rates[good]});
        }
    }
    for (realm::Basket basket : problem.planning->baskets) {
        std::erase_if(basket.goods,
                      [&rates](const village::Ingredient& wanted) { return rates[wanted.good] == 0; });
        double work = 0;
        for (const village::Ingredient& wanted : basket.goods) {
            work += wanted.amount / rates[wanted.good];
        }
        addAmounts(demand, basket.goods, work > 0 ? 1 / work : 0);
    }
    return demand;
}

class Pricing {
public:
    Pricing(const Problem& sited, const std::stop_token& stop)
        : sited_(sited), rules_(*sited.rules), problem_(pricedProblem(sited)), realm_(problem_),
          solution_(realm_.solve(stop)) {}

    Prices result() {
        Prices prices{std::vector(rules_.goods.size(), noValue),
                      std::vector<std::optional<RecipeAccount>>(rules_.buildings.size())};
        if (solution_.values.empty()) {
            return prices;
        }
        double cost = 0;
        double worth = 0;
        for (const village::Ingredient& wanted : problem_.basket) {
            cost += wanted.amount * realm_.priceOf(solution_, wanted.good);
            worth += wanted.amount * rules_.goods[wanted.good].worth;
        }
        unit_ = (worth > 0 ? worth : 1) / cost;
        std::ranges::transform(rules_.goods, std::back_inserter(typed_), &village::Good::worth);
        fair_ = typed_;
        for (const village::Ingredient& wanted : problem_.basket) {
            const double price = realm_.priceOf(solution_, wanted.good);
            fair_[wanted.good] = prices.goods[wanted.good] =
                wanted.amount * price < freeShareOfCost * cost ? 0 : unit_ * price;
        }
        std::vector<std::pair<double, double>> best(rules_.buildings.size(), {-1, 0});
        for (std::size_t place = 0; place < problem_.places.size(); ++place) {
            const Holding& holding = realm_.holdingOf(place);
            for (const WorksColumns& works :
                 solution_[holding.villages] > 0 ? holding.works : std::vector<WorksColumns>()) {
                const RecipeAccount account = accountOf(place, works);
                const std::pair rank(account.used ? solution_[works.count] : 0,
                                     account.margin - account.rent);
                if (rank > best[works.building]) {
                    best[works.building] = rank;
                    prices.recipes[works.building] = account;
                }
            }
        }
        return prices;
    }

private:
    /// Without loss, a good has one price everywhere.
    static Problem pricedProblem(Problem problem) {
        problem.loss = 0;
        if (problem.places.size() > mostMixedBiomes) {
            problem.places = {bestOfPlaces(problem.places)};
        }
        problem.setBasket(demandOf(problem));
        return problem;
    }

    static double valueOfAll(std::span<const village::Ingredient> amounts,
                             const std::vector<double>& prices) {
        double value = 0;
        for (const village::Ingredient& each : amounts) {
            value += each.amount * prices[each.good];
        }
        return value;
    }

    double marginOf(const Place& place, std::size_t building, bool boosted,
                    const std::vector<double>& prices) const {
        const village::Building& rule = rules_.buildings[building];
        const double made = valueOfAll(place.yields[building], prices) * (boosted ? rule.boost->factor : 1);
        const double used =
            valueOfAll(rule.inputs, prices) + (boosted ? valueOfAll({&rule.boost->uses, 1}, prices) : 0);
        return place.cycles[building] * (made - used) - valueOfAll(sited_.upkeep[building], prices);
    }

    RecipeAccount accountOf(std::size_t index, const WorksColumns& works) const {
        const Place& place = problem_.places[index];
        const village::Building& rule = rules_.buildings[works.building];
        const bool boosted = works.boosted != Column::None && solution_[works.boosted] > 1e-9;
        // A place that stands for many biomes took this building from one of them.
        const auto source = std::ranges::find_if(sited_.places, [&](const Place& each) {
            return each.ground.capacity[works.building] > 0 &&
                   each.cycles[works.building] == place.cycles[works.building];
        });
        return {.biome = sited_.places.size() > mostMixedBiomes ? source->where.biome : place.where.biome,
                .used = solution_[works.working] > 1e-9,
                .boosted = boosted,
                .margin = marginOf(place, works.building, boosted, fair_),
                .marginAtWorth = marginOf(place, works.building, boosted, typed_),
                .rent = unit_ * realm_.rentOf(solution_, index, works.count),
                .buildCost = valueOfAll(rule.costs.build, fair_),
                .buildCostAtWorth = valueOfAll(rule.costs.build, typed_),
                .buildHours = rule.costs.buildSeconds / 3600};
    }

    const Problem& sited_;
    const village::Rules& rules_;
    Problem problem_;
    MixedRealm realm_;
    MixSolution solution_;
    /// Worth for one unit of the program's prices.
    double unit_ = 1;
    /// By good. One that has no fair price counts at its typed worth.
    std::vector<double> fair_;
    std::vector<double> typed_;
};

} // namespace

double RecipeAccount::paybackHours() const {
    return margin > 1e-9 ? buildHours + buildCost / margin : noValue;
}

double RecipeAccount::paybackHoursAtWorth() const {
    return marginAtWorth > 1e-9 ? buildHours + buildCostAtWorth / marginAtWorth : noValue;
}

std::shared_ptr<const Prices> pricesOf(const Project& project, const economy::Modifiers& modifiers,
                                       const std::stop_token& stop) {
    static Memo<EconomyKey, Prices> memo(rememberedPrices);
    return memo.get({project, modifiers}, [&]() -> std::shared_ptr<const Prices> {
        const auto grounds = groundsOf(project, stop);
        if (!grounds) {
            return nullptr;
        }
        const Problem sited = sitedProblem(project, *grounds, modifiers);
        Prices prices = Pricing(sited, stop).result();
        prices.assumed =
            !assumedInEconomy(project).empty() || project.isAssumed(village::rulesPath() / "goods");
        return stop.stop_requested() ? nullptr : std::make_shared<const Prices>(std::move(prices));
    });
}

} // namespace lw::planner
