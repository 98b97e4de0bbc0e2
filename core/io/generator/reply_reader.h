#pragma once

#include "core/base/json.h"
#include "core/kinds/village/terrain.h"

#include <unordered_map>

namespace lw::io {

/// Whether each has the form ID=TERRAIN, with a terrain that exists.
Result<void> checkTileAssignments(const std::vector<std::string>& assignments,
                                  const village::Terrains& terrains);

/// Reads the answers of the game's generator, {"tiles": ROWS} or {"error": WHY}, and remembers what its ids
/// mean.
class ReplyReader {
public:
    /// `assignments` are as for assignMeanings().
    ReplyReader(village::Terrains terrains, std::vector<std::string> assignments)
        : terrains_(std::move(terrains)), assignments_(std::move(assignments)) {}

    /// Whether ids mean the same under these terrains.
    bool suits(const village::Terrains& terrains) const;

    /// The tiles of a map with `size` of them a side. An error's message goes on from "the program".
    Result<std::vector<Layer::Cell>> read(std::string_view line, int size);

private:
    /// For a sound answer with no other key, at many times the speed of a JSON parser. It decides no error.
    bool readPlain(std::string_view line, int size, std::vector<Layer::Cell>& cells);
    Result<std::vector<Layer::Cell>> readJson(std::string_view line, int size);
    /// `token` is a tile as JSON.
    Result<Layer::Cell> meaningOf(std::string_view token);

    village::Terrains terrains_;
    std::vector<std::string> assignments_;
    std::unordered_map<std::string, Layer::Cell> known_;
};

} // namespace lw::io
