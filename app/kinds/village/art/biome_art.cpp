#include "app/kinds/village/art/biome_art.h"

#include "core/base/ids.h"

namespace lw::app {
namespace {

constexpr QRgb groundShade = 0x1E4A20;

Strewing sprinkled(SpriteNames sprites, int percent, double size = 1.2) {
    return {std::move(sprites), percent, size, 0.48, size < 1.5 ? 7 : 3};
}

Strewing drifted(SpriteNames sprites, int percent, double size) {
    return {std::move(sprites), percent, size, 0.5, 3, Strewing::Place::InDrifts};
}

TerrainLook meadowOf(SpriteNames flowers, QRgb color = 0xEEF09C, double strength = 0.58) {
    return variedLook("meadow", {sprinkled(std::move(flowers), 40, 1.4)},
                      {{0, 2, {{0.1, color, strength}}, 0.24}});
}

TerrainLook treesOf(std::vector<Strewing> stand, QRgb floor, double strength) {
    return variedLook("trees", std::move(stand), {{0, 2, {{0.06, floor, strength}}, 0.24}});
}

/// From the shallows to the deep.
TerrainLook waterOf(const std::array<QRgb, 3>& colors, std::vector<Strewing> margins = {}) {
    std::ranges::copy(lookOf({.art = "water"}).strewings, std::back_inserter(margins));
    return variedLook(
        "water", std::move(margins),
        {{0, 3, {{0.1, colors[0]}}, 0.12}, {1, 4, {{0.55, colors[1]}, {-0.2, colors[2]}}, 0.2}});
}

Strewing rushesOn(int percent) {
    return {{"rushes_1", "rushes_2"}, percent, 1.8, 0.4, 3, Strewing::Place::Shore, 0.2};
}

Strewing liliesOn(int percent) {
    return {{"lilies_1", "lilies_2"}, percent, 1.2, 0.45, 5, Strewing::Place::Shore};
}

BiomeArt orchardsArt() {
    return {"orchards",
            "Orchards and tufts",
            {{0x4E9030, 0.26, 5, 10, 0.5, 3}},
            {variedLook("grass", {drifted({"tall_grass_1", "tall_grass_2"}, 52, 1.8),
                                  sprinkled({"tuft_3", "tuft_2", "tuft_1"}, 18, 1.4)}),
             meadowOf({"flowers_2", "flowers_1", "poppies_2", "flowers_3", "tuft_2"}),
             treesOf(standOf({"apple_1", "blossom_1", "apple_2"},
                             {"apple_1", "apple_2", "apple_3", "blossom_2", "apple_2", "apple_1", "tree_4"},
                             1.75, 54),
                     0x286428, 0.5)}};
}

BiomeArt willowsArt() {
    return {"willows",
            "Willows",
            {{0x2E8048, 0.26, 7, 8, 0.22, 2}},
            {variedLook("grass", {sprinkled({"tuft_2", "tuft_1", "tuft_3"}, 16)}),
             meadowOf({"kingcups_2", "kingcups_1", "flowers_1", "tuft_2"}, 0xE4F0A0),
             treesOf(standOf({"willow_1", "willow_2", "willow_3"}, {"willow_1", "willow_2", "willow_3"}, 2.05,
                             42),
                     0x0E4630, 0.5),
             waterOf({0x86CCE4, 0x62B2DE, 0x4FA0D8}, {rushesOn(7), liliesOn(9)})}};
}

BiomeArt heatherArt() {
    return {
        "heather",
        "Heather and boulders",
        {{0x8A7440, 0.24, 5, 10, 0.55, 2}, {0x745078, 0.24, 3.4, 8, 0.55, 3}},
        {variedLook("grass", {drifted({"heather_2", "heather_1", "heather_3"}, 50, 1.7),
                              sprinkled({"tuft_2", "heather_1", "tuft_1"}, 13)}),
         meadowOf({"flowers_1", "bluebells_2", "tuft_2"}, 0xE6EC9C, 0.62),
         treesOf(standOf({"pine_1", "pine_2", "pine_3", "birch_1"},
                         {"pine_1", "pine_2", "pine_3", "pine_1", "birch_2", "pine_2", "pine_3"}, 2.1, 58),
                 0x34502C, 0.5),
         waterOf({0x7AAED0, 0x5490C2, 0x3F78B0}),
         [] {
             TerrainLook boulders = lookOf({.art = "boulders"});
             boulders.id = "stone";
             return boulders;
         }()},
        0xD2CAB0};
}

BiomeArt cragsArt() {
    const std::vector<Strewing> peaks = outcropOf({"peak_great_1", "peak_great_2", "peak_great_3"},
                                                  {"peak_2", "peak_1", "peak_3", "peak_4", "stone_5"}, 1.75);
    return {"crags",
            "Crags and firs",
            {{0xBCC4A0, 0.4, 4.8, 13, 0.55, 3, 0.32, 0x646A5C, GroundRelief::Edge::Jagged},
             {0x587844, 0.2, 4, 8, 0.5, 3}},
            {variedLook("grass", {drifted({"scree_1", "scree_2"}, 30, 1.5),
                                  sprinkled({"tuft_1", "scree_1", "tuft_2"}, 13)}),
             meadowOf({"bluebells_2", "flowers_1", "tuft_2"}, 0xD4E88C, 0.7),
             treesOf(standOf({"fir_1", "fir_2"}, {"fir_1", "fir_2", "fir_3"}, 2, 88), 0x24483A, 0.48),
             waterOf({0x92DCE0, 0x58BCD4, 0x3C9CC6}), variedLook("stone", peaks),
             variedLook("boulders", peaks)},
            0xD4D4CC};
}

BiomeArt oaksArt() {
    return {"oaks",
            "Old oaks",
            {{groundShade, 0.2, 2.2, 4.5, 0.7, 2}},
            {variedLook("grass", {drifted({"fern_1", "fern_2", "leaves_1"}, 40, 1.7),
                                  sprinkled({"fern_1", "leaves_1", "leaves_2", "tuft_2", "leaves_2"}, 16),
                                  sprinkled({"toadstools"}, 2, 1)}),
             meadowOf({"bluebells_1", "bluebells_2", "flowers_1"}, 0xDCEC90),
             treesOf(standOf({"oak_1", "oak_2", "oak_3", "oak_1", "oak_4"}, {"oak_2", "oak_1", "oak_3"}, 2.35,
                             34),
                     0x061C12, 0.5),
             waterOf({0x6CB0C0, 0x4C94B8, 0x3C7EAC}, {liliesOn(18)})},
            0xB4A874};
}

BiomeArt reedsArt() {
    return {"reeds",
            "Reeds and pools",
            {{0x9A9C58, 0.3, 4, 9, 0.4, 2}, {0x28504C, 0.24, 2.8, 5.5, 0.24, 2}},
            {variedLook("grass", {drifted({"sedge_2", "sedge_1", "sedge_2", "puddle_1", "puddle_2"}, 52, 1.7),
                                  sprinkled({"sedge_1", "sedge_2"}, 11, 1.3)}),
             meadowOf({"cotton_grass_1", "cotton_grass_2", "kingcups_1"}, 0xDEE49C),
             treesOf(standOf({"alder_1", "alder_2", "alder_3", "snag_2"},
                             {"alder_1", "alder_2", "alder_3", "alder_1", "snag_1", "alder_2", "alder_3",
                              "alder_1"},
                             2.05, 54),
                     0x14301E, 0.5),
             waterOf({0x7CB0AC, 0x5C9AA6, 0x4A869E}, {rushesOn(72), liliesOn(70)})},
            0x6A7044};
}

BiomeArt terracesArt() {
    return {"terraces",
            "Cypresses and terraces",
            {{0x84A040, 0.62, 8, 12.5, 0.66, 5, 0.34, 0x7A5C38}},
            {variedLook("grass", {sprinkled({"dry_tuft", "tuft_1", "tuft_2"}, 14)}),
             meadowOf({"lavender_1", "poppies_1", "lavender_2", "poppies_2"}, 0xECF0A8, 0.62),
             treesOf(standOf({"cypress_1", "cypress_2"},
                             {"cypress_2", "olive_1", "cypress_1", "olive_2", "cypress_3", "olive_3"}, 2, 70),
                     0x4C6428, 0.5),
             waterOf({0x88D4DC, 0x58B6DA, 0x429ED4})},
            0xF2E2B4};
}

BiomeArt pinesArt() {
    return {"pines",
            "Sea pines",
            {{0x3C8458, 0.2, 6, 8, 0.3, 2}},
            {variedLook("grass", {drifted({"marram_2", "marram_1"}, 50, 1.6), sprinkled({"marram_1"}, 10)}),
             meadowOf({"flowers_3", "flowers_1", "marram_1"}),
             treesOf(standOf({"parasol_1", "parasol_2", "parasol_3"}, {"parasol_2", "parasol_1", "parasol_3"},
                             2.05, 50),
                     0x3C5C30, 0.46)}};
}

BiomeArt dunesArt() {
    const Surroundings dry{.dry = true};
    return {"dunes",
            "Dry scrub and acacias",
            {{0xA87840, 0.26, 5, 9, 0.4, 3}},
            {variedLook("grass", {drifted({"dry_cracks"}, 36, 1.8),
                                  sprinkled({"dry_tuft", "dry_pebbles", "scree_1"}, 22)}),
             lookOf({.art = "meadow"}, dry),
             treesOf(standOf({"acacia_1", "acacia_2"}, {"acacia_1", "acacia_2"}, 2, 52), 0x6C7030, 0.42)}};
}

BiomeArt frostArt() {
    return {
        "frost",
        "Frost and lichen",
        {{0x8C7450, 0.24, 3, 7, 0.55, 2}, {0x4C6C64, 0.2, 2.4, 7, 0.5, 2}},
        {variedLook("grass", {sprinkled({"lichen_1", "lichen_2", "dry_tuft", "scree_1", "tuft_1"}, 34)}),
         meadowOf({"cotton_grass_1", "cotton_grass_2"}, 0xDCE4A0, 0.66),
         treesOf(standOf({"fir_2", "fir_1"}, {"fir_2", "fir_1", "fir_2", "snag_1"}, 1.8, 70), 0x34504A, 0.4),
         waterOf({0x84B8D8, 0x5C98C8, 0x467EB6})},
        0xD4DAD8};
}

} // namespace

const TerrainLook& BiomeArt::lookFor(const TileClass& terrain, const Surroundings& surroundings) const {
    const TerrainLook* own = findById(looks, terrain.art == "woods" ? "trees" : terrain.art);
    const bool hasSurf = terrain.art == "water" && surroundings.beach;
    return own != nullptr && !hasSurf ? *own : lookOf(terrain, surroundings);
}

const std::vector<BiomeArt>& biomeArts() {
    static const std::vector<BiomeArt> arts{{"mixed", "Mixed woodland", {{groundShade, 0.12, 4, 8, 0.6, 2}}},
                                            orchardsArt(),
                                            willowsArt(),
                                            heatherArt(),
                                            cragsArt(),
                                            oaksArt(),
                                            reedsArt(),
                                            terracesArt(),
                                            pinesArt(),
                                            dunesArt(),
                                            frostArt()};
    return arts;
}

const BiomeArt& biomeArtOf(std::string_view id) {
    const BiomeArt* art = findById(biomeArts(), id);
    return art != nullptr ? *art : biomeArts().front();
}

} // namespace lw::app
