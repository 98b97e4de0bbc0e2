#pragma once

#include "app/ui/layout/live_edit.h"
#include "app/ui/map/map_canvas.h"
#include "app/views/layout/world_editor.h"

namespace lw::app {

/// A drag moves a start, a wonder or the like, and the world follows as it goes. From the keyboard, Enter
/// picks up and puts down, and Delete removes.
class PieceTool final : public CanvasTool {
public:
    enum class Mode { Move, Add, Remove };

    explicit PieceTool(WorldEditor& editor) : editor_(editor) {}

    void choose(Mode mode, const Piece& piece);
    Mode mode() const { return mode_; }
    /// Where what is carried, or is to be added, would break no rule.
    std::optional<std::vector<Tile>> sites() const;

    bool press(Tile tile) override;
    void drag(Tile position) override;
    void release(Tile /*position*/) override { putDown(); }
    void click(Tile tile) override;
    bool key(int key, Tile tile) override;
    void paintCursor(QPainter& painter, int tileSize, Tile tile) const override;

private:
    struct Carried {
        LiveEdit edit;
        EditedWorld before;
        Marker piece;
        /// The pointer's first and latest positions.
        Tile grip;
        Tile reached;
        std::optional<std::vector<Tile>> sites;
        bool byKeyboard = false;
    };

    /// Signs are larger than small tiles, so one beside the tile counts too, unless something is being added.
    std::optional<Marker> pieceAt(Tile tile) const;
    void putDown();
    bool removeAt(Tile tile);

    WorldEditor& editor_;
    Mode mode_ = Mode::Move;
    Piece chosen_;
    std::optional<Carried> carried_;
};

} // namespace lw::app
