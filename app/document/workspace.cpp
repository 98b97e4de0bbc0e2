#include "app/document/workspace.h"

#include "app/charts/production_charts.h"
#include "core/base/ids.h"

#include <utility>

namespace lw::app {
namespace {

/// Follows an item by its id or, once that is renamed or gone, by its position.
template <class List>
void followItem(const List& list, std::size_t& index, std::string& id) {
    const auto* found = findById(list, id);
    index = found != nullptr ? found - list.data() : std::min(index, list.size() - 1);
    id = list[index].id;
}

} // namespace

Workspace::Workspace(QObject* parent) : QObject(parent), good_(mostTellingGood(project().village())) {
    followProject();
    connect(&document_, &Document::projectChanged, this, &Workspace::followProject);
    connect(&document_, &Document::savedProjectChanged, this, &Workspace::productionChanged);
}

Result<void> Workspace::setKind(std::string_view id) {
    return project().kind(id).map([this](const auto& kind) {
        kind_ = std::ranges::find(project().kinds(), kind) - project().kinds().begin();
        stage_ = StageIndex::Last;
        followProject();
    });
}

Result<void> Workspace::setVariant(std::string_view id) {
    return indexOfId(kind().variants(), id, "biome").map([this](std::size_t variant) {
        setVariant(variant);
    });
}

void Workspace::setVariant(std::size_t variant) {
    if (std::exchange(variant_, variant) != variant) {
        variantId_ = kind().variants()[variant].id;
        announceInputs();
    }
}

void Workspace::setSeed(Seed seed) {
    if (std::exchange(seed_, seed) != seed) {
        announceMap();
    }
}

void Workspace::setStage(StageIndex stage) {
    if (std::exchange(stage_, stage) != stage) {
        announceMap();
    }
}

void Workspace::setLook(const MapLook& look) {
    if (std::exchange(look_, look) != look) {
        emit mapChanged();
    }
}

void Workspace::setGood(village::GoodIndex good) {
    if (std::exchange(good_, good) != good) {
        goodId_ = project().village().goods[good].id;
        emit productionChanged();
    }
}

void Workspace::setConditions(const economy::Conditions& conditions) {
    if (conditions.modifiers != conditions_.modifiers) {
        modifierSet_.clear();
    }
    if (std::exchange(conditions_, conditions) != conditions) {
        emit productionChanged();
    }
}

void Workspace::setModifierSet(const std::string& id) {
    const village::ModifierSet* set = findById(project().village().modifierSets, id);
    modifierSet_ = set != nullptr ? id : "";
    conditions_.modifiers = set != nullptr ? set->modifiers : economy::Modifiers();
    emit productionChanged();
}

const Project& Workspace::baseline() const {
    return baseline_ == Baseline::Saved ? document_.savedProject() : otherBaseline_;
}

void Workspace::setBaseline(Baseline choice, const Project& other) {
    baseline_ = choice;
    otherBaseline_ = other;
    emit productionChanged();
}

std::shared_ptr<const Generator> Workspace::generator() const {
    if (!generator_) {
        generator_ = kind().generator(variant_);
    }
    return generator_;
}

const MapPainter& Workspace::map() const {
    if (!map_) {
        map_.emplace(generator()->generate(seed_, stage_));
    }
    return *map_;
}

void Workspace::followProject() {
    followItem(kind().variants(), variant_, variantId_);
    followItem(project().village().goods, good_, goodId_);
    if (const village::ModifierSet* set = findById(project().village().modifierSets, modifierSet_)) {
        conditions_.modifiers = set->modifiers;
    } else {
        modifierSet_.clear();
    }
    announceInputs();
}

void Workspace::announceInputs() {
    generator_.reset();
    map_.reset();
    emit inputsChanged();
    emit mapChanged();
    emit productionChanged();
}

void Workspace::announceMap() {
    map_.reset();
    emit mapChanged();
}

} // namespace lw::app
