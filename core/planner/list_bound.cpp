#include "core/planner/list_bound.h"

#include <algorithm>
#include <cmath>

namespace lw::planner {
namespace {

/// The bound is found to within this share.
constexpr double listBoundPrecision = 5e-4;
/// Keeps a sum's last digits from costing a whole building.
constexpr double countingLeeway = 1 - 1e-9;

/// Stands for the rate of a good that takes no buildings of its own.
constexpr double freeRate = 1e15;

bool isByProduct(const village::Rules& rules, village::GoodIndex good) {
    return std::ranges::any_of(rules.buildings, [good](const village::Building& building) {
        return building.makes(good) && building.product() != good;
    });
}

} // namespace

ListBound::ListBound(const Problem& problem, bool divisible)
    : problem_(problem), divisible_(divisible), idle_(problem.useful.size()) {
    std::vector<bool> feedsBoost(problem.useful.size());
    for (village::GoodIndex good = 0; good < problem.useful.size(); ++good) {
        if (problem.leastNeeds[good] > 0) {
            needs_.push_back({good, std::ranges::count(problem.planning->foods, good) > 0});
            addBoost(needs_.back(), feedsBoost);
        }
    }
    for (Need& need : needs_) {
        need.feedsBoost = feedsBoost[need.good];
    }
    for (const Place& place : problem.places) {
        addPlace(place);
    }
    addBestPlace();
    prepare({problem.places.size()});
    leastFoodBuildings_ = foodBuildings(1);
}

/// Where a good has several makers, their boosts are taken to be free.
void ListBound::addBoost(Need& need, std::vector<bool>& feedsBoost) const {
    const std::vector<village::Building>& buildings = problem_.rules->buildings;
    const auto makesIt = [&](const village::Building& building) { return building.makes(need.good); };
    const auto maker = std::ranges::find_if(buildings, makesIt);
    if (std::ranges::count_if(buildings, makesIt) != 1 || maker->product() != need.good || !maker->boost ||
        maker->boost->factor <= 1) {
        return;
    }
    need.boostFactor = maker->boost->factor;
    village::Ingredient uses = maker->boost->uses;
    uses.amount *= problem_.leastNeeds[need.good] / (maker->outputs.front().amount * (need.boostFactor - 1));
    const std::vector<double> amounts = problem_.leastNeedsFor({uses});
    for (village::GoodIndex good = 0; good < amounts.size(); ++good) {
        if (amounts[good] > 0) {
            need.boostGoods.push_back({good, amounts[good]});
            feedsBoost[good] = true;
        }
    }
}

void ListBound::addPlace(const Place& place) {
    std::vector<double>& rates = rates_.emplace_back(problem_.useful.size());
    std::vector<double> outputs(rates.size());
    for (std::size_t building = 0; building < problem_.rules->buildings.size(); ++building) {
        for (const village::Ingredient& made : place.yields[building]) {
            const double rate = problem_.topRate(place, building, made.good);
            // A by-product is taken to be free, so that no building is counted twice.
            const bool free = rate > 0 && isByProduct(*problem_.rules, made.good);
            rates[made.good] = std::max(rates[made.good], free ? freeRate : rate);
            outputs[made.good] += rate * std::min(place.ground.capacity[building], problem_.buildings);
        }
    }
    std::vector<Source>& sources = sources_.emplace_back();
    for (const Need& need : needs_) {
        const double amount = problem_.leastNeeds[need.good];
        const double rate = rates[need.good];
        sources.push_back(rate > 0 ? Source{rate < freeRate ? amount / rate : 0, outputs[need.good] / amount}
                                   : Source());
    }
}

void ListBound::addBestPlace() {
    std::vector<double> rates(problem_.useful.size());
    std::vector<Source> sources(needs_.size());
    for (std::size_t place = 0; place < problem_.places.size(); ++place) {
        std::ranges::transform(rates, rates_[place], rates.begin(), std::ranges::max);
        std::ranges::transform(sources, sources_[place], sources.begin(), [](Source a, Source b) {
            return Source{std::min(a.load, b.load), std::max(a.supply, b.supply)};
        });
    }
    rates_.push_back(std::move(rates));
    sources_.push_back(std::move(sources));
}

double ListBound::of(const PlaceList& list, double floor) {
    if (!mayReach(list, floor)) {
        return 0;
    }
    prepare(list);
    double load = 0;
    double high = problem_.basket.empty() ? 1 : unbounded;
    for (const Need& need : needs_) {
        double supply = 0;
        for (const Source& source : need.sources) {
            supply += source.supply;
        }
        high = std::min(high, supply);
        load += need.sources.empty() ? 0 : need.sources.front().load;
    }
    high = std::min(high, static_cast<double>(problem_.buildings * list.size()) / load);
    if (high < floor || !fits(floor, list.size())) {
        return 0;
    }
    for (double low = floor; high > low * (1 + listBoundPrecision);) {
        const double middle = (low + high) / 2;
        (fits(middle, list.size()) ? low : high) = middle;
    }
    return high;
}

double ListBound::ofAny() {
    double most = 0;
    for (PlaceList list; std::ssize(list) < problem_.villages;) {
        list.push_back(problem_.places.size());
        most = std::max(most, of(list, std::max(most, leastDelivery)));
    }
    return most;
}

/// Leaves out room and boosts, and so rules most lists out in a tenth of the time.
bool ListBound::mayReach(const PlaceList& list, double delivered) const {
    const double sent = 1 / (1 - problem_.loss);
    double spare = (problem_.buildings - leastFoodBuildings_) * static_cast<double>(list.size());
    for (std::size_t need = 0; need < needs_.size(); ++need) {
        double load = unbounded;
        for (const std::size_t place : std::span(list).subspan(1)) {
            load = std::min(load, sources_[place][need].load);
        }
        const double working = delivered * std::min(sources_[list.front()][need].load, load * sent);
        spare -= (needs_[need].isFood ? working : rounded(working)) * countingLeeway;
    }
    return spare >= 0;
}

double ListBound::topRate(const PlaceList& list, village::GoodIndex good) const {
    double rate = 0;
    for (const std::size_t place : list) {
        rate = std::max(rate, rates_[place][good]);
    }
    return rate;
}

void ListBound::prepare(const PlaceList& list) {
    for (std::size_t index = 0; index < needs_.size(); ++index) {
        Need& need = needs_[index];
        need.sources.clear();
        for (const std::size_t& place : list) {
            // What is made elsewhere is moved at least once, itself or in what is made of it.
            const double arriving = &place == list.data() ? 1 : 1 - problem_.loss;
            if (const Source& source = sources_[place][index]; source.supply * arriving > 0) {
                need.sources.push_back({source.load / arriving, source.supply * arriving});
            }
        }
        std::ranges::sort(need.sources, {}, &Source::load);
        need.boostLoad = 0;
        for (const village::Ingredient& used : need.boostGoods) {
            need.boostLoad += used.amount / topRate(list, used.good);
        }
    }
    foods_.clear();
    for (const village::GoodIndex food : problem_.planning->foods) {
        foods_.push_back({food, topRate(list, food)});
    }
    std::ranges::sort(foods_, std::greater(), &village::Ingredient::amount);
}

bool ListBound::fits(double delivered, std::size_t villages) {
    double makers = 0;
    // The same with the buildings that boosts take, less what idle makers could spare for them.
    double withBoosts = 0;
    for (const Need& need : needs_) {
        double working = 0;
        double wanted = delivered;
        for (const Source& source : need.sources) {
            const double made = std::min(wanted, source.supply);
            working += made * source.load;
            wanted -= made;
        }
        const double least = rounded(working);
        const double needsNoBoost = delivered * need.sources.front().load * need.boostFactor;
        const double unboosted = std::max(working, needsNoBoost);
        const auto cost = [&](double count) {
            return count +
                   (count < needsNoBoost ? delivered * need.boostLoad * (1 - count / needsNoBoost) : 0);
        };
        const double divided = std::min(cost(working), unboosted);
        const double whole =
            std::min({cost(least), cost(std::max(least, std::floor(unboosted))), rounded(unboosted)});
        makers += least;
        withBoosts += divisible_ || need.feedsBoost ? divided : whole;
        idle_[need.good] = std::max({0.0, least - working, divisible_ ? 0 : whole - divided});
    }
    return (std::max(makers, withBoosts) + foodBuildings(villages)) * countingLeeway <=
           static_cast<double>(problem_.buildings * villages);
}

double ListBound::foodBuildings(std::size_t villages) const {
    double hunger = problem_.ration * static_cast<double>(villages);
    const double helping = hunger / problem_.planning->variety;
    const auto spare = [&](const village::Ingredient& food) {
        return std::min(helping, idle_[food.good] * food.amount);
    };
    for (const village::Ingredient& food : foods_) {
        hunger -= spare(food);
    }
    double buildings = 0;
    for (auto food = foods_.begin(); food != foods_.end() && food->amount > 0 && hunger > 0; ++food) {
        const double grown = std::min(hunger, helping - spare(*food));
        buildings += grown / food->amount;
        hunger -= grown;
    }
    return buildings;
}

double ListBound::rounded(double buildings) const {
    return divisible_ ? buildings : std::ceil(buildings * countingLeeway);
}

} // namespace lw::planner
