#include "app/kinds/village/layout/layout_editor.h"

#include "app/document/glance.h"
#include "app/paint/qt_values.h"
#include "core/base/ids.h"
#include "core/kinds/village/layout/layout_map.h"
#include "core/kinds/village/village_kind.h"
#include "core/project/layouts.h"

#include <fmt/format.h>

namespace lw::app {

LayoutEditor::LayoutEditor(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    connect(&workspace_, &Workspace::mapChanged, this, &LayoutEditor::announce);
    connect(&workspace_, &Workspace::productionChanged, this, &LayoutEditor::changed);
}

const village::Layout* LayoutEditor::layout() const {
    const std::pair place{workspace_.variant(), workspace_.seed()};
    const village::Layout* first = nullptr;
    for (const village::Layout& layout : rules().layouts) {
        if (std::pair{layout.biome, layout.seed} == place) {
            if (layout.id == chosenId_) {
                return &layout;
            }
            first = first == nullptr && !layout.imported ? &layout : first;
        }
    }
    return untouched_ == place ? nullptr : first;
}

const MapPainter& LayoutEditor::map() const {
    if (!map_) {
        const Glance glance;
        map_.emplace(layoutMap(workspace_.project(), layoutOrFresh()));
    }
    return *map_;
}

void LayoutEditor::choose(const village::Layout* layout) {
    untouched_.reset();
    chosenId_ = layout != nullptr ? layout->id : "";
    if (layout != nullptr) {
        workspace_.setVariant(layout->biome);
        workspace_.setSeed(layout->seed);
    } else {
        untouched_ = {workspace_.variant(), workspace_.seed()};
    }
    announce();
}

bool LayoutEditor::edit(const QString& description, const std::function<void(village::Layout&)>& change,
                        Gesture gesture) {
    village::Layout edited = layoutOrFresh();
    change(edited);
    return store(description, edited, gesture);
}

bool LayoutEditor::store(const QString& description, const village::Layout& layout, Gesture gesture) {
    const Edits edits = editsToKeep(layout);
    const std::string previous = std::exchange(chosenId_, layout.id);
    const Result<void> stored = workspace_.document().apply(description, edits, gesture);
    if (!stored) {
        chosenId_ = previous;
    } else if (this->layout() == nullptr || this->layout()->id != layout.id) {
        choose(findById(rules().layouts, layout.id));
    }
    emit remarked(qt(problemsOf(stored)));
    return stored.has_value();
}

Edits LayoutEditor::editsToKeep(const village::Layout& layout) const {
    Edits edits = village::layoutEdits(rules(), layout);
    if (findById(rules().layouts, layout.id) == nullptr) {
        std::ranges::copy(editsToCopyAnnotations(workspace_.project(), annotated(), layoutPath(layout)),
                          std::back_inserter(edits));
    }
    return edits;
}

AnnotatedMap LayoutEditor::annotated() const {
    return {{std::string(village::kindId), rules().biomes[workspace_.variant()].id},
            workspace_.seed(),
            layout() != nullptr ? std::optional(layout()->id) : std::nullopt};
}

void LayoutEditor::removeIdleBuildings() {
    std::vector<village::PlacedBuilding> working;
    for (const Marker& building : village::buildingsOn(map().map())) {
        if (building.problem.empty()) {
            working.push_back({building.id, building.tile});
        }
    }
    edit("Remove Idle Buildings", [&](village::Layout& edited) { edited.buildings = working; });
}

village::Layout LayoutEditor::layoutOrFresh() const {
    if (const village::Layout* current = layout()) {
        return *current;
    }
    const village::Biome& biome = rules().biomes[workspace_.variant()];
    return newLayout(workspace_.project(), fmt::format("{} {}", biome.shortName, workspace_.seed()),
                     workspace_.variant(), workspace_.seed());
}

void LayoutEditor::announce() {
    map_.reset();
    emit changed();
}

} // namespace lw::app
