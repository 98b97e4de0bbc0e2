#include "tests/core/reference_wonders.h"

#include <set>
#include <stdexcept>

namespace lw::test {

ReferenceWonders::ReferenceWonders(const PlainHexes& world, bool scriptedGibraltar)
    : world_(world), scriptedGibraltar_(scriptedGibraltar), starts_(world.markers("start")) {}

int ReferenceWonders::count(const std::vector<Tile>& tiles, std::string_view layer,
                            std::string_view id) const {
    return static_cast<int>(
        std::ranges::count_if(tiles, [&](Tile tile) { return world_.at(layer, tile) == id; }));
}

bool ReferenceWonders::passesGenericCheck(Tile tile) const {
    std::vector<Tile> seven = world_.around(tile);
    seven.push_back(tile);
    for (const Tile own : seven) {
        if (world_.number("river", own) == 1 || std::ranges::any_of(starts_, [&](const Marker& start) {
                return world_.distance(start.tile, own) <= 4;
            })) {
            return false;
        }
    }
    return seven.size() == 7 && count(seven, "terrain", "lake") + count(seven, "terrain", "snow") +
                                        count(seven, "feature", "ice") ==
                                    0;
}

bool ReferenceWonders::isOnMainland(Tile tile) {
    if (!mainland_) {
        const GridSize size = world_.map().size;
        std::vector<char> seen(size.area());
        std::vector<Tile> land;
        std::vector<Tile> ocean;
        forEachTile(size, [&](Tile first) {
            if (seen[size.indexOf(first)] == 0) {
                const std::vector<Tile> body = world_.bodyAt(first);
                for (const Tile own : body) {
                    seen[size.indexOf(own)] = 1;
                }
                std::vector<Tile>& biggest = world_.isWater(first) ? ocean : land;
                biggest = body.size() > biggest.size() ? body : biggest;
            }
        });
        mainland_ = 4 * std::ssize(ocean) > size.area() ? land : std::vector<Tile>();
    }
    return std::ranges::find(*mainland_, tile) != mainland_->end();
}

bool ReferenceWonders::suitsReef(Tile tile) const {
    const Tile southEast = world_.around(tile)[1];
    std::set<Tile> ring;
    for (const Tile own : {tile, southEast}) {
        const std::vector<Tile> six = world_.around(own);
        ring.insert(six.begin(), six.end());
    }
    ring.erase(tile);
    ring.erase(southEast);
    const std::vector<Tile> eight(ring.begin(), ring.end());
    const int coast = count(eight, "terrain", "coast");
    return coast + count(eight, "terrain", "ocean") == 8 && count(eight, "feature", "ice") == 0 && coast >= 4;
}

bool ReferenceWonders::suitsGibraltar(Tile tile) const {
    const std::vector<Tile> six = world_.around(tile);
    const auto those = [&](auto test) { return std::ranges::count_if(six, test); };
    if (!world_.isWater(tile) && those([this](Tile own) { return world_.isSea(own); }) == 0) {
        return false;
    }
    if (scriptedGibraltar_) {
        return those([this](Tile own) { return !world_.isWater(own); }) == 1 &&
               those([this](Tile own) {
                   return world_.at("terrain", own) == "coast" && world_.at("feature", own).empty();
               }) >= 3;
    }
    return count(six, "terrain", "coast") >= 3 && count(six, "feature", "jungle") >= 1 &&
           count(six, "elevation", "hill") >= 1 && count(six, "terrain", "desert") == 0 &&
           count(six, "elevation", "mountain") <= 2 && count(six, "terrain", "plains") <= 2;
}

bool ReferenceWonders::allows(std::string_view wonder, Tile tile) {
    if (!passesGenericCheck(tile)) {
        return false;
    }
    const std::vector<Tile> six = world_.around(tile);
    if (wonder == "great_barrier_reef") {
        return suitsReef(tile);
    }
    if (wonder == "rock_of_gibraltar") {
        return suitsGibraltar(tile);
    }
    if (wonder == "krakatoa") {
        return world_.isWater(tile) &&
               std::ranges::all_of(six, [this](Tile own) { return world_.isWater(own); });
    }
    const std::string_view terrain = world_.at("terrain", tile);
    const bool green = terrain == "grass" || terrain == "plains";
    const int marshes = count(six, "feature", "marsh");
    if (wonder == "sri_pada") {
        return green && count(six, "terrain", "desert") + count(six, "terrain", "tundra") + marshes == 0 &&
               !isOnMainland(tile);
    }
    if (world_.isWater(tile) || std::ranges::any_of(six, [this](Tile own) { return world_.isSea(own); })) {
        return false;
    }
    std::vector<Tile> seven = six;
    seven.push_back(tile);
    const int mountains = count(seven, "elevation", "mountain");
    const int hills = count(seven, "elevation", "hill");
    if (wonder == "barringer_crater") {
        return (terrain == "desert" || terrain == "tundra") && count(six, "terrain", "grass") == 0 &&
               mountains <= 2 && hills + mountains <= 4;
    }
    if (wonder == "mt_fuji") {
        return world_.at("elevation", tile) == "flat" && (terrain == "grass" || terrain == "plains") &&
               count(six, "terrain", "desert") + count(six, "terrain", "tundra") +
                       count(six, "feature", "marsh") + mountains ==
                   0 &&
               hills <= 2 && !isOnMainland(tile);
    }
    if (wonder == "old_faithful") {
        return count(seven, "terrain", "desert") <= 3 && count(seven, "terrain", "tundra") <= 3 &&
               mountains <= 5 && (mountains >= 1 || hills >= 4);
    }
    if (wonder == "grand_mesa") {
        return count(seven, "terrain", "grass") == 0 && mountains <= 2 && hills >= 2;
    }
    const bool dry = terrain == "desert" || terrain == "plains";
    const int peaksAround = count(six, "elevation", "mountain");
    const int hillsAround = count(six, "elevation", "hill");
    if (wonder == "mt_sinai" || wonder == "uluru") {
        return dry && count(six, "terrain", "grass") + count(six, "terrain", "tundra") + marshes == 0 &&
               count(six, "terrain", wonder == "uluru" ? "plains" : "desert") >= 3;
    }
    if (wonder == "mt_kailash") {
        return green && marshes == 0 && count(six, "terrain", "desert") <= 1 &&
               peaksAround + hillsAround >= 4;
    }
    if (wonder == "mt_kilimanjaro") {
        return green && hillsAround >= 2 && peaksAround <= 2;
    }
    if (wonder == "king_solomons_mines") {
        return dry && peaksAround <= 2;
    }
    if (wonder == "lake_victoria") {
        return terrain == "plains";
    }
    if (wonder != "cerro_de_potosi" && wonder != "el_dorado" && wonder != "fountain_of_youth") {
        throw std::invalid_argument("No such wonder");
    }
    return true;
}

} // namespace lw::test
