#pragma once

#include "app/document/workspace.h"
#include "app/ui/layout/paint_surface.h"

namespace lw::app {

/// The world that is being worked on, and the way to change it. It may be used only while its kind is in
/// sight.
class WorldEditor final : public QObject, public PaintSurface {
    Q_OBJECT

public:
    WorldEditor(Workspace& workspace, std::string kind);

    Workspace& workspace() const { return workspace_; }
    const std::string& kind() const { return kind_; }
    const WorldEditing& editing() const;
    /// Null on an untouched map.
    const EditedWorld* edited() const { return editedWorldIn(workspace_.subject().file.get()); }
    /// On an untouched map, the one that an edit would start.
    const EditedWorld& world() const;
    const std::vector<Flag>& flags() const;

    /// Adds or updates a world as one undo step, and goes to it. A new one takes the annotations in sight. A
    /// refusal is remarked on.
    void store(const QString& description, const EditedWorld& world, Gesture gesture = Gesture::None);

    const MapPainter& painted() const override { return workspace_.map(); }
    std::vector<SwatchGroup> palette() const override { return editing().palette(); }
    void beginStroke(Tile /*tile*/) override { beforeStroke_ = world(); }
    bool showStroke(const QString& description, const std::optional<PaintChoice>& choice,
                    const Stroke& stroke, Gesture gesture) override;

signals:
    void changed();
    /// What the last action has to say, if anything.
    void remarked(const QString& remark);

private:
    Workspace& workspace_;
    std::string kind_;
    EditedWorld beforeStroke_;
    mutable std::unique_ptr<WorldEditing> editing_;
    mutable std::optional<EditedWorld> fresh_;
    mutable std::optional<std::vector<Flag>> flags_;
};

} // namespace lw::app
