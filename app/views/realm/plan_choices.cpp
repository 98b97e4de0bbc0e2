#include "app/views/realm/plan_choices.h"

#include "core/base/ids.h"

namespace lw::app {
namespace {

/// The id that an entry has now; empty if it is gone. A rename leaves every entry in its position.
template <class List>
std::string idNow(const std::string& id, const List& before, const List& now) {
    if (findById(now, id) != nullptr) {
        return id;
    }
    const auto index = indexOfId(before, id, "entry");
    return index && before.size() == now.size() && findById(before, now[*index].id) == nullptr
               ? now[*index].id
               : "";
}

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
    conditions.boosted = false;
    request.conditions = conditions;
    for (const PinChoice& pin : pins) {
        if (const auto biome = indexOfId(biomes, pin.biome, "biome")) {
            request.pins.push_back(
                {*biome, pin.settlement.empty() ? std::nullopt : std::optional(fnv1a(pin.settlement)),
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
    question.rank = static_cast<int>(numberIn(recipe, "--rank", realm::rankRange).value_or(question.rank));
    if (const auto buildings = numberIn(recipe, "--buildings", realm::villageBuildingsRange)) {
        question.buildings = static_cast<int>(*buildings);
    }
    for (const std::string& pin : recipe.given("--pin")) {
        const std::vector<std::string> parts = split(pin, ':');
        question.pins.push_back({parts.front(), parts.size() > 1 ? parts.back() : ""});
    }
    return question;
}

PlanChoices::PlanChoices(Workspace& workspace, QObject* parent)
    : QObject(parent), workspace_(workspace), known_(workspace.project()) {
    connect(&workspace, &Workspace::productionChanged, this, &PlanChoices::followProject);
}

planner::Request PlanChoices::request() const {
    return question_.requestFor(workspace_.project(), workspace_.conditions());
}

void PlanChoices::change(const std::function<void(PlanQuestion&)>& edit) {
    edit(question_);
    followProject();
}

void PlanChoices::setPinned(const PinChoice& pin, bool pinned) {
    change([&](PlanQuestion& question) {
        if (pinned) {
            question.pins.push_back(pin);
        } else if (const auto found = std::ranges::find(question.pins, pin); found != question.pins.end()) {
            question.pins.erase(found);
        }
    });
}

void PlanChoices::followProject() {
    const Project before = std::exchange(known_, workspace_.project());
    for (PinChoice& pin : question_.pins) {
        pin.biome = idNow(pin.biome, before.village().biomes, known_.village().biomes);
    }
    for (std::string& biome : question_.without) {
        biome = idNow(biome, before.village().biomes, known_.village().biomes);
    }
    std::erase_if(question_.pins, [](const PinChoice& pin) { return pin.biome.empty(); });
    std::erase(question_.without, "");
    question_.basket =
        idNow(question_.basket, before.realm().planning.baskets, known_.realm().planning.baskets);
    emit changed();
}

} // namespace lw::app
