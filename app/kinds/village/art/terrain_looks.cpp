#include "app/kinds/village/art/terrain_looks.h"

#include "core/base/ids.h"

namespace lw::app {
namespace {

using enum Strewing::Place;

/// Dark enough that pale rocks show on any ground.
std::vector<Tier> screeOf(QRgb color) {
    return {{0, 2, {{0.36, color, 0.26}, {-0.04, color, 0.5}}, 0.42}};
}

std::vector<TerrainLook> landLooks() {
    return {
        {"plain",
         "Plain colour",
         {0x808080},
         Stratum::Cover,
         {{0, 3, {{0.4, 0x808080, 0.25}, {0.22, 0x808080, 0.55}, {0.04, 0x808080, 0.88}}}}},
        {"grass",
         "Grass",
         {0x9CC075},
         Stratum::Ground,
         {{0, 2, {{0.14, 0x8FBA5A, 0.85}}}},
         {{{"tuft_2", "tuft_1", "tuft_3"}, 24, 1.2, 0.45, 8}}},
        {"meadow",
         "Meadow",
         {0xF1EA96},
         Stratum::Cover,
         {{0, 2, {{0.1, 0xEEF09C, 0.58}}, 0.24}},
         {{{"flowers_2", "flowers_1", "flowers_3", "tuft_2"}, 44, 1.2, 0.45, 8}},
         2},
        {"scrub",
         "Scrub",
         {0x8A8F52},
         Stratum::Wood,
         {{0, 2, {{0.1, 0x8A8F52, 0.26}}}},
         {{{"bush_1", "bush_2", "bush_3"}, 72, 1.4, 0.36, 4}, {{"dry_tuft"}, 100, 1, 0.2, 8}},
         1.6},
        {"sand",
         "Sand",
         {0xE6D6A0},
         Stratum::Cover,
         {{0, 3, {{0.44, 0xE0CE94, 0.45}, {0.2, 0xE8D8A2}}, 0.16}},
         {{{"dune_1", "dune_2", "dune_3"}, 72, 5, 0.5, 2, Inland},
          {{"ripples_1", "ripples_2", "grains"}, 30, 1.15, 0.3, 8}},
         1.5,
         Stratum::Wood},
        {"snow",
         "Snow",
         {0xF2F6FA},
         Stratum::Cover,
         {{0, 2, {{0.28, 0xCFDCEB, 0.8}, {0.12, 0xF1F5FA}}, 0.22}},
         {{{"drift_1", "drift_2"}, 40, 2.7, 0.45, 4, Inland},
          {{"snow_1", "snow_1", "snow_2"}, 17, 1, 0.3, 8}},
         1.8,
         Stratum::Wood},
    };
}

std::vector<TerrainLook> woodLooks() {
    return {
        {"trees",
         "Trees",
         {0x23603F},
         Stratum::Wood,
         {{0, 2, {{0.08, 0x1F5030, 0.5}}, 0.24}},
         standOf({"tree_3", "tree_1", "tree_2"}, {"tree_3", "tree_1", "fir_1", "tree_2", "tree_4", "fir_3"},
                 1.8),
         1.6},
        {"woods",
         "Wild woods",
         {0x23603F},
         Stratum::Wood,
         {{0, 2, {{0.08, 0x1F5030, 0.46}}, 0.24}},
         standOf({"oak_1", "oak_2"}, {"tree_2", "tree_1", "tree_4", "fir_3", "birch_2", "tree_3"}, 1.8),
         1.6},
        {"firs",
         "Firs",
         {0x1F583B},
         Stratum::Wood,
         {{0, 2, {{-0.04, 0x24503C, 0.42}}, 0.24}},
         standOf({"fir_1", "fir_2"}, {"fir_1", "fir_2", "fir_3"}, 2, 84),
         1.6},
        {"palms",
         "Palms",
         {0x3F9A4E},
         Stratum::Wood,
         {{0, 3, {{0.56, 0x86AE52, 0.4}, {0.24, 0x74A84E, 0.9}}}},
         {{{"palm_1", "palm_2", "palm_3", "palm_4"}, 100, 1.9, 0.38, 3, Anywhere, 0.55}},
         1.6},
    };
}

std::vector<TerrainLook> wetLooks() {
    return {
        {"water",
         "Water",
         {0x4A94D8},
         Stratum::Water,
         {{0, 3, {{0.1, 0x77BDE6}}}, {1, 4, {{0.55, 0x5DA7DE}, {-0.1, 0x4F99D8}}}},
         {{{"wave_long"}, 60, 1.8, 0.2, 8, Inland}, {{"wave"}, 8, 0.9, 0.2, 8}}},
        {"ice",
         "Ice",
         {0xBFE0EE},
         Stratum::Marsh,
         {{0, 3, {{0.3, 0xF0F6FA}, {0.1, 0x9CC6DC}, {0, 0xC9E5F1}}}, {1, 4, {{0.1, 0xB6D9EA}}}},
         {{{"ice_1"}, 60, 2, 0.3, 6, Inland}, {{"ice_2"}, 22, 1, 0.3, 8}},
         1,
         Stratum::Road},
        {"reeds",
         "Reeds",
         {0x7D9A4A},
         Stratum::Marsh,
         {{0, 3, {{0.34, 0x9DB06A, 0.5}, {0.1, 0x9DB274, 0.92}}}},
         {{{"pool"}, 40, 1.6, 0.2, 4, Inland},
          {{"reeds_1", "reeds_2", "reeds_3"}, 100, 1.6, 0.34, 4, Anywhere, 0.22}},
         1.6,
         Stratum::Road},
    };
}

std::vector<TerrainLook> depositLooks() {
    return {
        {"stone",
         "Stone",
         {0xCFD0D8},
         Stratum::Deposit,
         screeOf(0x50525A),
         outcropOf({"stone_great_1", "stone_great_2", "stone_great_3"},
                   {"stone_2", "stone_1", "stone_3", "stone_4", "stone_5"}),
         3},
        {"iron",
         "Iron",
         {0xCC5A1E},
         Stratum::Deposit,
         screeOf(0xB85C28),
         outcropOf({"iron_great_1", "iron_great_2", "iron_great_3"},
                   {"iron_2", "iron_1", "iron_3", "iron_4", "iron_5"}),
         3},
        {"pitch",
         "Pitch",
         {0x241A30},
         Stratum::Deposit,
         {{0, 2, {{0.38, 0x5A4830, 0.36}, {0.08, 0x7C6A4C}}, 0.42}},
         {{{"pitch_great_1", "pitch_great_2", "pitch_great_3"}, 100, 3.2, 0.3, 2, Inland},
          {{"pitch_1", "pitch_2", "pitch_3", "pitch_4"}, 64, 1.6, 0.3, 2},
          {{"tussock_1", "tussock_2"}, 84, 1.25, 0.4, 5, Anywhere, 0.05}},
         3},
        {"boulders",
         "Boulders",
         {0xCFD0D8},
         Stratum::Deposit,
         screeOf(0x56544E),
         outcropOf({"boulder_great_1", "boulder_great_2", "boulder_great_3"},
                   {"boulder_3", "boulder_1", "boulder_2", "boulder_4", "boulder_5"}),
         3},
        {"ironstone",
         "Ironstone",
         {0xCC5A1E},
         Stratum::Deposit,
         screeOf(0xB85C30),
         outcropOf({"ironstone_great_1", "ironstone_great_2", "ironstone_great_3"},
                   {"ironstone_2", "ironstone_1", "ironstone_3", "ironstone_4", "ironstone_5"}),
         3},
        {"tar",
         "Tar pool",
         {0x241A30},
         Stratum::Deposit,
         {{0, 2, {{0.42, 0x5C4A34, 0.4}, {0.18, 0x8A7454}, {-0.1, 0x2E2636}, {-0.26, 0x4A4254}}, 0.46}},
         {{{"tar_sheen"}, 100, 3.2, 0.3, 3, Inland},
          {{"tar_1", "tar_2", "tar_3"}, 46, 1.2, 0.3, 4},
          {{"tussock_1", "tussock_2"}, 76, 1.3, 0.45, 4, Anywhere, 0.05}},
         3.4},
        {"clay",
         "Clay",
         {0xB5714A},
         Stratum::Deposit,
         {{0, 2, {{0.4, 0xCE9868, 0.5}, {0.16, 0xDDAA7C}}, 0.4}, {1, 2, {{0.5, 0xA9663E}, {0.36, 0xC68658}}}},
         {{{"clay_4"}, 100, 2.6, 0.2, 3, Inland},
          {{"clay_3", "clay_1", "clay_5", "clay_2", "clay_3"}, 86, 1.15, 0.3, 4}},
         3},
        {"ore",
         "Ore",
         {0xD9A826},
         Stratum::Deposit,
         {{0, 3, {{0.46, 0x8A7850, 0.45}, {0.22, 0x85765A}}, 0.36}, {1, 2, {{0.3, 0x6F624C}}}},
         {{{"ore_1", "ore_2", "ore_3"}, 80, 1.4, 0.28, 4, Anywhere, 0.1}, {{"nuggets"}, 100, 0.9, 0.2, 4}},
         2.2},
        {"rock",
         "Rock",
         {0x8D8A86},
         Stratum::Deposit,
         {{0, 2, {{0.36, 0x8D8A86, 0.45}, {0.06, 0x98938C}}, 0.3}, {1, 2, {{0.3, 0x7F7B77}}}},
         {{{"crag_great_1", "crag_great_2", "crag_great_3"}, 100, 3, 0.4, 3, Inland, 0.3},
          {{"crag_2", "crag_4", "crag_3", "crag_1"}, 100, 1.45, 0.34, 3, Anywhere, 0.14}},
         2},
    };
}

std::vector<TerrainLook> wayLooks() {
    return {
        // These show in a swatch. On a map, both are drawn as ways.
        {"road", "Road", {0xC2A272}, Stratum::Road, {{0, 0, {{0, 0xC9AD83}}}}, {{{"gravel"}, 100}}},
        {"bridge", "Bridge", {0x9A6A3C}, Stratum::Road},
    };
}

/// Water with a beach has surf and shallows, and grows deep far out.
const TerrainLook& surfLook() {
    static const TerrainLook look{
        "water",
        "Water",
        {0x4A94D8},
        Stratum::Water,
        {{0, 3, {{0.2, 0xF4FAF6}, {0.06, 0x8FD8DC}, {-0.3, 0x76CADF}}},
         {1, 5, {{0.1, 0x62B6E0}}},
         {2, 7, {{0, 0x54A3DB}}},
         {4, 9, {{0.1, 0x4A94D4}}},
         {6, 12, {{0, 0x4387CB}}}},
        {{{"wave_long"}, 28, 2.2, 0.45, 5, Inland}, {{"wave"}, 20, 1, 0.45, 8, Inland}}};
    return look;
}

/// Null where the surroundings make no difference.
const TerrainLook* lookAmid(std::string_view art, const Surroundings& around) {
    static const TerrainLook dryGround =
        variedLook("grass", {{{"dry_tuft", "dry_pebbles", "dry_cracks"}, 24, 1.1, 0.3, 8}});
    static const TerrainLook coldGround =
        variedLook("grass", {{{"lichen_1", "lichen_2", "dry_tuft", "tuft_2"}, 30, 1.1, 0.3, 8}});
    static const TerrainLook gardens =
        variedLook("meadow", {{{"flowers_2", "tuft_1", "flowers_3", "tuft_2"}, 80, 1, 0.3, 8}},
                   {{0, 3, {{0.34, 0xC4CC78, 0.55}, {0.06, 0xB4C86C}}}});
    static const TerrainLook beach =
        variedLook("sand", {{{"shells_1", "shells_2", "driftwood", "shells_2"}, 9, 1.1, 0.3, 8},
                            {{"ripples_1", "ripples_2", "grains"}, 34, 1.15, 0.3, 8}});
    if (art == "grass") {
        return around.snowy ? &coldGround : around.dry ? &dryGround : nullptr;
    }
    if (art == "trees" || art == "woods") {
        return around.snowy ? findById(terrainLooks(), "firs") : nullptr;
    }
    return art == "meadow" && around.dry                  ? &gardens
           : art == "sand" && around.beach && !around.dry ? &beach
           : art == "water" && around.beach               ? &surfLook()
                                                          : nullptr;
}

} // namespace

const std::vector<TerrainLook>& terrainLooks() {
    static const std::vector<TerrainLook> looks = [] {
        std::vector<TerrainLook> all;
        for (const auto& group : {landLooks(), woodLooks(), wetLooks(), depositLooks(), wayLooks()}) {
            all.insert(all.end(), group.begin(), group.end());
        }
        return all;
    }();
    return looks;
}

TerrainLook variedLook(std::string_view id, std::vector<Strewing> strewings, std::vector<Tier> tiers) {
    TerrainLook look = *findById(terrainLooks(), id);
    look.strewings = std::move(strewings);
    if (!tiers.empty()) {
        look.tiers = std::move(tiers);
    }
    return look;
}

std::vector<Strewing> standOf(const SpriteNames& oldest, const SpriteNames& others, double size,
                              int percent) {
    const double lift = 0.24 * (size - 0.8);
    return {{{"snowy_fir_1", "snowy_fir_2", "snowy_fir_3"}, 100, 2, 0.48, 2, NearSnow, 0.3},
            {oldest, 90, 1.36 * size, 0.45, 2, Inland, 1.5 * lift},
            {others, percent, size, 0.5, 2, Anywhere, lift},
            // A tile on the edge always has a tree, so that the wood's shape is true.
            {others, 100, 0.74 * size, 0.5, 2, Shore, 0.5 * lift}};
}

std::vector<Strewing> outcropOf(const SpriteNames& great, const SpriteNames& others, double size) {
    return {{great, 100, 2 * size, 0.4, 2, Inland, 0.4 * (size - 0.8)},
            {others, 70, size, 0.46, 2, Anywhere, 0.08},
            {others, 100, 0.72 * size, 0.5, 2, Anywhere, 0.02}};
}

const TerrainLook& lookOf(const TileClass& terrain, const Surroundings& surroundings) {
    const TerrainLook* look = lookAmid(terrain.art, surroundings);
    look = look != nullptr ? look : findById(terrainLooks(), terrain.art);
    return look != nullptr ? *look : terrainLooks().front();
}

} // namespace lw::app
