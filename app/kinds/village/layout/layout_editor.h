#pragma once

#include "app/document/workspace.h"
#include "core/project/annotated_maps.h"

namespace lw::app {

/// The layout that is being worked on: which one it is, its map, and the way to change it.
class LayoutEditor final : public QObject {
    Q_OBJECT

public:
    explicit LayoutEditor(Workspace& workspace, QObject* parent = nullptr);

    Workspace& workspace() const { return workspace_; }
    const village::Rules& rules() const { return workspace_.project().village(); }

    /// The chosen layout while its biome and seed are the workspace's, else the first that was built on
    /// them. Null on an untouched map.
    const village::Layout* layout() const;
    /// On an untouched map, the one that an edit would start.
    village::Layout layoutOrFresh() const;
    /// An untouched map is shown with the civic buildings that a layout on it would start with.
    const MapPainter& map() const;
    /// Goes to a layout's biome and seed; or with null, shows the present map untouched.
    void choose(const village::Layout* layout);

    /// One undo step. On an untouched map it starts a layout. A refusal is remarked on, and gives false.
    bool edit(const QString& description, const std::function<void(village::Layout&)>& change,
              Gesture gesture = Gesture::None);
    /// Adds or updates a layout, and goes to it.
    bool store(const QString& description, const village::Layout& layout, Gesture gesture = Gesture::None);
    /// Those that store() makes. A new layout takes the annotations in sight.
    Edits editsToKeep(const village::Layout& layout) const;
    /// The layout or, on an untouched map, the map's bookmark.
    AnnotatedMap annotated() const;
    /// Also those that a smaller map has left out of reach.
    void removeIdleBuildings();

signals:
    void changed();
    /// What the last action has to say, if anything.
    void remarked(const QString& remark);

private:
    void announce();

    Workspace& workspace_;
    std::string chosenId_;
    /// The biome and seed on which the untouched map was asked for.
    std::optional<std::pair<std::size_t, Seed>> untouched_;
    mutable std::optional<MapPainter> map_;
};

} // namespace lw::app
