#include "app/kinds/village/art/terrain_looks.h"

#include "app/paint/qt_values.h"
#include "core/base/ids.h"

#include <QVector3D>

namespace lw::app {
namespace {

using enum Strewing::Place;

/// A colour as a grey, and how far each channel is from that.
struct Tone {
    float light = 0;
    QVector3D hue;
};

constexpr float greyestHue = 0.09F;

Tone toneOf(const QColor& color) {
    const QVector3D channels(color.redF(), color.greenF(), color.blueF());
    const float light = QVector3D::dotProduct(channels, {0.3F, 0.59F, 0.11F});
    return {light, channels - QVector3D(light, light, light)};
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
         {{{"tuft_1", "tuft_2"}, 26, 1, 0.2, 8}}},
        {"meadow",
         "Meadow",
         {0xF1EA96},
         Stratum::Cover,
         {{0, 1, {{0.12, 0xEEF09C, 0.6}}}},
         {{{"flowers_1", "flowers_2", "flowers_3", "tuft_1"}, 62, 0.9, 0.14, 8}}},
        {"scrub",
         "Scrub",
         {0x8A8F52},
         Stratum::Wood,
         {{0, 2, {{0.1, 0x8A8F52, 0.26}}}},
         {{{"bush_1", "bush_2", "bush_3"}, 72, 1.4, 0.36, 4, WithinShore}, {{"dry_tuft"}, 100, 1, 0.2, 8}},
         1.6},
        {"sand",
         "Sand",
         {0xE6D6A0},
         Stratum::Cover,
         {{0, 3, {{0.44, 0xE0CE94, 0.45}, {0.2, 0xE8D8A2}}}},
         {{{"dune_1", "dune_2", "dune_3"}, 72, 5, 0.5, 2, Inland},
          {{"ripples_1", "ripples_2", "grains"}, 30, 1.15, 0.3, 8, WithinShore}},
         1.5,
         Stratum::Wood},
        {"snow",
         "Snow",
         {0xF2F6FA},
         Stratum::Cover,
         {{0, 2, {{0.28, 0xCFDCEB, 0.8}, {0.12, 0xF1F5FA}}}},
         {{{"drift_1", "drift_2"}, 40, 2.7, 0.45, 4, Inland},
          {{"snow_1", "snow_1", "snow_2"}, 17, 1, 0.3, 8, WithinShore}},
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
         {{0, 1, {{0.16, 0x1F5030, 0.55}}}},
         {{{"tree_1", "tree_2", "tree_3", "tree_4", "tree_1", "tree_3"}, 100, 1.34, 0.13, 3}}},
        {"woods",
         "Wild woods",
         {0x23603F},
         Stratum::Wood,
         {{0, 2, {{0.1, 0x1F5030, 0.55}}}},
         {{{"tree_1", "tree_4", "tree_2"}, 80, 2.2, 0.4, 3, Inland, 0.25},
          {{"tree_2", "tree_1", "tree_4", "tree_3", "tree_1"}, 62, 1.5, 0.44, 3, WithinShore, 0.16},
          {{"tree_2", "tree_4", "tree_3"}, 100, 1.14, 0.44, 3, WithinShore, 0.06}},
         1.6},
        {"firs",
         "Firs",
         {0x1F583B},
         Stratum::Wood,
         {{0, 2, {{-0.04, 0x24503C, 0.45}}}},
         {{{"snowy_fir_1", "snowy_fir_2", "snowy_fir_3"}, 100, 1.7, 0.38, 3, NearSnow, 0.3},
          {{"fir_1", "fir_2", "fir_3"}, 100, 1.7, 0.38, 3, WithinShore, 0.3}}},
        {"palms",
         "Palms",
         {0x3F9A4E},
         Stratum::Wood,
         {{0, 3, {{0.56, 0x86AE52, 0.4}, {0.24, 0x74A84E, 0.9}}}},
         {{{"palm_1", "palm_2", "palm_3", "palm_4"}, 100, 1.9, 0.38, 3, WithinShore, 0.55}},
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
         {{{"wave"}, 22, 1, 0.1, 8}}},
        {"ice",
         "Ice",
         {0xBFE0EE},
         Stratum::Marsh,
         {{0, 3, {{0.3, 0xF0F6FA}, {0.1, 0x9CC6DC}, {0, 0xC9E5F1}}}, {1, 4, {{0.1, 0xB6D9EA}}}},
         {{{"ice_1"}, 60, 2, 0.3, 6, Inland}, {{"ice_2"}, 22, 1, 0.3, 8, WithinShore}},
         1,
         Stratum::Water},
        {"reeds",
         "Reeds",
         {0x7D9A4A},
         Stratum::Marsh,
         {{0, 3, {{0.34, 0x9DB06A, 0.5}, {0.1, 0x9DB274, 0.92}}}},
         {{{"pool"}, 40, 1.6, 0.2, 4, Inland},
          {{"reeds_1", "reeds_2", "reeds_3"}, 100, 1.6, 0.34, 4, WithinShore, 0.22}},
         1.6,
         Stratum::Water},
    };
}

