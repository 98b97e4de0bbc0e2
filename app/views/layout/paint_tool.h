#pragma once

#include "app/ui/map/map_canvas.h"
#include "app/views/layout/layout_editor.h"
#include "core/grid/bit_plane.h"

namespace lw::app {

/// Paints terrain over the generated map, outside the clearing. A stroke is one undo step.
class PaintTool final : public CanvasTool {
public:
    enum class Mode { Brush, Fill, Erase };

    struct Settings {
        Mode mode = Mode::Brush;
        /// An id, so that it outlasts changes to the list of terrains.
        std::string terrain;
        /// The brush and the eraser reach this far from the pointer's tile.
        int radius = 1;
    };

    explicit PaintTool(LayoutEditor& editor) : editor_(editor) {}

    Settings settings;

    bool press(Tile tile) override;
    void drag(Tile tile) override;
    void release(Tile /*tile*/) override {}
    void click(Tile /*tile*/) override {}
    bool key(int key, Tile tile) override;
    void paintCursor(QPainter& painter, int tileSize, Tile tile) const override;

private:
    village::Terrain chosenTerrain() const;
    BitPlane strokeTo(Tile tile) const;
    /// The tiles of the same terrain that join this one without crossing the clearing.
    BitPlane regionAt(Tile tile) const;
    void apply(const BitPlane& tiles);

    LayoutEditor& editor_;
    Gesture stroke_ = Gesture::None;
    Tile last_;
};

} // namespace lw::app
