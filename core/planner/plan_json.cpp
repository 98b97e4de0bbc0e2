#include "core/planner/problem.h"
#include "core/planner/words.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace lw::planner {
namespace {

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

std::string planAsJson(const Project& project, const Plan& plan) {
    constexpr std::array endings{"optimal", "within_gap", "out_of_effort", "cancelled",
                                 "running", "unstable",   "steadied"};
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
