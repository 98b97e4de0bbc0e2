#pragma once

#include "core/io/maps/tileset.h"

#include <QString>

// Tilesets of grass (1) and water (2), in which a tile's id tells where its water is.
namespace lw::test {

using SetTiles = std::map<int, io::TerrainSet::Places>;

/// The id's bits are the corners, clockwise from the north-east.
SetTiles cornerTiles();
/// The id's bits are the edges, clockwise from the north.
SetTiles edgeTiles();
/// The id's bits are edges and corners in turn, clockwise from the north. A corner has water only between two
/// edges that have.
SetTiles blobTiles();

constexpr int setTileSide = 12;
constexpr int setColumns = 16;

/// A .tsx with the sheet "land.png". `attributes` and `elements` are added to its root.
QString tilesetOf(const SetTiles& tiles, const QString& attributes = {}, const QString& elements = {});

/// Lays a map in the tileset's tiles, writes it for Tiled and opens that again.
Result<void> layTilesetFile(std::string_view bytes);
std::vector<std::string> terrainSetFiles();

} // namespace lw::test
