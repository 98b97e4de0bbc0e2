#pragma once

#include "core/kinds/village/rules.h"

// A generated clearing is always open ground. That of a village from a file is whatever the file had there.
namespace lw::village {

TileRect importedClearing(const Rules& rules, GridSize map);

/// The tiles that paint can't change: the clearing, or none in a village from a file. `layout` may be null.
TileRect unpaintableArea(const Map& map, const Layout* layout);

/// Paints or erases one tile, and says whether that changed the layout. Paint never shows in a clearing, so
/// an imported one has the file's own tile replaced.
bool paintTile(Layout& layout, TileRect clearing, Tile tile, std::optional<Terrain> terrain);

/// Names what can't be walked on in an imported layout's clearing, if anything.
std::optional<std::string> clearingWarning(const Rules& rules, const Layout& layout);

/// Turns those tiles into open ground.
void clearCentre(const Rules& rules, Layout& layout);

} // namespace lw::village
