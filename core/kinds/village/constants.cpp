#include "core/kinds/village/constants.h"

#include "core/kinds/village/starters.h"
#include "core/map/generator_version.h"

#include <fmt/format.h>

#include <variant>

namespace lw::village {
namespace {

using Constants = GeneratorConstants;

struct ConstantSpec {
    const char* key;
    std::variant<int Constants::*, Millionths Constants::*, bool Constants::*> member;
    const char* section;
    const char* name;
    NumberRange allowed;
    NumberRange slider;
    const char* help;
};

// clang-format off
const std::array<ConstantSpec, 28> constantSpecs{{
    {"redraw_vanished", &Constants::redrawVanished, "", "Redraw what would vanish", {0, 1}, {0, 1},
     "Draws a clump or pond again, up to 64 times, if all of it would fall in the clearing. It holds for every biome."},
    {"size", &Constants::size, "Map", "Size", {32, 256}, {32, 256},
     "Tiles along each side of the map."},
    {"clear_radius", &Constants::clearRadius, "Map", "Clear radius", {1, 120}, {1, 24},
     "Tiles nearer to the centre than this, by Chebyshev distance, stay grass."},
    {"meadow_slope", &Constants::meadowSlope, "Meadow", "Slope", {0, 10}, {0, 3},
     "A tile is meadow when its noise exceeds 1 − meadow × slope."},
    {"meadow_scale", &Constants::meadowScale, "Meadow", "Patch scale", {1, 64}, {1, 32},
     "Roughly how many tiles a patch of meadow is across."},
    {"band_base", &Constants::bandBase, "Woodland", "Band base", {0, 1}, {0, 1},
     "The edge band is (base + trees × slope) of half the map deep."},
    {"band_slope", &Constants::bandSlope, "Woodland", "Band slope", {0, 10}, {0, 2},
     "The edge band is (base + trees × slope) of half the map deep."},
    {"edge_threshold", &Constants::edgeThreshold, "Woodland", "Edge threshold", {0, 2}, {0, 1.2},
     "In the edge band, trees grow where the noise exceeds this less trees × slope."},
    {"inner_threshold", &Constants::innerThreshold, "Woodland", "Inner threshold", {0, 2}, {0, 1.2},
     "Anywhere, trees grow where the noise exceeds this less trees × slope."},
    {"trees_slope", &Constants::treesSlope, "Woodland", "Slope", {0, 10}, {0, 2},
     "How far the trees value lowers both thresholds."},
    {"trees_scale", &Constants::treesScale, "Woodland", "Patch scale", {1, 64}, {1, 32},
     "Roughly how many tiles a wood is across."},
    {"detail_scale", &Constants::detailScale, "Noise", "Detail scale", {1, 64}, {1, 16},
     "The size, in tiles, of the bumps on the edges of meadows and woods."},
    {"detail_share", &Constants::detailShare, "Noise", "Detail share", {0, 1}, {0, 1},
     "How much of the noise is detail. More gives more ragged edges."},
    {"contrast", &Constants::contrast, "Noise", "Contrast", {1, 10}, {1, 3},
     "Spreads the noise away from 0.5, so that high thresholds still leave something."},
    {"river_above", &Constants::riverAbove, "Water", "River above", {0, 1}, {0, 0.25},
     "A water value above this gives a river; any other gives a pond."},
    {"river_base", &Constants::riverBase, "Water", "River base", {0.5, 32}, {0.5, 6},
     "The river's half-width is base + water × slope."},
    {"river_slope", &Constants::riverSlope, "Water", "River slope", {0, 100}, {0, 40},
     "The river's half-width is base + water × slope."},
    {"river_bend", &Constants::riverBend, "Water", "Bend length", {4, 128}, {4, 48},
     "Tiles from one bend of the river to the next."},
    {"river_swing", &Constants::riverSwing, "Water", "Bend swing", {0, 128}, {0, 48},
     "How many tiles the river may wander from side to side, where there is room."},
    {"pond_base", &Constants::pondBase, "Water", "Pond base", {1, 32}, {1, 10},
     "The pond's radius is base + round(water × slope)."},
    {"pond_slope", &Constants::pondSlope, "Water", "Pond slope", {0, 500}, {0, 150},
     "The pond's radius is base + round(water × slope)."},
    {"stone_radius", &Constants::stoneRadius, "Deposits", "Stone radius", {1, 32}, {1, 8},
     "The radius of a stone clump. Larger clumps are fewer."},
    {"iron_radius", &Constants::ironRadius, "Deposits", "Iron radius", {1, 32}, {1, 8},
     "The radius of an iron clump. Larger clumps are fewer."},
    {"pitch_radius", &Constants::pitchRadius, "Deposits", "Pitch radius", {1, 32}, {1, 8},
     "The radius of a pitch clump. Larger clumps are fewer."},
    {"clump_area_factor", &Constants::clumpAreaFactor, "Deposits", "Area factor", {1, 100}, {1, 10},
     "There are round(value × size² / (radius² × factor)) clumps, and at least one unless the value is 0."},
    {"starter_gap", &Constants::starterGap, "Starters", "Gap", {0, 120}, {0, 20},
     "The starter grove and outcrop lie the clear radius plus this from the centre."},
    {"grove_radius", &Constants::groveRadius, "Starters", "Grove radius", {1, 32}, {1, 8},
     "The radius of each of the starter grove's two clumps of trees."},
    {"outcrop_radius", &Constants::outcropRadius, "Starters", "Outcrop radius", {1, 32}, {1, 8},
     "The radius of the starter stone outcrop."},
}};
// clang-format on

void readInto(int& value, const Reader& in, NumberRange allowed) {
    value = in.integer(allowed);
}

void readInto(Millionths& value, const Reader& in, NumberRange allowed) {
    value = in.millionths(allowed);
}

void readInto(bool& value, const Reader& in, NumberRange /*allowed*/) {
    value = in.flag();
}

void checkRoomForStarters(const Constants& constants, const Reader& in) {
    const int farthest = (constants.size - 1) / 2;
    if (constants.starterDistance() > farthest) {
        in["clear_radius"].report(fmt::format("leaves no room for the starter grove and outcrop: clear "
                                              "radius {} plus starter gap {} must be at "
                                              "most {} on a map of size {}",
                                              constants.clearRadius, constants.starterGap, farthest,
                                              constants.size));
    } else if (!StarterRing(constants).hasRoom()) {
        in["grove_radius"].report(fmt::format("a grove of radius {} and an outcrop of radius {} would cover "
                                              "each other {} tiles from the centre; "
                                              "make them smaller or move them out",
                                              constants.groveRadius, constants.outcropRadius,
                                              constants.starterDistance()));
    }
}

} // namespace

int GeneratorConstants::clumpRadius(Terrain deposit) const {
    if (deposit == Terrain::Stone) {
        return stoneRadius;
    }
    return deposit == Terrain::Iron ? ironRadius : pitchRadius;
}

GeneratorConstants readConstants(const Reader& in) {
    GeneratorConstants constants;
    constants.version = readGeneratorVersion(in, latestGeneratorVersion);
    for (const ConstantSpec& spec : constantSpecs) {
        std::visit([&](auto member) { readInto(constants.*member, in[spec.key], spec.allowed); },
                   spec.member);
    }
    if (!in.hasProblems()) {
        checkRoomForStarters(constants, in);
    }
    return constants;
}

std::vector<Parameter> constantParameters(const JsonPath& path) {
    std::vector<Parameter> parameters;
    for (const ConstantSpec& spec : constantSpecs) {
        Parameter parameter{.path = path / spec.key,
                            .name = spec.name,
                            .help = spec.help,
                            .section = spec.section,
                            .allowed = spec.allowed,
                            .slider = spec.slider,
                            .step = 1};
        if (std::holds_alternative<Millionths Constants::*>(spec.member)) {
            parameter.step = spec.slider.max < 1 ? 0.001 : spec.slider.max <= 10 ? 0.01 : 0.5;
        } else {
            const bool whole = std::holds_alternative<int Constants::*>(spec.member);
            parameter.type = whole ? ParameterType::Whole : ParameterType::Switch;
        }
        parameters.push_back(std::move(parameter));
    }
    return parameters;
}

} // namespace lw::village
