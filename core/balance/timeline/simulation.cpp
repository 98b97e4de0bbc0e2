#include "core/balance/timeline/simulation.h"

#include "core/balance/timeline/workshops.h"

#include <algorithm>

namespace lw::timeline {
namespace {

/// Less of a good than this is rounding.
constexpr double crumb = 1e-9;
/// Far more than buildings and goods can cause; it only bounds stocks that run out in turn for ever.
constexpr std::size_t mostMoments = 20'000;

class VillageHistory {
public:
    VillageHistory(VillageGround& ground, const BuildOrder& order, std::span<const double> stock)
        : rules_(ground.rules()), plots_(ground.place(order)), workshops_(rules_),
          stock_(stock.begin(), stock.end()) {
        for (std::vector<double>* amounts : {&timeline_.made, &timeline_.used, &timeline_.spentOnBuilding,
                                             &timeline_.billed, &timeline_.perHour}) {
            amounts->resize(stock.size());
        }
        timeline_.order.reserve(order.size());
        for (std::size_t item = 0; item < order.size(); ++item) {
            timeline_.order.push_back(plots_[item] ? Construction{order[item], {}, (*plots_[item])->corner}
                                                   : Construction{order[item], plots_[item].error()});
        }
        record();
    }

    Timeline until(const StockTarget& target) && {
        while (timeline_.moments.size() < mostMoments) {
            // Before anything is paid for, since that could take the stock below the target again.
            if (target.reachedWithin(0, stock_, timeline_.perHour)) {
                timeline_.hours = now_;
                break;
            }
            settleFlows();
            if (build()) {
                continue;
            }
            const std::optional<double> next = hoursToNextEvent();
            const auto reached =
                target.reachedWithin(next.value_or(horizonHours - now_), stock_, timeline_.perHour);
            if (!reached && !next) {
                break;
            }
            advance(reached ? *reached : *next);
            if (reached) {
                timeline_.hours = now_;
                break;
            }
        }
        settleFlows();
        timeline_.supplied = workshops_.flows().supplied;
        return std::move(timeline_);
    }

private:
    void record() { timeline_.moments.push_back({now_, stock_}); }

    /// Null once the order is done.
    Construction* current() {
        while (item_ < plots_.size() && !plots_[item_]) {
            ++item_;
        }
        return item_ < plots_.size() ? &timeline_.order[item_] : nullptr;
    }

    const village::Costs& costsOf(const Construction& item) const {
        return rules_.buildings[item.building].costs;
    }
    double endOf(const Construction& item) const { return *item.begun + costsOf(item).buildSeconds / 3600; }
    bool has(const village::Ingredient& cost) const { return stock_[cost.good] >= cost.amount * (1 - crumb); }

    /// Whether a building was begun or finished.
    bool build() {
        Construction* item = current();
        if (item == nullptr) {
            return false;
        }
        if (item->begun) {
            if (now_ < endOf(*item) * (1 - 1e-14)) {
                return false;
            }
            item->finished = now_;
            workshops_.add(rules_.buildings[item->building], **plots_[item_++]);
            return true;
        }
        if (!std::ranges::all_of(costsOf(*item).build, [this](const auto& cost) { return has(cost); })) {
            return false;
        }
        for (const auto& [good, amount] : costsOf(*item).build) {
            stock_[good] = stock_[good] - amount > crumb ? stock_[good] - amount : 0;
            timeline_.spentOnBuilding[good] += amount;
        }
        item->begun = now_;
        record();
        return true;
    }

    void settleFlows() {
        const Flows& flows = workshops_.flowsWith(stock_);
        for (village::GoodIndex good = 0; good < stock_.size(); ++good) {
            const double net = flows.made[good] - flows.used[good];
            const bool balanced = std::abs(net) <= 1e-11 * flows.made[good] || (stock_[good] == 0 && net < 0);
            timeline_.perHour[good] = balanced ? 0 : net;
        }
    }

    /// Nothing if nothing more happens before the horizon.
    std::optional<double> hoursToNextEvent() {
        double soonest = horizonHours;
        for (village::GoodIndex good = 0; good < stock_.size(); ++good) {
            if (timeline_.perHour[good] < 0) {
                soonest = std::min(soonest, stock_[good] / -timeline_.perHour[good]);
            }
        }
        if (const Construction* item = current(); item != nullptr && item->begun) {
            soonest = std::min(soonest, endOf(*item) - now_);
        } else if (item != nullptr) {
            double wait = 0;
            for (const village::Ingredient& cost : costsOf(*item).build) {
                const double rate = timeline_.perHour[cost.good];
                wait = has(cost) ? wait
                                 : std::max(wait, rate > 0 ? (cost.amount - stock_[cost.good]) / rate
                                                           : horizonHours);
            }
            soonest = std::min(soonest, wait);
        }
        return now_ + soonest < horizonHours ? std::optional(soonest) : std::nullopt;
    }

    void advance(double hours) {
        const Flows& flows = workshops_.flows();
        for (village::GoodIndex good = 0; good < stock_.size(); ++good) {
            const double change = timeline_.perHour[good] * hours;
            stock_[good] =
                change < 0 && stock_[good] + change < crumb * (1 + stock_[good]) ? 0 : stock_[good] + change;
            timeline_.made[good] += flows.made[good] * hours;
            timeline_.used[good] += flows.used[good] * hours;
            timeline_.billed[good] += flows.billed[good] * hours;
        }
        now_ += hours;
        record();
    }

    const village::Rules& rules_;
    std::vector<tl::expected<const Plot*, Lack>> plots_;
    Workshops workshops_;
    std::vector<double> stock_;
    double now_ = 0;
    std::size_t item_ = 0;
    Timeline timeline_;
};

} // namespace

Timeline simulate(VillageGround& ground, const BuildOrder& order, std::span<const double> stock,
                  const StockTarget& target) {
    return VillageHistory(ground, order, stock).until(target);
}

} // namespace lw::timeline
