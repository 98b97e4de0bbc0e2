#pragma once

#include "app/kinds/village/layout/import/village_draft.h"
#include "app/ui/map/map_canvas.h"

namespace lw::app {

class Segments;

/// A draft's map: terrain where there is an answer, and the file's own pictures elsewhere.
class DraftPreview final : public QWidget, private CanvasTool {
public:
    /// `clicked` is given a position in the draft's meanings.
    DraftPreview(const VillageDraft& draft, std::function<void(std::size_t)> clicked,
                 QWidget* parent = nullptr);

    void showLayout(const village::Layout& layout);
    /// Dims all tiles but those of these meanings, if there are any.
    void lightUp(const std::vector<std::size_t>& meanings);

private:
    bool press(Tile /*tile*/) override { return false; }
    void drag(Tile /*tile*/) override {}
    void release(Tile /*tile*/) override {}
    void click(Tile tile) override { clicked_(draft_.meaningAt(tile)); }
    bool key(int key, Tile tile) override;
    void paintCursor(QPainter& painter, int tileSize, Tile tile) const override;

    void redraw();
    void paintFile(QPainter& painter, int tileSize, TileRect visible) const;

    const VillageDraft& draft_;
    std::function<void(std::size_t)> clicked_;
    Segments* mode_;
    MapCanvas* canvas_;
    std::optional<MapPainter> map_;
    std::vector<Tile> lit_;
};

} // namespace lw::app
