#include "core/planner/words.h"

#include "core/base/text.h"
#include "core/planner/problem.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace lw::planner {
namespace {

std::string villageAsText(const village::Rules& rules, const Plan& plan, std::size_t index) {
    const Village& village = plan.villages[index];
    std::string text =
        fmt::format("\n{}{}{}{}: {}{}\n", villageName(rules, plan, index), index == 0 ? ", the capital" : "",
                    village.place.seed ? ", at " + village.place.settlement : "",
                    village.pinned ? ", pinned" : "", counted(village.buildings(), "building"),
                    village.workers > 0 ? ", " + counted(village.workers, "worker") : "");
    for (const Works& works : village.works) {
        const village::Building& building = rules.buildings[works.building];
        text += fmt::format("  {:>3} {:<18} {:>8} {}{}{}{}\n", works.count, building.name,
                            amountText(works.made), rules.goods[*building.product()].name,
                            works.byProducts.empty() ? "" : ", with " + amountsText(rules, works.byProducts),
                            works.boosted > 0 ? ", boosted by " + rules.goods[building.boost->uses.good].name
                                              : "",
                            works.count == works.capacity ? "; no room for more" : "");
    }
    text += village.eats.empty() ? "" : "      Eats " + amountsText(rules, village.eats) + '\n';
    return village.upkeep.empty() ? text : text + "      Upkeep " + amountsText(rules, village.upkeep) + '\n';
}

std::string shipmentsAsText(const village::Rules& rules, const Plan& plan) {
    std::string text;
    for (std::size_t from = 0; from < plan.villages.size(); ++from) {
        for (std::size_t to = 0; to < plan.villages.size(); ++to) {
            std::vector<std::string> goods;
            for (const Shipment& shipment : plan.shipments) {
                if (shipment.from == from && shipment.to == to) {
                    goods.push_back(amountText(shipment.perHour) + ' ' + rules.goods[shipment.good].name);
                }
            }
            if (!goods.empty()) {
                text += fmt::format("  {} to {}: {}\n", villageName(rules, plan, from),
                                    villageName(rules, plan, to), join(goods, ", "));
            }
        }
    }
    return text.empty() ? text : "\nSent an hour\n" + text;
}

} // namespace

std::string percentText(double share) {
    return shortNumber(100 * share, 1) + '%';
}

std::string amountText(double amount) {
    return amount > 0 && amount < 0.1 ? fmt::format("{:.2g}", amount)
                                      : shortNumber(amount, amount >= 100 ? 0
                                                            : amount >= 1 ? 1
                                                                          : 2);
}

std::string rateText(double baskets) {
    return baskets >= 1 ? fixedNumber(baskets, baskets < 1000 ? 2 : 0) : amountText(baskets);
}

std::string villageName(const village::Rules& rules, const Plan& plan, std::size_t village) {
    const std::size_t biome = plan.villages[village].place.biome;
    const auto number = std::ranges::count(std::span(plan.villages).first(village + 1), biome,
                                           [](const Village& each) { return each.place.biome; });
    return rules.biomes[biome].shortName + (plan.villagesIn(biome) > 1 ? fmt::format(" {}", number) : "");
}

std::string conditionsText(const Request& request) {
    if (!request.realHaul) {
        return describe(request.conditions);
    }
    // The haul comes first.
    std::vector<std::string> parts =
        split(describe(economy::Conditions{.modifiers = request.conditions.modifiers}), ',');
    parts.front() = "real haul and meadow";
    return join(parts, ",");
}

std::string rankName(const realm::Rules& rules, int rank) {
    const auto title = std::ranges::find(rules.titles, rank, &realm::Title::rank);
    return fmt::format("Rank {}{}", rank, title != rules.titles.end() ? " (" + title->name + ')' : "");
}

std::string amountsText(const village::Rules& rules, const std::vector<village::Ingredient>& amounts) {
    std::vector<std::string> parts;
    parts.reserve(amounts.size());
    for (const village::Ingredient& each : amounts) {
        parts.push_back(amountText(each.amount) + ' ' + rules.goods[each.good].name);
    }
    return listInWords(parts);
}

std::string differenceText(const village::Rules& rules, const Plan& plan, const RunnerUp& other) {
    const auto name = [&rules](const Pin& place) {
        return rules.biomes[place.biome].shortName + (place.seed ? " at " + place.settlement : "");
    };
    std::vector<Pin> added = other.villages;
    std::optional<Pin> dropped;
    for (const Village& village : plan.villages) {
        if (const auto same = std::ranges::find(added, village.place); same != added.end()) {
            added.erase(same);
        } else {
            dropped = village.place;
        }
    }
    if (!dropped) {
        return name(other.villages.front()) + " as the capital";
    }
    return name(added.front()) + " for " + name(*dropped) +
           (other.villages.front() == plan.villages.front().place ? "" : ", as the capital");
}

