#pragma once

#include "app/document/document.h"
#include "app/map_art/map_painter.h"
#include "core/map/world_editing.h"

namespace lw::app {

/// What the paint tool paints on: a village's layout, or a world.
class PaintSurface {
public:
    virtual ~PaintSurface() = default;

    virtual const MapPainter& painted() const = 0;
    /// At least one group, each with at least one swatch.
    virtual std::vector<SwatchGroup> palette() const = 0;
    /// The swatch that is chosen at first.
    virtual std::string firstSwatch() const { return {}; }
    /// Paint doesn't stick there, and a fill stops at it.
    virtual bool isProtected(Tile /*tile*/) const { return false; }

    virtual void beginStroke(Tile tile) = 0;
    /// Lays the whole stroke so far over the map as it was when it began. Without a choice it erases. False
    /// if it changes nothing.
    virtual bool showStroke(const QString& description, const std::optional<PaintChoice>& choice,
                            const Stroke& stroke, Gesture gesture) = 0;
};

} // namespace lw::app
