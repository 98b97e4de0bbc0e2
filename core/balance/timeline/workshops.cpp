#include "core/balance/timeline/workshops.h"

#include <algorithm>
#include <cmath>

namespace lw::timeline {
namespace {

/// Supply settles one link of a chain a round. After these, shares only fall, so that no stock goes below 0.
constexpr int balancingRounds = 200;
constexpr int allSupplyRounds = 2000;

} // namespace

Workshops::Workshops(const village::Rules& rules) : rules_(rules), obtainable_(rules.goods.size()) {
    const std::vector<double> none(rules.goods.size());
    flows_ = {none, none, none, none};
    for (const village::CivicBuilding& civic : rules.placement.civic) {
        if (!civic.costs.upkeep.empty()) {
            addUpkeep(shops_.emplace_back(), civic.costs);
        }
    }
}

void Workshops::addUpkeep(Shops& shops, const village::Costs& costs) {
    for (const auto& [good, amount] : costs.upkeep) {
        if (economy::isPaidFromOutside(rules_, good)) {
            flows_.billed[good] += amount;
        } else {
            economy::addFlow(shops.upkeep, {good, amount});
        }
    }
}

void Workshops::add(const village::Building& building, const Plot& plot) {
    const auto same = std::ranges::find(shops_, &building, &Shops::building);
    Shops& shops = same != shops_.end() ? *same : shops_.emplace_back(Shops{&building});
    addUpkeep(shops, building.costs);
    for (const auto& [good, amount] : building.inputs) {
        economy::addFlow(shops.needs, {good, amount * plot.cyclesPerHour});
    }
    for (const economy::Flow& made : plot.outputs) {
        economy::addFlow(shops.outputs, made);
    }
    if (building.boost && !plot.outputs.empty()) {
        shops.boostPerHour += building.boost->uses.amount * plot.cyclesPerHour;
    }
}

/// Without this, a farm that needs its own seed would start from nothing.
void Workshops::findObtainable(std::span<const double> stock) {
    for (village::GoodIndex good = 0; good < stock.size(); ++good) {
        obtainable_[good] = obtainable_[good] || stock[good] > 0;
    }
    const auto had = [this](const economy::Flow& flow) -> bool { return obtainable_[flow.good]; };
    for (bool grew = true; std::exchange(grew, false);) {
        for (const Shops& shops : shops_) {
            if (std::ranges::all_of(shops.needs, had) && std::ranges::all_of(shops.upkeep, had)) {
                for (const economy::Flow& made : shops.outputs) {
                    grew |= !had(made);
                    obtainable_[made.good] = true;
                }
            }
        }
    }
}

void Workshops::work() {
    std::ranges::fill(flows_.made, 0);
    std::ranges::fill(flows_.used, 0);
    for (const Shops& shops : shops_) {
        double pace = 1;
        for (const auto& [good, perHour] : shops.upkeep) {
            flows_.used[good] += flows_.supplied[good] * perHour;
            pace = std::min(pace, flows_.supplied[good]);
        }
        for (const economy::Flow& need : shops.needs) {
            pace = std::min(pace, flows_.supplied[need.good]);
        }
        for (const auto& [good, perHour] : shops.needs) {
            flows_.used[good] += pace * perHour;
        }
        if (shops.boostPerHour > 0) {
            const village::Boost& boost = *shops.building->boost;
            const double boosted = std::min(pace, flows_.supplied[boost.uses.good]);
            flows_.used[boost.uses.good] += boosted * shops.boostPerHour;
            pace += boosted * (boost.factor - 1);
        }
        for (const auto& [good, perHour] : shops.outputs) {
            flows_.made[good] += pace * perHour;
        }
    }
}

const Flows& Workshops::flowsWith(std::span<const double> stock) {
    findObtainable(stock);
    std::ranges::transform(obtainable_, flows_.supplied.begin(), [](bool had) { return had ? 1.0 : 0.0; });
    bool moved = true;
    for (int round = 0; moved && round < allSupplyRounds; ++round) {
        work();
        moved = false;
        for (village::GoodIndex good = 0; good < stock.size(); ++good) {
            if (stock[good] > 0 || flows_.used[good] == 0) {
                continue;
            }
            double& share = flows_.supplied[good];
            double balanced =
                std::min(round < balancingRounds ? 1 : share, share * flows_.made[good] / flows_.used[good]);
            // A loop that starves itself only ever approaches its end.
            balanced = balanced < 1e-9 ? 0 : balanced;
            moved |= std::abs(balanced - share) > 1e-13 * share;
            share = balanced;
        }
    }
    return flows_;
}

} // namespace lw::timeline
