#include "core/kinds/village/steps/step_types.h"

namespace lw::village {
namespace {

// clang-format off
std::vector<SettingInfo> withNoiseSettings(std::vector<SettingInfo> settings) {
    using enum ParameterType;
    settings.insert(settings.end(), {
        {Setting::DetailScale, "detail_scale", "Detail scale", Whole, {1, 64}, {1, 16}, "detail_scale",
         "The size, in tiles, of the bumps on the edges of patches."},
        {Setting::DetailShare, "detail_share", "Detail share", Decimal, {0, 1}, {0, 1}, "detail_share",
         "How much of the noise is detail. More gives more ragged edges."},
        {Setting::Contrast, "contrast", "Contrast", Decimal, {1, 10}, {1, 3}, "contrast",
         "Spreads the noise away from 0.5, so that high thresholds still leave something."}});
    return settings;
}

constexpr SlotInfo paintedSlot{Slot::Main, "terrain", "Paints", true, "The terrain that it paints."};

std::vector<StepTypeInfo> classicStepTypes() {
    using enum ParameterType;
    constexpr const char* band = "The edge band is (base + value × slope) of half the map deep.";
    constexpr const char* river = "The river's half-width is base + value × slope.";
    constexpr const char* pond = "The pond's radius is base + round(value × slope).";
    return {
        {"noise", "Scattered patches", "Patches wherever noise passes a threshold.", {paintedSlot}, withNoiseSettings({
            {Setting::Threshold, "threshold", "Threshold", Decimal, {0, 1}, {0, 1}, {},
             "A tile is painted where its noise exceeds this. Left out, it is 1 − the biome's value × slope."},
            {Setting::Slope, "slope", "Slope", Decimal, {0, 10}, {0, 3}, "meadow_slope",
             "A tile is painted where its noise exceeds 1 − the biome's value × slope."},
            {Setting::Scale, "scale", "Patch scale", Whole, {1, 64}, {1, 32}, "meadow_scale",
             "Roughly how many tiles a patch is across."}})},
        {"woodland", "Woodland", "Patches that are dense in a band round the edge, and sparse inside.", {paintedSlot}, withNoiseSettings({
            {Setting::BandBase, "band_base", "Band base", Decimal, {0, 1}, {0, 1}, "band_base", band},
            {Setting::BandSlope, "band_slope", "Band slope", Decimal, {0, 10}, {0, 2}, "band_slope", band},
            {Setting::EdgeThreshold, "edge_threshold", "Edge threshold", Decimal, {0, 2}, {0, 1.2}, "edge_threshold",
             "In the edge band, it grows where the noise exceeds this less value × slope."},
            {Setting::InnerThreshold, "inner_threshold", "Inner threshold", Decimal, {0, 2}, {0, 1.2}, "inner_threshold",
             "Anywhere, it grows where the noise exceeds this less value × slope."},
            {Setting::Slope, "slope", "Slope", Decimal, {0, 10}, {0, 2}, "trees_slope",
             "How far the biome's value lowers both thresholds."},
            {Setting::Scale, "scale", "Patch scale", Whole, {1, 64}, {1, 32}, "trees_scale",
             "Roughly how many tiles a wood is across."}})},
        {"water", "River or pond", "A river from edge to edge or, for a low value, a pond.", {paintedSlot}, {
            {Setting::RiverAbove, "river_above", "River above", Decimal, {0, 1}, {0, 0.25}, "river_above",
             "A value above this gives a river; any other gives a pond."},
            {Setting::RiverBase, "river_base", "River base", Decimal, {0.5, 32}, {0.5, 6}, "river_base", river},
            {Setting::RiverSlope, "river_slope", "River slope", Decimal, {0, 100}, {0, 40}, "river_slope", river},
            {Setting::RiverBend, "river_bend", "Bend length", Whole, {4, 128}, {4, 48}, "river_bend",
             "Tiles from one bend of the river to the next."},
            {Setting::RiverSwing, "river_swing", "Bend swing", Whole, {0, 128}, {0, 48}, "river_swing",
             "How many tiles the river may wander from side to side, where there is room."},
            {Setting::PondBase, "pond_base", "Pond base", Whole, {1, 32}, {1, 10}, "pond_base", pond},
            {Setting::PondSlope, "pond_slope", "Pond slope", Decimal, {0, 500}, {0, 150}, "pond_slope", pond}}},
        {"clumps", "Deposit", "Round or ragged clumps. With a rule, each lies whole where the rule holds.", {paintedSlot}, {
            {Setting::Count, "count", "Clumps", Whole, {0, 1000}, {0, 12}, {},
             "How many clumps there are. Left out, the biome's value decides."},
            {Setting::Radius, "radius", "Radius", Whole, {1, 32}, {1, 8}, 2.0,
             "The radius of a clump. Where the biome's value decides their number, larger clumps are fewer."},
            {Setting::Roughness, "roughness", "Roughness", Decimal, {0, 1}, {0, 1}, 0.0,
             "How deeply a clump's outline is nibbled, as a share of its radius. At 0 it is a disc."},
            {Setting::AreaFactor, "area_factor", "Area factor", Decimal, {1, 100}, {1, 10}, "clump_area_factor",
             "There are round(value × size² / (radius² × factor)) clumps, and at least one unless the value is 0."}}},
        {"starters", "Starters", "A grove of two clumps and an outcrop, at a set distance from the centre.",
         {{Slot::Main, "terrain", "Grove", true, "The terrain of the grove."},
          {Slot::Second, "outcrop", "Outcrop", true, "The terrain of the outcrop."}}, {
            {Setting::Gap, "gap", "Gap", Whole, {0, 120}, {0, 20}, "starter_gap",
             "The grove and the outcrop lie the clear radius plus this from the centre."},
            {Setting::GroveRadius, "grove_radius", "Grove radius", Whole, {1, 32}, {1, 8}, "grove_radius",
             "The radius of each of the grove's two clumps."},
            {Setting::OutcropRadius, "outcrop_radius", "Outcrop radius", Whole, {1, 32}, {1, 8}, "outcrop_radius",
             "The radius of the outcrop."}}}};
}

std::vector<StepTypeInfo> allStepTypes() {
    using enum ParameterType;
    std::vector<StepTypeInfo> types = classicStepTypes();
    types.insert(types.end(), {
        {"edge", "Shore", "A sea, cliff or marsh along one or more sides of the map.", {paintedSlot}, {
            {Setting::Depth, "depth", "Depth", Whole, {0, 128}, {0, 20}, 8.0,
             "How many tiles it reaches in from the side, on average."},
            {Setting::Sides, "sides", "Sides", Whole, {1, 4}, {1, 4}, 1.0,
             "How many neighbouring sides it lies along. The seed chooses which, unless the step names them."},
            {Setting::Roughness, "roughness", "Roughness", Decimal, {0, 1}, {0, 1}, 0.5,
             "How far the shore may wander, as a share of the depth. At 0 it is straight."},
            {Setting::Scale, "scale", "Bay length", Whole, {2, 128}, {4, 32}, 11.0,
             "Roughly how many tiles lie between a bay and the next headland."}}},
        {"rim", "Rim", "The tiles around another terrain: a beach, reeds, an oasis's palms.",
         {paintedSlot, {Slot::Targets, "around", "Around", true, "The terrains that it surrounds."}}, {
            {Setting::Width, "width", "Width", Whole, {0, 16}, {0, 6}, 1.0,
             "How many tiles wide it is, a diagonal step counting as one."},
            {Setting::Round, "round", "Round corners", Switch, {0, 1}, {0, 1}, 0.0,
             "Measures the width in a straight line, which gives a softer outline."}}},
        {"path", "Path", "The cheapest way from the clearing to each patch of some terrains.",
         {paintedSlot,
          {Slot::Targets, "to", "Leads to", true, "It leads to every patch of these."},
          {Slot::Second, "bridge", "Bridges", false, "What it paints instead where it crosses the terrains below."},
          {Slot::Crossed, "over", "Bridges cross", false, "The terrains that get bridges."}}, {
            {Setting::Cost, "cost", "Cost of clearing", Whole, {1, 16}, {1, 16}, 4.0,
             "How many steps on open ground it would take rather than cross one tile that isn't walkable."}}}});
    return types;
}
// clang-format on

} // namespace

Parameter SettingInfo::parameter(JsonPath path) const {
    const double fine = slider.max < 1 ? 0.001 : slider.max <= 10 ? 0.01 : 0.5;
    return {.path = std::move(path),
            .name = name,
            .help = help,
            .type = type,
            .allowed = allowed,
            .slider = slider,
            .step = type == ParameterType::Decimal ? fine : 1};
}

const SettingInfo& StepTypeInfo::operator[](Setting setting) const {
    return *std::ranges::find(settings, setting, &SettingInfo::setting);
}

const SlotInfo& StepTypeInfo::operator[](Slot slot) const {
    return *std::ranges::find(terrainSlots, slot, &SlotInfo::slot);
}

const std::vector<StepTypeInfo>& stepTypes() {
    static const std::vector<StepTypeInfo> types = allStepTypes();
    return types;
}

} // namespace lw::village