std::vector<TerrainLook> depositLooks() {
    return {
        {"stone",
         "Stone",
         {0xCFD0D8},
         Stratum::Deposit,
         {{0, 6, {{0.46, 0x96948C, 0.5}, {0.26, 0xA3A29D}}}},
         {{{"stone_1", "stone_2", "stone_3"}, 100, 1.14, 0.1, 4}}},
        {"iron",
         "Iron",
         {0xCC5A1E},
         Stratum::Deposit,
         {{0, 6, {{0.46, 0xA8683A, 0.55}, {0.26, 0xB06E45}}}},
         {{{"iron_1", "iron_2"}, 100, 1.14, 0.1, 4}}},
        {"pitch",
         "Pitch",
         {0x241A30},
         Stratum::Deposit,
         {{0, 6, {{0.5, 0x4A4030, 0.7}, {0.24, 0x221C28}}}},
         {{{"pitch_1", "pitch_2"}, 100, 0.95, 0.1, 6}}},
        {"boulders",
         "Boulders",
         {0xCFD0D8},
         Stratum::Deposit,
         {{0, 7, {{0.5, 0xA9A69C, 0.5}, {0.28, 0xA5A39C}}}, {1, 2, {{0.2, 0x908F8C}}}},
         {{{"boulder_great"}, 80, 2.4, 0.3, 3, Inland, 0.15},
          {{"boulder_1", "boulder_2", "boulder_3", "boulder_4"}, 96, 1.25, 0.34, 3, WithinShore, 0.08}},
         2.2},
        {"ironstone",
         "Ironstone",
         {0xCC5A1E},
         Stratum::Deposit,
         {{0, 7, {{0.5, 0xA8603A, 0.5}, {0.28, 0xB4683E}}}, {1, 2, {{0.2, 0x9C5434}}}},
         {{{"ironstone_great"}, 100, 2.2, 0.25, 3, Inland, 0.15},
          {{"ironstone_1", "ironstone_2", "ironstone_3"}, 96, 1.25, 0.34, 3, WithinShore, 0.08}},
         2.2},
        {"tar",
         "Tar pool",
         {0x241A30},
         Stratum::Deposit,
         {{0, 7, {{0.54, 0x5C4A34, 0.4}, {0.32, 0x8A7454}, {0.1, 0x2E2630}, {-0.1, 0x463C4C}}}},
         {{{"tar_sheen"}, 100, 3.2, 0.2, 3, Inland},
          {{"tar_1", "tar_2", "tar_3"}, 70, 1.1, 0.3, 6, WithinShore}},
         2.2},
        {"clay",
         "Clay",
         {0xB5714A},
         Stratum::Deposit,
         {{0, 7, {{0.5, 0xCE9868, 0.5}, {0.28, 0xDDAA7C}}}, {1, 2, {{0.5, 0xA9663E}, {0.36, 0xC68658}}}},
         {{{"clay_4"}, 100, 2.5, 0.2, 3, Inland},
          {{"clay_3", "clay_1", "clay_5", "clay_2", "clay_3"}, 86, 1.15, 0.3, 4, WithinShore}},
         2.2},
        {"ore",
         "Ore",
         {0xD9A826},
         Stratum::Deposit,
         {{0, 3, {{0.46, 0x8A7850, 0.45}, {0.22, 0x85765A}}}, {1, 2, {{0.3, 0x6F624C}}}},
         {{{"ore_1", "ore_2", "ore_3"}, 80, 1.4, 0.28, 4, WithinShore, 0.1},
          {{"nuggets"}, 100, 0.9, 0.2, 4, WithinShore}},
         2.2},
        {"rock",
         "Rock",
         {0x8D8A86},
         Stratum::Deposit,
         {{0, 2, {{0.36, 0x8D8A86, 0.45}, {0.06, 0x98938C}}}, {1, 2, {{0.3, 0x7F7B77}}}},
         {{{"crag_1", "crag_3"}, 100, 2.8, 0.4, 3, Inland, 0.3},
          {{"crag_2", "crag_4", "crag_3", "crag_1"}, 100, 1.45, 0.34, 3, WithinShore, 0.14}},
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

/// One of the shipped looks with other sprites, and other tiers if any are given.
TerrainLook variedLook(std::string_view id, std::vector<Strewing> strewings, std::vector<Tier> tiers = {}) {
    TerrainLook look = *findById(terrainLooks(), id);
    look.strewings = std::move(strewings);
    if (!tiers.empty()) {
        look.tiers = std::move(tiers);
    }
    return look;
}

/// Null where the surroundings make no difference.
const TerrainLook* lookAmid(std::string_view art, const Surroundings& around) {
    static const TerrainLook dryGround =
        variedLook("grass", {{{"dry_tuft", "dry_pebbles", "dry_cracks"}, 24, 1.1, 0.3, 8, WithinShore}});
    static const TerrainLook coldGround =
        variedLook("grass", {{{"lichen_1", "lichen_2", "dry_tuft", "tuft_2"}, 30, 1.1, 0.3, 8, WithinShore}});
    static const TerrainLook gardens =
        variedLook("meadow", {{{"flowers_2", "tuft_1", "flowers_3", "tuft_2"}, 80, 1, 0.3, 8, WithinShore}},
                   {{0, 3, {{0.34, 0xC4CC78, 0.55}, {0.06, 0xB4C86C}}}});
    static const TerrainLook beach =
        variedLook("sand", {{{"shells_1", "shells_2", "driftwood", "shells_2"}, 9, 1.1, 0.3, 8, WithinShore},
                            {{"ripples_1", "ripples_2", "grains"}, 34, 1.15, 0.3, 8, WithinShore}});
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

const TerrainLook& lookOf(const TileClass& terrain, const Surroundings& surroundings) {
    const TerrainLook* look = lookAmid(terrain.art, surroundings);
    look = look != nullptr ? look : findById(terrainLooks(), terrain.art);
    return look != nullptr ? *look : terrainLooks().front();
}

QColor tinted(const QColor& color, Color natural, Color wanted) {
    if (wanted == natural) {
        return color;
    }
    const Tone drawn = toneOf(color);
    const Tone from = toneOf(qt(natural));
    const Tone to = toneOf(qt(wanted));
    // As much of the wanted hue as it had of the natural one. Art for a grey terrain takes all of it.
    const float hued = from.hue.length() < greyestHue
                           ? 1
                           : QVector3D::dotProduct(drawn.hue, from.hue) / from.hue.lengthSquared();
    const QVector3D hue = hued * to.hue + 0.5F * (drawn.hue - hued * from.hue);
    const float lighter = drawn.light - from.light;
    const float room = lighter < 0 ? to.light / from.light : (1 - to.light) / (1 - from.light);
    const float light = to.light + lighter * std::clamp(room, 0.3F, 1.5F);
    const auto channel = [light](float offset) { return std::clamp(light + offset, 0.0F, 1.0F); };
    return QColor::fromRgbF(channel(hue.x()), channel(hue.y()), channel(hue.z())).rgb();
}

} // namespace lw::app
