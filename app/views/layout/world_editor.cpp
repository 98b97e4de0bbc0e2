#include "app/views/layout/world_editor.h"

#include "app/paint/qt_values.h"
#include "app/ui/annotate/annotation_keeper.h"
#include "core/project/worlds.h"

namespace lw::app {

WorldEditor::WorldEditor(Workspace& workspace, std::string kind)
    : workspace_(workspace), kind_(std::move(kind)) {
    const auto forget = [this] {
        editing_.reset();
        fresh_.reset();
        flags_.reset();
    };
    connect(&workspace_, &Workspace::inputsChanged, this, forget);
    connect(&workspace_, &Workspace::mapChanged, this, [this, forget] {
        forget();
        emit changed();
    });
}

const WorldEditing& WorldEditor::editing() const {
    if (!editing_) {
        editing_ = worldEditingOf(workspace_.project(), kind_);
    }
    return *editing_;
}

const EditedWorld& WorldEditor::world() const {
    if (edited() == nullptr && !fresh_) {
        fresh_ = newWorld(workspace_.project(), workspace_.map().map(), workspace_.subject().file.get());
    }
    return edited() != nullptr ? *edited() : *fresh_;
}

const std::vector<Flag>& WorldEditor::flags() const {
    if (!flags_) {
        flags_ = edited() != nullptr ? editing().flags(*edited()) : std::vector<Flag>();
    }
    return *flags_;
}

void WorldEditor::store(const QString& description, const EditedWorld& world, Gesture gesture) {
    Edits edits = worldEdits(workspace_.project(), world);
    const JsonPath path = JsonPath(worldsKey) / world.id;
    if (const auto shown = AnnotationKeeper(workspace_).shown();
        shown && workspace_.project().find(path) == nullptr) {
        std::ranges::copy(editsToCopyAnnotations(workspace_.project(), *shown, path),
                          std::back_inserter(edits));
    }
    const Result<void> stored = workspace_.document().apply(description, edits, gesture).and_then([&] {
        return edited() != nullptr && edited()->id == world.id ? Result<void>()
                                                               : workspace_.openWorld(world.id);
    });
    emit remarked(qt(problemsOf(stored)));
}

bool WorldEditor::showStroke(const QString& description, const std::optional<PaintChoice>& choice,
                             const Stroke& stroke, Gesture gesture) {
    EditedWorld world = beforeStroke_;
    if (choice) {
        editing().paint(world, *choice, stroke);
    } else {
        editing().restore(world, stroke.tiles);
    }
    if (world.now == beforeStroke_.now) {
        return false;
    }
    store(description, world, gesture);
    return true;
}

} // namespace lw::app
