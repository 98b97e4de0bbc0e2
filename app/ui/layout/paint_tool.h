#pragma once

#include "app/ui/layout/live_edit.h"
#include "app/ui/layout/paint_surface.h"
#include "app/ui/map/map_canvas.h"

namespace lw::app {

/// Paints on any kind of map. A stroke shows as it is drawn and is one undo step; Escape takes it back. From
/// the keyboard, Enter paints, or marks the two ends of a line, a rectangle or a river.
class PaintTool final : public CanvasTool {
public:
    enum class Mode { Brush, Line, Rectangle, Fill, Erase };

    struct Settings {
        Mode mode = Mode::Brush;
        std::string group;
        Swatch swatch;
        /// The brush, the line and the eraser reach this far from the pointer's tile.
        int radius = 1;
    };

    PaintTool(Document& document, PaintSurface& surface) : document_(document), surface_(surface) {}

    Settings settings;

    bool isOnEdges() const { return settings.swatch.onEdges && settings.mode != Mode::Erase; }
    bool usesRadius() const {
        return settings.mode != Mode::Rectangle && settings.mode != Mode::Fill && !isOnEdges();
    }
    void finish() { drawing_.reset(); }

    bool pointWithin(QPointF offset) override;
    bool showsCatchment() const override { return false; }
    bool press(Tile tile) override;
    void drag(Tile position) override;
    void release(Tile /*position*/) override { finish(); }
    void click(Tile /*tile*/) override {}
    bool key(int key, Tile tile) override;
    void paintCursor(QPainter& painter, int tileSize, Tile tile) const override;

private:
    struct Drawing {
        LiveEdit edit;
        std::vector<Tile> path;
        std::vector<HexCorner> corners;
        bool byKeyboard = false;
    };

    Stroke strokeOf(const Drawing& drawing) const;
    std::vector<Tile> regionAt(Tile tile) const;
    void show();

    Document& document_;
    PaintSurface& surface_;
    std::optional<Drawing> drawing_;
    /// The side of the pointer's hex that begins at the nearest corner.
    HexSide corner_ = HexSide::East;
};

} // namespace lw::app
