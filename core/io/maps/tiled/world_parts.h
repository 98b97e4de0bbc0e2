#pragma once

#include <array>
#include <string_view>

// The names under which a Tiled map holds what a world has besides its layers of classes.
namespace lw::io {

constexpr const char* wrapsProperty = "wraps";

/// A tile's class lists the sides that a river runs along, as in "river_e_sw".
constexpr const char* riverLayerId = "rivers";
/// In the order of HexSide.
inline constexpr std::array<std::string_view, 6> riverSideIds{"e", "se", "sw", "w", "nw", "ne"};
/// An object on a tile whose river flows anticlockwise round it, along the side that is its id.
constexpr const char* anticlockwiseMarker = "anticlockwise";

constexpr const char* resourceLayerId = "resource";
constexpr const char* quantityLayerId = "quantity";
/// An object with a resource's id and "amount".
constexpr const char* quantityMarker = "quantity";

} // namespace lw::io
