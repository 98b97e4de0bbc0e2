#include "core/project/founding.h"

#include "core/base/ids.h"
#include "core/economy/production.h"

#include <nlohmann/json.hpp>

namespace lw {
namespace {

Founding readFounding(const Reader& in, const Project& project) {
    const village::Rules& rules = project.village();
    Founding founding{std::vector<double>(rules.goods.size()), !in.present() || !in["stock"].present()};
    if (founding.stockAssumed) {
        for (const village::Building& building : rules.buildings) {
            for (const village::Ingredient& cost : building.costs.build) {
                // What nothing makes, such as money, must last for the whole village.
                const int times =
                    economy::makerOf(rules, cost.good) != nullptr ? 1 : project.realm().planning.buildings;
                founding.stock[cost.good] = std::max(founding.stock[cost.good],
                                                     std::min(times * cost.amount, village::costRange.max));
            }
        }
    } else {
        for (const auto& [good, amount] :
             village::readAmounts(in["stock"], idsOf(rules.goods), village::costRange)) {
            founding.stock[good] = amount;
        }
    }
    if (in.present() && in["order"].present()) {
        founding.order.emplace();
        for (const Reader& item : in["order"].items({0, maxBuildOrder})) {
            founding.order->push_back(item.oneOf(idsOf(rules.buildings), "building").value_or(0));
        }
    }
    return founding;
}

/// A null value leaves the key out.
Edits foundingEdits(const Project& project, const char* key, Json value) {
    const Json* held = project.sections().section(foundingKey);
    Json section = held != nullptr && held->is_object() ? withoutAssumedMark(*held) : Json::object();
    if (value.is_null()) {
        section.erase(key);
    } else {
        section[key] = std::move(value);
    }
    if (!section.empty()) {
        return {Edit::setJson(JsonPath(foundingKey), std::move(section))};
    }
    return held != nullptr ? Edits{Edit::remove(JsonPath(foundingKey))} : Edits();
}

} // namespace

void checkFounding(const Reader& in, const Project& project) {
    readFounding(in, project);
    in.expectNoOtherKeys();
}

Founding foundingOf(const Project& project) {
    ReadLog log;
    return readFounding({project.sections().section(foundingKey), JsonPath(foundingKey), log}, project);
}

Edits stockEdits(const Project& project, const std::optional<std::vector<double>>& stock) {
    Json amounts = stock ? Json::object() : Json();
    for (village::GoodIndex good = 0; stock && good < stock->size(); ++good) {
        if ((*stock)[good] > 0) {
            amounts[project.village().goods[good].id] = jsonNumber((*stock)[good]);
        }
    }
    return foundingEdits(project, "stock", std::move(amounts));
}

Edits buildOrderEdits(const Project& project, const std::optional<std::vector<std::size_t>>& order) {
    Json ids = order ? Json::array() : Json();
    for (const std::size_t building : order.value_or(std::vector<std::size_t>())) {
        ids.push_back(project.village().buildings[building].id);
    }
    return foundingEdits(project, "order", std::move(ids));
}

} // namespace lw
