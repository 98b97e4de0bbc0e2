#pragma once

#include "app/document/workspace.h"
#include "core/project/annotated_maps.h"

namespace lw::app {

/// Keeps the annotations of the workspace's map in the project: in its bookmark, or its edited world.
class AnnotationKeeper {
public:
    explicit AnnotationKeeper(Workspace& workspace) : workspace_(workspace) {}
    virtual ~AnnotationKeeper() = default;

    Workspace& workspace() const { return workspace_; }
    /// Nothing for a file that isn't in the project.
    virtual std::optional<AnnotatedMap> shown() const;

    /// As editsToAnnotate, in one undo step. Gives a sentence on what else it had to add, if anything.
    Result<QString> change(const QString& description, GridSize size, std::size_t index,
                           const std::optional<Annotation>& annotation, Gesture gesture);

protected:
    /// A layout or a world that must be added before the map in sight can be annotated.
    struct NewHome {
        Edits edits;
        AnnotatedMap map;
        QString remark;
    };

    virtual std::optional<NewHome> newHome() const;
    virtual Result<void> goTo(const std::string& layout) { return workspace_.openWorld(layout); }

private:
    Workspace& workspace_;
};

/// One undo step. It asks first if annotations would go with the bookmark, and a No is no failure.
Result<void> removeBookmark(Document& document, std::size_t index);

} // namespace lw::app
