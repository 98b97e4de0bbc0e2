#include "core/planner/words.h"

#include "core/base/text.h"
#include "core/planner/problem.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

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

std::string limitAsText(const Limit& limit) {
    return limit.kind == Limit::Kind::Good
               ? fmt::format("{}: {} of a basket's cost", limit.cause, percentText(limit.weight))
               : limit.cause + ". " + limit.remedy;
}

Json amountsAsJson(const village::Rules& rules, const std::vector<village::Ingredient>& amounts) {
    Json json = Json::object();
    for (const village::Ingredient& each : amounts) {
        json[rules.goods[each.good].id] = jsonNumber(each.amount);
    }
    return json;
}

Json villageAsJson(const village::Rules& rules, const Village& village) {
    Json json{{"biome", rules.biomes[village.place.biome].id}, {"pinned", village.pinned}};
    if (village.place.seed) {
        json.update({{"site", village.place.settlement}, {"seed", std::to_string(*village.place.seed)}});
    }
    for (const char* key : {"buildings", "working", "boosted", "capacity"}) {
        json[key] = Json::object();
    }
    for (const Works& works : village.works) {
        const std::string& id = rules.buildings[works.building].id;
        json["buildings"][id] = works.count;
        json["working"][id] = jsonNumber(works.working);
        json["capacity"][id] = works.capacity;
        if (works.boosted > 0) {
            json["boosted"][id] = jsonNumber(works.boosted);
        }
    }
    json["eats"] = amountsAsJson(rules, village.eats);
    json["workers"] = village.workers;
    json["upkeep"] = amountsAsJson(rules, village.upkeep);
    std::vector<village::Ingredient> byProducts;
    for (const Works& works : village.works) {
        addAmounts(byProducts, works.byProducts);
    }
    json["by_products"] = amountsAsJson(rules, byProducts);
    return json;
}

Json runnerUpAsJson(const village::Rules& rules, const Plan& plan, const RunnerUp& other) {
    Json json{{"villages", Json::array()},
              {"baskets_per_hour", jsonNumber(other.basketsPerHour)},
              {"proven", other.proven},
              {"change", differenceText(rules, plan, other)}};
    for (const Pin& place : other.villages) {
        json["villages"].push_back(rules.biomes[place.biome].id);
    }
    return json;
}

Json limitAsJson(const Limit& limit) {
    constexpr std::array kinds{"buildings", "capacity", "ground",  "food",
                               "loss",      "good",     "workers", "upkeep"};
    Json json{{"kind", kinds[static_cast<std::size_t>(limit.kind)]}};
    if (limit.village) {
        json.update({{"village", *limit.village}, {"building", limit.subject}});
    }
    if (limit.kind == Limit::Kind::Good) {
        json.update({{"good", limit.subject}, {"share", limit.weight}});
    } else {
        json["gain"] = limit.weight;
    }
    json["message"] = limitAsText(limit);
    return json;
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

std::string planAsJson(const Project& project, const Plan& plan) {
    constexpr std::array endings{"optimal",   "within_gap", "out_of_effort",
                                 "cancelled", "running",    "unstable"};
    const village::Rules& rules = project.village();
    const Request& request = plan.request;
    const realm::Basket& basket = project.realm().planning.baskets[request.basket];
    const bool bounded = std::isfinite(plan.bound);
    Json json{{"rank", request.rank},
              {"basket", basket.id},
              {"real_haul", request.realHaul},
              {"goods", amountsAsJson(rules, basket.goods)},
              {"max_villages", project.realm().villagesAt(request.rank)},
              {"max_buildings", request.buildings},
              {"max_workers", request.workers ? Json(*request.workers) : Json()},
              {"loss", jsonNumber(request.loss)},
              {"status", plan.obstacle ? "impossible" : endings[static_cast<std::size_t>(plan.ending)]},
              {"baskets_per_hour", jsonNumber(plan.basketsPerHour)},
              {"gap", bounded && (plan.found() || plan.obstacle) ? jsonNumber(plan.gap()) : Json()},
              {"bound", bounded ? jsonNumber(plan.bound) : Json()}};
    if (const auto& obstacle = plan.obstacle) {
        json["impossible"] = {{"good", obstacle->good ? Json(rules.goods[*obstacle->good].id) : Json()},
                              {"reason", obstacle->reason}};
    }
    for (const char* key : {"villages", "flows", "limits", "runners_up", "assumed"}) {
        json[key] = Json::array();
    }
    for (const Village& village : plan.villages) {
        json["villages"].push_back(villageAsJson(rules, village));
    }
    for (const Shipment& shipment : plan.shipments) {
        json["flows"].push_back({{"good", rules.goods[shipment.good].id},
                                 {"from", shipment.from},
                                 {"to", shipment.to},
                                 {"per_hour", jsonNumber(shipment.perHour)},
                                 {"arrives", jsonNumber(shipment.perHour * (1 - request.loss))}});
    }
    std::ranges::transform(plan.limits, std::back_inserter(json["limits"]), limitAsJson);
    for (const RunnerUp& other : plan.runnersUp) {
        json["runners_up"].push_back(runnerUpAsJson(rules, plan, other));
    }
    json["bills"] = amountsAsJson(rules, billsOf(rules, plan));
    for (const AssumedGroup& group : plan.assumed) {
        std::ranges::transform(group.paths, std::back_inserter(json["assumed"]), &JsonPath::text);
    }
    return formatJson(json);
}

} // namespace lw::planner
