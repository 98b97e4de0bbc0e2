#include "tests/support/hex_maps.h"

#include "core/base/ids.h"
#include "tests/support/projects.h"

namespace lw::test {

Project hexProject(const std::vector<std::string>& settings) {
    std::vector<std::string> assignments = settings;
    for (std::string& assignment : assignments) {
        assignment.insert(0, "hex.generator.");
    }
    return projectWith(assignments);
}

StageIndex hexStage(std::string_view id) {
    return static_cast<StageIndex>(
        indexOfId(Project::defaults().kind("hex").value()->stages(), id, "stage").value());
}

Map hexMap(const Project& project, Seed seed, std::string_view stage) {
    return project.kind("hex").value()->generator(0)->generate(seed, hexStage(stage));
}

double hexMetric(const Project& project, const Map& map, std::string_view id) {
    const auto kind = project.kind("hex").value();
    return kind->measure(map)[indexOfId(kind->metrics(), id, "metric").value()];
}

std::string_view PlainHexes::at(std::string_view layer, Tile tile) const {
    const Layer& own = *findById(map_.layers, layer);
    const int cell = own.cells[map_.size.indexOf(tile)];
    return cell == Layer::none ? std::string_view() : own.classes.at(cell).id;
}

int PlainHexes::number(std::string_view layer, Tile tile) const {
    return findById(map_.layers, layer)->cells[map_.size.indexOf(tile)];
}

bool PlainHexes::isSea(Tile tile) const {
    return isWater(tile) && at("terrain", tile) != "lake";
}

bool PlainHexes::isWater(Tile tile) const {
    return map_.terrain().classes[map_.terrainAt(tile)].sea;
}

std::vector<Tile> PlainHexes::around(Tile tile) const {
    // Counted from the south, the odd rows sit east.
    const auto [x, y] = tile;
    const int west = (map_.size.height - 1 - y) % 2 == 1 ? x : x - 1;
    std::vector<Tile> tiles;
    for (const Tile place :
         {Tile{x + 1, y}, {west + 1, y + 1}, {west, y + 1}, {x - 1, y}, {west, y - 1}, {west + 1, y - 1}}) {
        if (const auto other = map_.tileAt(place)) {
            tiles.push_back(*other);
        }
    }
    return tiles;
}

int PlainHexes::distance(Tile from, Tile to) const {
    const auto axial = [this](Tile tile) {
        const int row = map_.size.height - 1 - tile.y;
        return Tile{tile.x - row / 2, row};
    };
    int least = map_.size.area();
    for (const int turn : {-map_.size.width, 0, map_.size.width}) {
        const Tile step = axial(to) - axial(from) + Tile{map_.wraps ? turn : 0, 0};
        least = std::min(least, (std::abs(step.x) + std::abs(step.y) + std::abs(step.x + step.y)) / 2);
    }
    return least;
}

std::vector<Tile> PlainHexes::bodyAt(Tile tile) const {
    std::vector<Tile> body{tile};
    std::vector<char> seen(map_.size.area());
    seen[map_.size.indexOf(tile)] = 1;
    for (std::size_t next = 0; next < body.size(); ++next) {
        for (const Tile other : around(body[next])) {
            if (seen[map_.size.indexOf(other)] == 0 && isWater(other) == isWater(tile)) {
                seen[map_.size.indexOf(other)] = 1;
                body.push_back(other);
            }
        }
    }
    return body;
}

std::vector<Marker> PlainHexes::markers(std::string_view type) const {
    std::vector<Marker> found = map_.markers;
    std::erase_if(found, [type](const Marker& marker) { return marker.type != type; });
    return found;
}

} // namespace lw::test
