#pragma once

#include "app/kinds/village/layout/layout_editor.h"
#include "app/ui/map/map_canvas.h"

namespace lw::app {

/// A click on free ground places the chosen building, a drag moves one, and Delete removes one. From the
/// keyboard, Enter places, picks up and puts down.
class BuildTool final : public CanvasTool {
public:
    /// What the pointer would act on at a tile.
    struct Aim {
        Marker building;
        /// Whether it stands there already, rather than being about to.
        bool standing = false;
    };

    explicit BuildTool(LayoutEditor& editor) : editor_(editor) {}

    /// Empty for none.
    void setBuilding(std::string id) { building_ = std::move(id); }
    /// Makes a click remove instead.
    void setRemoving(bool removing) { removing_ = removing; }

    std::optional<Aim> aimAt(Tile tile) const;

    bool press(Tile tile) override;
    void drag(Tile /*tile*/) override {}
    void release(Tile tile) override;
    void click(Tile tile) override;
    bool key(int key, Tile tile) override;
    void paintCursor(QPainter& painter, int tileSize, Tile tile) const override;

private:
    struct Carried {
        /// A position among the layout's buildings.
        std::size_t index;
        /// The tile that it is held by, from its corner.
        Tile grip;
    };

    std::span<const Marker> buildings() const;
    std::optional<std::size_t> indexAt(Tile tile) const;
    /// The building that a placement would move: the one carried, or a civic one, of which there is one each.
    std::optional<std::size_t> movedIndex() const;
    void putDown(Tile tile);
    bool removeAt(Tile tile);

    LayoutEditor& editor_;
    std::string building_;
    bool removing_ = false;
    std::optional<Carried> carried_;
};

} // namespace lw::app
