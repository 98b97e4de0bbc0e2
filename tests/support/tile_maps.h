#pragma once

#include "core/base/result.h"

#include <QString>

// Small maps as Tiled and LDtk write them, and their readers as the fuzzer calls them.
namespace lw::test {

/// Sand and sea in 8-pixel tiles, with the sheet "shore.png": 0 is sand, 1 sea, 2 has three corners of sea,
/// 3 has two, and 4 is a shell in no terrain set.
QString shoreTileset();
/// 6x4, with the layers Ground and Litter. Its western half is tiles 1, 2 and 3, and a shell lies at 0, 0.
QString shoreMap(int firstGid = 1, const QString& tileset = R"(source="shore.tsx">)");
/// Two levels, each with an IntGrid layer over a layer of tiles.
QString ldtkProject();

Result<void> readVillageFile(std::string_view bytes);
Result<void> readTiledWorldFile(std::string_view bytes);
Result<void> readTilesetFile(std::string_view bytes);

std::vector<std::string> villageFiles();
std::vector<std::string> tiledMapFiles();
std::vector<std::string> tiledWorldFiles();
std::vector<std::string> tilesetFiles();
std::vector<std::string> ldtkFiles();

} // namespace lw::test
