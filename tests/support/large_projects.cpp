#include "tests/support/large_projects.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <random>

namespace lw::test {
namespace {

/// Of the new goods, one in so many is a food, and one in so many is wanted by each basket.
constexpr int goodsPerFood = 12;
constexpr int goodsPerWanted = 20;

class ProjectGrowth {
public:
    void addGood(int number) {
        const std::string id = fmt::format("good_{}", number);
        Json& village = root_["village"];
        village["goods"][id] = {
            {"name", fmt::format("Good {}", number)}, {"color", color()}, {"worth", between(1, 20)}};
        village["buildings"][fmt::format("works_{}", number)] = buildingFor(id, number);
        for (Json& biome : village["biomes"]) {
            biome["productivity"][id] = multiplier();
        }

        Json& planning = root_["realm"]["planning"];
        if (number % goodsPerFood == 0) {
            planning["foods"][id] = true;
        }
        int turn = 0;
        for (Json& basket : planning["baskets"]) {
            if (number % goodsPerWanted == 3 * ++turn) {
                basket["goods"][id] = between(4, 30);
            }
        }
    }

    void addBiome(int number) {
        const std::vector<village::Biome>& models = Project::defaults().village().biomes;
        Json biome = root_["village"]["biomes"][models[number % models.size()].id];
        biome["name"] = biome["short_name"] = fmt::format("Biome {}", number);
        biome["color"] = color();
        for (Json& share : biome["terrain"]) {
            share = std::round(share.get<double>() * between(60, 130) * 10) / 1000;
        }
        for (Json& each : biome["productivity"]) {
            each = multiplier();
        }
        biome["productivity"]["gold"] = 1;
        root_["village"]["biomes"][fmt::format("biome_{}", number)] = std::move(biome);
    }

    Project result() const { return Project::parse(root_.dump()).value(); }

private:
    /// The standard fixes the engine's numbers, but not a distribution's.
    int between(int least, int most) { return least + static_cast<int>(engine_() % (most - least + 1)); }
    bool oneIn(int count) { return between(1, count) == 1; }
    std::string color() { return fmt::format("#{:06x}", between(0, 0xffffff)); }
    double multiplier() { return oneIn(2) ? 1 : between(10, 38) / 20.0; }

    Json buildingFor(const std::string& good, int number) {
        Json building{{"name", fmt::format("Works {}", number)},
                      {"output", good},
                      {"amount", between(2, 4)},
                      {"cycle_seconds", 10 * between(9, 24)},
                      {"inputs", Json::object()},
                      {"boost", nullptr},
                      {"gains_from_meadow", false},
                      {"width", between(2, 4)},
                      {"height", between(2, 4)},
                      {"site", nullptr}};
        if (oneIn(2)) {
            for (int inputs = between(1, 2); inputs > 0; --inputs) {
                const std::string input = madeGood();
                building["inputs"][input] = between(1, 2);
            }
        } else if (oneIn(2)) {
            constexpr std::array terrains{"trees", "water", "stone", "iron", "meadow"};
            building["site"] = {{"count", Json::array({terrains.at(between(0, terrains.size() - 1))})},
                                {"within", between(1, 3)},
                                {"at_least", between(1, 3)}};
        } else {
            building["gains_from_meadow"] = oneIn(2);
        }
        if (oneIn(8)) {
            building["boost"] = {{"good", madeGood()}, {"amount", 1}, {"factor", 1.5}};
        }
        made_.push_back(good);
        return building;
    }

    std::string madeGood() { return made_[between(0, static_cast<int>(made_.size()) - 1)]; }

    Json root_ = Project::defaults().json();
    std::mt19937 engine_{1};
    /// What a new building may use, so that no recipes form a cycle.
    std::vector<std::string> made_{"wheat", "hops", "wood", "stone", "iron", "charcoal", "salt", "flour"};
};

} // namespace

Project largeProject(int biomes, int goods) {
    const village::Rules& defaults = Project::defaults().village();
    ProjectGrowth growth;
    for (int good = static_cast<int>(defaults.goods.size()); good < goods; ++good) {
        growth.addGood(good + 1);
    }
    for (int biome = static_cast<int>(defaults.biomes.size()); biome < biomes; ++biome) {
        growth.addBiome(biome + 1);
    }
    return growth.result();
}

} // namespace lw::test
