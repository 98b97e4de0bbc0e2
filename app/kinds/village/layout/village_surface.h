#pragma once

#include "app/kinds/village/layout/layout_editor.h"
#include "app/ui/layout/paint_surface.h"

namespace lw::app {

/// Terrain painted over the generated map, outside the clearing.
class VillageSurface final : public PaintSurface {
public:
    explicit VillageSurface(LayoutEditor& editor) : editor_(editor) {}

    const MapPainter& painted() const override { return editor_.map(); }
    std::vector<SwatchGroup> palette() const override;
    std::string firstSwatch() const override;
    bool isProtected(Tile tile) const override;
    void beginStroke(Tile tile) override;
    bool showStroke(const QString& description, const std::optional<PaintChoice>& choice,
                    const Stroke& stroke, Gesture gesture) override;

private:
    LayoutEditor& editor_;
    village::Layout before_;
    bool begunInClearing_ = false;
};

} // namespace lw::app
