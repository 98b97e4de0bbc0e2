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

} // namespace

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
