#pragma once

#include "core/project/project.h"

namespace lw::test {

inline const std::vector<std::string> hexSizeIds{"duel", "tiny", "small", "standard", "large", "huge"};
inline const std::vector<std::string> hexTypeIds{"plates", "continents", "pangaea", "archipelago",
                                                 "mirrored"};

/// The default project with overrides of the hex generator's settings, such as "size=duel".
Project hexProject(const std::vector<std::string>& settings);

StageIndex hexStage(std::string_view id);

Map hexMap(const Project& project, Seed seed, std::string_view stage = "top_up");

double hexMetric(const Project& project, const Map& map, std::string_view id);

/// Reads a hex map by ids alone, with geometry that shares nothing with the generator's.
class PlainHexes {
public:
    explicit PlainHexes(Map map) : map_(std::move(map)) {}

    const Map& map() const { return map_; }

    /// Empty for an empty cell.
    std::string_view at(std::string_view layer, Tile tile) const;
    int number(std::string_view layer, Tile tile) const;
    bool isSea(Tile tile) const;
    bool isWater(Tile tile) const;
    /// Clockwise from east, without those off the map.
    std::vector<Tile> around(Tile tile) const;
    int distance(Tile from, Tile to) const;
    /// The land or the water that is joined to a tile.
    std::vector<Tile> bodyAt(Tile tile) const;
    std::vector<Marker> markers(std::string_view type) const;

private:
    Map map_;
};

} // namespace lw::test
