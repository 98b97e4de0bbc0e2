#include "app/cli/plan_arguments.h"

#include "core/base/ids.h"

namespace lw::app {

void PlanArguments::declare(Arguments& arguments) {
    arguments.integer("--buildings", buildings_, realm::villageBuildingsRange,
                      "For plans: the most buildings in a village (default: the project's)");
    arguments.flag("--real-haul", realHaul_,
                   "For plans: take haul and meadow from each building's best sites in each biome");
    arguments.integer("--workers", workers_, {0, realm::villageWorkersRange.max},
                      "For plans: the workers in a village, or 0 for no limit (default: the project's)");
    arguments.number("--loss", loss_, realm::lossRange,
                     "For plans: the share of moved goods that is lost, 0 to 1 (default: the project's)");
}

std::string PlanArguments::given() const {
    return realHaul_        ? "--real-haul"
           : buildings_ > 0 ? "--buildings"
           : workers_ >= 0  ? "--workers"
           : loss_ >= 0     ? "--loss"
                            : "";
}

planner::Request PlanArguments::resolve(const Project& project, const economy::Conditions& conditions) const {
    planner::Request request = planner::defaultRequest(project, 1);
    request.buildings = buildings_ > 0 ? buildings_ : request.buildings;
    request.loss = loss_ >= 0 ? loss_ : request.loss;
    if (workers_ >= 0) {
        request.workers = workers_ > 0 ? std::optional(workers_) : std::nullopt;
    }
    request.conditions = conditions;
    request.realHaul = realHaul_;
    request.conditions.period = economy::Period::Hour;
    return request;
}

Result<std::size_t> basketNamed(const std::vector<realm::Basket>& baskets, const std::string& name) {
    const auto named = std::ranges::find(baskets, lowerAscii(name),
                                         [](const realm::Basket& basket) { return lowerAscii(basket.name); });
    const bool byName = findById(baskets, name) == nullptr && named != baskets.end();
    const auto basket = indexOfId(baskets, byName ? named->id : name, "basket");
    return basket ? basket : failWithin("--basket", basket.error());
}

Result<std::vector<std::size_t>>
biomesNamed(const village::Rules& rules, const std::vector<std::string>& values, const std::string& option) {
    std::vector<std::size_t> biomes;
    for (const std::string& id : values.empty() ? values : split(join(values, ","), ',')) {
        const auto biome = indexOfId(rules.biomes, id, "biome");
        if (!biome) {
            return failWithin(option, biome.error());
        }
        biomes.push_back(*biome);
    }
    return biomes;
}

} // namespace lw::app
