#pragma once

#include "core/base/color.h"

#include <string>

namespace lw {

/// One thing that a layer's tile can be.
struct TileClass {
    std::string id;
    std::string name;
    Color color;
    /// Stands for it in text output.
    char symbol = '?';
    /// Overlays draw a coast between this and other classes.
    bool sea = false;
    /// A heading that it shares with others of its layer, such as "Luxury"; may be empty.
    std::string group;
    /// Which art draws a village's terrain. One that the painter doesn't have gives plain colour.
    std::string art;
    bool walkable = false;

    bool operator==(const TileClass&) const = default;
};

} // namespace lw
