#include "core/balance/timeline/order_search.h"

#include "core/base/random.h"
#include "core/project/founding.h"

#include <algorithm>

namespace lw::timeline {
namespace {

constexpr int triedOrders = 5000;
/// At first an order this much slower is still followed, to get from one balanced village to a larger one.
constexpr double firstTolerance = 0.06;

/// The buildings that the target can depend on, and an order with one maker of each good.
class SupplyChain {
public:
    SupplyChain(VillageGround& ground, const StockTarget& target) : ground_(ground) {
        for (const village::GoodIndex good : target.goods()) {
            supply(good, true);
        }
    }

    BuildOrder order;
    std::vector<std::size_t> useful;

private:
    void supply(village::GoodIndex good, bool needed) {
        const std::vector<village::Building>& buildings = ground_.rules().buildings;
        std::vector<std::size_t> makers;
        for (std::size_t building = 0; building < buildings.size(); ++building) {
            if (buildings[building].makes(good)) {
                makers.push_back(building);
            }
        }
        std::ranges::stable_sort(makers, std::greater(), [&](std::size_t building) {
            const Plot* plot = ground_.bestPlot(building);
            return plot != nullptr ? std::ranges::find(plot->outputs, good, &economy::Flow::good)->perHour
                                   : -1;
        });
        for (const std::size_t maker : makers) {
            visit(maker, needed && maker == makers.front());
        }
    }

    void visit(std::size_t index, bool needed) {
        std::vector<std::size_t>& seen = needed ? ordered_ : considered_;
        if (std::ranges::count(seen, index) > 0) {
            return;
        }
        seen.push_back(index);
        if (std::ranges::count(useful, index) == 0 && ground_.bestPlot(index) != nullptr) {
            useful.push_back(index);
        }
        const village::Building& building = ground_.rules().buildings[index];
        for (const auto* amounts : {&building.costs.build, &building.inputs, &building.costs.upkeep}) {
            for (const village::Ingredient& amount : *amounts) {
                supply(amount.good, needed);
            }
        }
        if (building.boost) {
            supply(building.boost->uses.good, false);
        }
        if (needed) {
            order.push_back(index);
        }
    }

    VillageGround& ground_;
    std::vector<std::size_t> ordered_;
    std::vector<std::size_t> considered_;
};

BuildOrder varied(BuildOrder order, const std::vector<std::size_t>& useful, RandomStream& random) {
    const auto below = [&random](std::size_t limit) { return random.below(static_cast<int>(limit)); };
    for (int changes = 1 + random.below(3); changes > 0; --changes) {
        std::size_t building = useful[below(useful.size())];
        enum class Move { Add, Replace, Shift, Drop };
        const Move move = order.empty() ? Move::Add : static_cast<Move>(random.below(4));
        if (move != Move::Add) {
            const auto taken = order.begin() + below(order.size());
            building = move == Move::Shift ? *taken : building;
            order.erase(taken);
        }
        if (move != Move::Drop && std::ssize(order) < maxBuildOrder) {
            order.insert(order.begin() + below(order.size() + 1), building);
        }
    }
    return order;
}

BuildOrder finishedPart(const Timeline& timeline) {
    BuildOrder order;
    for (const Construction& item : timeline.order) {
        if (item.finished) {
            order.push_back(item.building);
        }
    }
    return order;
}

} // namespace

BuildOrder findOrder(VillageGround& ground, std::span<const double> stock, const StockTarget& target,
                     const std::stop_token& stop) {
    const SupplyChain chain(ground, target);
    // Of two orders that are as quick, the shorter is better.
    const auto timeOf = [](const Timeline& timeline) {
        return *timeline.hours * (1 + 1e-7 * static_cast<double>(finishedPart(timeline).size()));
    };
    RandomStream random(0, "build order");
    BuildOrder best = chain.order;
    BuildOrder followed = best;
    std::optional<double> bestTime;
    std::optional<double> followedTime;
    for (int tried = 0; tried < triedOrders && !stop.stop_requested(); ++tried) {
        if (tried > 0 && chain.useful.empty()) {
            break;
        }
        const Timeline timeline =
            simulate(ground, tried == 0 ? followed : varied(followed, chain.useful, random), stock, target);
        const double tolerance = firstTolerance * std::max(0.0, 1 - 1.25 * tried / triedOrders);
        if (!timeline.hours || (followedTime && timeOf(timeline) > *followedTime * (1 + tolerance))) {
            continue;
        }
        followed = finishedPart(timeline);
        followedTime = timeOf(timeline);
        if (!bestTime || followedTime < bestTime) {
            best = followed;
            bestTime = followedTime;
        }
    }
    return best;
}

} // namespace lw::timeline
