#include "app/ui/annotate/annotation_keeper.h"

#include "app/paint/qt_values.h"
#include "app/ui/widgets/result_widgets.h"
#include "core/base/text.h"
#include "core/project/bookmarks.h"
#include "core/project/worlds.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>
#include <fmt/format.h>

namespace lw::app {

std::optional<AnnotatedMap> AnnotationKeeper::shown() const {
    const MapFile* file = workspace_.subject().file.get();
    const EditedWorld* world = editedWorldIn(file);
    if (file != nullptr && world == nullptr) {
        return std::nullopt;
    }
    return AnnotatedMap{currentSource(workspace_), workspace_.seed(),
                        world != nullptr ? std::optional(world->id) : std::nullopt};
}

Result<QString> AnnotationKeeper::change(const QString& description, GridSize size, std::size_t index,
                                         const std::optional<Annotation>& annotation, Gesture gesture) {
    const std::optional<NewHome> home = newHome();
    const std::optional<AnnotatedMap> map = home ? home->map : shown();
    if (!map) {
        return fail("", "this kind of map can't be annotated while it comes from a file");
    }
    QString remark = home ? home->remark
                     : annotationOwner(workspace_.project(), *map)
                         ? ""
                         : "Bookmarked this map, to keep its annotations.";
    return (home ? workspace_.project().with(home->edits) : Result<Project>(workspace_.project()))
        .and_then([&](const Project& housed) {
            return housed.with(editsToAnnotate(housed, *map, size, index, annotation));
        })
        .and_then([&](const Project& annotated) {
            workspace_.document().replace(description, annotated, gesture);
            return home ? goTo(*map->layout) : Result<void>();
        })
        .map([&remark] { return remark; });
}

std::optional<AnnotationKeeper::NewHome> AnnotationKeeper::newHome() const {
    const Project& project = workspace_.project();
    if (shown() || !worldEditingOf(project, workspace_.kind().id())) {
        return std::nullopt;
    }
    const EditedWorld world = newWorld(project, workspace_.map().map(), workspace_.subject().file.get());
    return NewHome{worldEdits(project, world),
                   {currentSource(workspace_), world.seed, world.id},
                   qt(fmt::format("Added the world {}, to keep its annotations.", inQuotes(world.name)))};
}

Result<void> removeBookmark(Document& document, std::size_t index) {
    const Bookmark bookmark = document.project().bookmarks()[index];
    if (const auto count =
            std::ssize(annotationsOf(document.project(), {bookmark.source, bookmark.seed}, {}));
        count > 0) {
        QMessageBox box(
            QMessageBox::Question, "Landwright",
            qt(fmt::format("Remove the bookmark, and the map's {} with it?", counted(count, "annotation"))),
            QMessageBox::Cancel, QApplication::activeWindow());
        const QPushButton* remove = box.addButton("Remove", QMessageBox::DestructiveRole);
        const std::vector<Bookmark> asked(document.project().bookmarks().begin(),
                                          document.project().bookmarks().end());
        box.exec();
        // The file may have been changed from outside meanwhile.
        if (box.clickedButton() != remove || document.project().bookmarks() != asked) {
            return {};
        }
    }
    return document.apply("Remove bookmark", editsToRemoveBookmark(index));
}

} // namespace lw::app
