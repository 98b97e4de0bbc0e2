#include "app/publish/plan_question.h"

#include "core/base/ids.h"
#include "core/kinds/village/game_generator.h"

namespace lw::app {

namespace {

std::optional<double> numberIn(const io::Recipe& recipe, std::string_view option, NumberRange range) {
    const auto number = parseNumber(join(recipe.given(option), " "));
    return number && range.contains(*number) ? number : std::nullopt;
}

} // namespace

planner::Request PlanQuestion::requestFor(const Project& project, economy::Conditions conditions) const {
    const std::vector<village::Biome>& biomes = project.village().biomes;
    planner::Request request = planner::defaultRequest(project, rank);
    request.basket = indexOfId(project.realm().planning.baskets, basket, "basket").value_or(0);
    request.buildings = buildings.value_or(request.buildings);
    request.loss = loss.value_or(request.loss);
    if (workers) {
        request.workers = *workers > 0 ? workers : std::nullopt;
    }
    conditions.boosted = false;
    conditions.period = economy::Period::Hour;
    request.conditions = conditions;
    request.realHaul = realHaul;
    for (const PinChoice& pin : pins) {
        if (const auto biome = indexOfId(biomes, pin.biome, "biome")) {
            request.pins.push_back({*biome,
                                    pin.settlement.empty() ? std::nullopt
                                                           : std::optional(village::seedOfVillage(
                                                                 project.village(), pin.settlement)),
                                    pin.settlement});
        }
    }
    for (const std::string& id : without) {
        if (const auto biome = indexOfId(biomes, id, "biome")) {
            request.without.push_back(*biome);
        }
    }
    return request;
}

PlanQuestion questionIn(const io::Recipe& recipe) {
    PlanQuestion question{.basket = join(recipe.given("--basket"), " "),
                          .loss = numberIn(recipe, "--loss", realm::lossRange),
                          .without = recipe.given("--without")};
    question.realHaul = !recipe.given("--real-haul").empty();
    question.rank = static_cast<int>(numberIn(recipe, "--rank", realm::rankRange).value_or(question.rank));
    if (const auto buildings = numberIn(recipe, "--buildings", realm::villageBuildingsRange)) {
        question.buildings = static_cast<int>(*buildings);
    }
    if (const auto workers = numberIn(recipe, "--workers", {0, realm::villageWorkersRange.max})) {
        question.workers = static_cast<int>(*workers);
    }
    for (const std::string& pin : recipe.given("--pin")) {
        const std::vector<std::string> parts = split(pin, ':');
        question.pins.push_back({parts.front(), parts.size() > 1 ? parts.back() : ""});
    }
    return question;
}

} // namespace lw::app