std::string resultText(const Plan& plan, const RunnerUp& other) {
    const double gain = other.basketsPerHour / plan.basketsPerHour - 1;
    const std::string share = shortNumber(100 * std::abs(gain), 2);
    return fmt::format("{}{} baskets an hour, {}", other.proven ? "" : "About ",
                       rateText(other.basketsPerHour),
                       share == "0" ? "as many" : (gain > 0 ? "+" : "−") + share + '%');
}

std::vector<village::Ingredient> billsOf(const village::Rules& rules, const Plan& plan) {
    std::vector<village::Ingredient> bills;
    for (const Village& village : plan.villages) {
        addAmounts(bills, village.upkeep);
    }
    std::erase_if(
        bills, [&](const village::Ingredient& due) { return !economy::isPaidFromOutside(rules, due.good); });
    return bills;
}

bool everyBasketIsEmpty(const Project& project) {
    return std::ranges::all_of(project.realm().planning.baskets,
                               [](const realm::Basket& basket) { return basket.goods.empty(); });
}

std::string billsText(const village::Rules& rules, const Plan& plan) {
    const std::vector<village::Ingredient> bills = billsOf(rules, plan);
    return bills.empty()
               ? ""
               : fmt::format("Upkeep of {} an hour is paid from outside, since no building makes it.",
                             amountsText(rules, bills));
}

std::string verdictText(const village::Rules& rules, const Plan& plan) {
    if (const auto& obstacle = plan.obstacle) {
        return obstacle->good ? fmt::format("{} can't be delivered: {}.", rules.goods[*obstacle->good].name,
                                            obstacle->reason)
                              : fmt::format("There is no plan: {}.", obstacle->reason);
    }
    if (plan.ending == Ending::Proven) {
        return "No plan does better.";
    }
    if (plan.ending == Ending::Steadied) {
        return fmt::format(
            "Another capital does {}% better, but only by how buildings round, so this one is kept.",
            shortNumber(std::ceil(plan.gap() * 1e4) / 100));
    }
    const char* cause = plan.ending == Ending::Running     ? "Still searching"
                        : plan.ending == Ending::Cancelled ? "Cancelled"
                        : plan.ending == Ending::Unstable  ? "The solver failed on some choices of villages"
                                                           : "Stopped early";
    if (!plan.found()) {
        return fmt::format("{}, with no plan found.", cause);
    }
    // Rounded up, so that it stays true.
    return std::isfinite(plan.gap())
               ? fmt::format("{}, with a gap of {}%: no plan delivers more than {}.", cause,
                             shortNumber(std::ceil(plan.gap() * 1e4 - 1e-6) / 100),
                             plan.bound >= 1 ? shortNumber(std::ceil(plan.bound * 100) / 100)
                                             : amountText(plan.bound))
               : fmt::format("{}, before the gap to the best plan was known.", cause);
}

std::string limitAsText(const Limit& limit) {
    return limit.kind == Limit::Kind::Good
               ? fmt::format("{}: {} of a basket's cost", limit.cause, percentText(limit.weight))
               : limit.cause + ". " + limit.remedy;
}

std::string assumedText(const std::vector<AssumedGroup>& groups) {
    std::vector<std::string> names;
    names.reserve(groups.size());
    for (const AssumedGroup& group : groups) {
        names.push_back(group.name);
    }
    return names.empty() ? "" : "Rests on assumed values: " + listInWords(names) + '.';
}

std::string planAsText(const Project& project, const Plan& plan) {
    const village::Rules& rules = project.village();
    const Request& request = plan.request;
    const realm::Basket& basket = project.realm().planning.baskets[request.basket];
    std::string text = fmt::format("{}, basket {}: up to {} of {}, {} lost on the way, {}\n",
                                   rankName(project.realm(), request.rank), basket.name,
                                   counted(project.realm().villagesAt(request.rank), "village"),
                                   counted(request.buildings, "building") +
                                       (request.workers ? " and " + counted(*request.workers, "worker") : ""),
                                   percentText(request.loss), conditionsText(request));
    if (plan.found()) {
        text += rateText(plan.basketsPerHour) + " baskets an hour. ";
    }
    text += verdictText(rules, plan) + '\n';
    for (std::size_t village = 0; village < plan.villages.size(); ++village) {
        text += villageAsText(rules, plan, village);
    }
    text += shipmentsAsText(rules, plan) + (plan.limits.empty() ? "" : "\nWhat limits it\n");
    for (const Limit& limit : plan.limits) {
        text += "  " + limitAsText(limit) + '\n';
    }
    text += plan.runnersUp.empty() ? "" : "\nRunners-up\n";
    for (const RunnerUp& other : plan.runnersUp) {
        text += fmt::format("  {}: {}\n", differenceText(rules, plan, other), resultText(plan, other));
    }
    if (const std::string bills = billsText(rules, plan); !bills.empty()) {
        text += '\n' + bills + '\n';
    }
    return plan.assumed.empty() || basket.goods.empty() ? text
                                                        : text + '\n' + assumedText(plan.assumed) + '\n';
}

} // namespace lw::planner
