// Uses all of the installed header. Later releases must build and run this file as it stands.
#include <landwright/landwright.h>

#include <algorithm>
#include <iostream>

namespace {

void printTerrain(const landwright::Map& map) {
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) {
            std::cout << map.at(x, y) << (x + 1 < map.width ? ',' : '\n');
        }
    }
}

void printRates(const landwright::Project& project) {
    const landwright::Rate mine = project.rate("iron_mine", "mountains");
    std::cout << "iron " << mine.output.at("iron") << '\n';
    for (const landwright::Factor& factor : mine.factors) {
        std::cout << "factor " << factor.name << ' ' << factor.value << '\n';
    }
    landwright::Conditions conditions;
    conditions.research = 2;
    std::cout << "researched " << project.rate("iron_mine", "neutral", conditions).output.at("iron") << '\n';
    std::cout << "swordsmith uses " << project.rate("swordsmith", "neutral").input.at("iron") << '\n';
    const landwright::Rate rig = project.rate("pitch_rig", "plains");
    std::cout << "pitch " << (rig.buildable ? "buildable" : rig.reason) << '\n';
}

void printWorld(const landwright::Map& world) {
    const auto site = std::find_if(world.markers.begin(), world.markers.end(),
                                   [](const landwright::Marker& marker) { return marker.type == "site"; });
    const landwright::Layer& terrain = world.layers.at("terrain");
    std::cout << "world " << world.width << 'x' << world.height
              << (world.grid == landwright::Grid::Square ? " squares" : " hexes")
              << (world.wraps ? " wrapping, " : ", ") << terrain.cells.size() << " cells\n";
    if (site != world.markers.end()) {
        std::cout << "site " << site->x << ' ' << site->y << ' ' << site->biome << ' '
                  << (site->seed == landwright::villageSeed(site->id) ? site->seed : 0) << '\n';
    }
}

} // namespace

int main(int argc, char** argv) {
    try {
        const landwright::Project project =
            argc > 1 ? landwright::Project::load(argv[1]) : landwright::Project::defaults();
        std::cout << project.biomes().size() << " biomes, first building " << project.buildings().front()
                  << '\n';
        printRates(project);
        printWorld(project.generate("classic", 7));
        printWorld(project.generate("hex", 7));
        printTerrain(project.generate("village", landwright::villageSeed("Ashford"), "fenland"));
        landwright::Project::parse("{}");
    } catch (const landwright::Error& error) {
        std::cout << "refused: " << error.what() << '\n';
    }
}
