#include "core/balance/timeline/timeline_words.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace lw::timeline {
namespace {

/// Follows a good that doesn't grow back to the first thing that is missing.
class StallTrace {
public:
    StallTrace(const village::Rules& rules, const village::Biome& biome, const Timeline& timeline)
        : rules_(rules), biome_(biome), timeline_(timeline) {}

    Stall of(village::GoodIndex good) {
        if (std::ranges::count(followed_, good) > 0) {
            return lackOf(good, "making more takes more than there is. Start with more.");
        }
        followed_.push_back(good);
        const auto makesIt = [&](const Construction& item) { return ruleOf(item).makes(good); };
        const std::vector<Construction>& order = timeline_.order;
        if (const auto standing = std::ranges::find_if(
                order, [&](const Construction& item) { return item.finished && makesIt(item); });
            standing != order.end()) {
            return ofStanding(ruleOf(*standing), good);
        }
        const auto planned = std::ranges::find_if(order, makesIt);
        if (planned == order.end()) {
            return lackOf(good, economy::makerOf(rules_, good) != nullptr
                                    ? "nothing in the build order makes it."
                                    : "no building makes it, and the village starts with too little.");
        }
        return planned->leftOut ? ofLeftOut(*planned, good) : ofWaiting(good);
    }

private:
    const village::Building& ruleOf(const Construction& item) const {
        return rules_.buildings[item.building];
    }

    Stall lackOf(village::GoodIndex good, const std::string& why) const {
        return {rules_.goods[good].id, "It stalls for lack of " + rules_.goods[good].name + ": " + why};
    }

    Stall ofStanding(const village::Building& maker, village::GoodIndex good) {
        for (const auto* needs : {&maker.inputs, &maker.costs.upkeep}) {
            for (const village::Ingredient& need : *needs) {
                if (timeline_.supplied[need.good] == 0 &&
                    (needs == &maker.inputs || !economy::isPaidFromOutside(rules_, need.good))) {
                    return of(need.good);
                }
            }
        }
        if (biome_.productivity[good] == 0) {
            return lackOf(good, "its multiplier in " + biome_.shortName + " is 0.");
        }
        std::vector<std::string> users;
        for (const Construction& item : timeline_.order) {
            const village::Building& user = ruleOf(item);
            const bool usesIt = amountOf(user.inputs, good) > 0 || amountOf(user.costs.upkeep, good) > 0 ||
                                (user.boost && user.boost->uses.good == good);
            if (item.finished && usesIt && std::ranges::count(users, user.name) == 0) {
                users.push_back(user.name);
            }
        }
        return lackOf(good,
                      "all that is made goes to " + (users.empty() ? "upkeep" : listInWords(users)) + ".");
    }

    Stall ofLeftOut(const Construction& item, village::GoodIndex good) const {
        const std::string& name = ruleOf(item).name;
        if (item.leftOut == Lack::Site) {
            return lackOf(good, "this map has no free site for the " + name + ".");
        }
        return item.leftOut == Lack::Workers
                   ? Stall{"workers", "It stalls for lack of workers for the " + name + "."}
                   : Stall{"buildings", "It stalls at the limit of buildings, before the " + name + "."};
    }

    /// The good's maker is behind, or is, a building that can't be paid for.
    Stall ofWaiting(village::GoodIndex good) {
        const Construction& waiting = *std::ranges::find_if(
            timeline_.order, [](const Construction& item) { return !item.leftOut && !item.finished; });
        for (const auto& [cost, amount] : ruleOf(waiting).costs.build) {
            if (waiting.begun || timeline_.moments.back().stock[cost] >= amount ||
                timeline_.perHour[cost] > 0) {
                continue;
            }
            const std::string price = fmt::format("The {} costs {} {}.", ruleOf(waiting).name,
                                                  shortNumber(amount), rules_.goods[cost].name);
            if (cost == good) {
                return lackOf(good, "nothing that is built before makes it. " + price);
            }
            Stall stall = of(cost);
            if (!stall.cause.ends_with(price)) {
                stall.cause += ' ' + price;
            }
            return stall;
        }
        return {"time", "The " + ruleOf(waiting).name + " would take too long to pay for and build."};
    }

    const village::Rules& rules_;
    const village::Biome& biome_;
    const Timeline& timeline_;
    std::vector<village::GoodIndex> followed_;
};

} // namespace

std::string durationText(double hours) {
    const long long minutes = std::llround(hours * 60);
    if (const long long seconds = std::llround(hours * 3600); seconds < 600) {
        return seconds < 60 ? fmt::format("{} s", seconds)
                            : fmt::format("{} min {:02} s", seconds / 60, seconds % 60);
    }
    if (minutes < 60) {
        return fmt::format("{} min", minutes);
    }
    return hours < 100 ? fmt::format("{} h {:02} min", minutes / 60, minutes % 60)
                       : fmt::format("{} h", std::llround(hours));
}

std::string lackText(Lack lack) {
    return lack == Lack::Site ? "no free site" : lack == Lack::Workers ? "no workers" : "over the limit";
}

Stall stallOf(const village::Rules& rules, const village::Biome& biome, const Timeline& timeline,
              const StockTarget& target) {
    // With plenty of a good that isn't growing, the target would be reached in time.
    std::vector<double> plenty = timeline.moments.back().stock;
    std::optional<village::GoodIndex> lacking;
    for (const village::GoodIndex good : target.goods()) {
        if (timeline.perHour[good] <= 0) {
            plenty[good] = 1e18;
            lacking = good;
            if (target.reachedWithin(horizonHours, plenty, timeline.perHour)) {
                break;
            }
        }
    }
    return lacking ? StallTrace(rules, biome, timeline).of(*lacking)
                   : Stall{"time", fmt::format("It isn't reached within {} hours.", horizonHours)};
}

} // namespace lw::timeline
