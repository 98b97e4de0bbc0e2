#include "core/kinds/classic/settings.h"

#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/map/generator_version.h"

#include <fmt/format.h>

namespace lw::classic {
namespace {

/// Specials repeat every four columns, so any other width would break the pattern at the seam.
constexpr int widthStep = 4;

struct SettingSpec {
    const char* key;
    int Settings::*member;
    const char* section;
    const char* name;
    NumberRange allowed;
    NumberRange slider;
    const char* help;
    /// What 0, 1 and 2 mean, for the settings that have three levels.
    std::array<const char*, 3> levels{};
};

// clang-format off
const std::array<SettingSpec, 21> settingSpecs{{
    {"land", &Settings::land, "", "Land mass", {0, 2}, {0, 2},
     "How much of the world is land. More land also brings more rivers.", {"small", "normal", "large"}},
    {"temperature", &Settings::temperature, "", "Temperature", {0, 2}, {0, 2},
     "Moves the bands of desert, plains and tundra towards the poles.", {"cool", "temperate", "warm"}},
    {"climate", &Settings::climate, "", "Climate", {0, 2}, {0, 2},
     "How far inland the wind carries rain, and how many rivers there are.", {"arid", "normal", "wet"}},
    {"age", &Settings::age, "", "Age", {0, 2}, {0, 2},
     "An older world has had more tiles changed at random, so its terrain is more mixed.",
     {"young", "middle-aged", "old"}},
    {"players", &Settings::players, "", "Players", {2, 8}, {2, 8},
     "How many starts are placed."},
    {"width", &Settings::width, "Map", "Width", {32, 256}, {32, 256},
     "Tiles from west to east, a multiple of 4. The world wraps this way."},
    {"height", &Settings::height, "Map", "Height", {20, 200}, {20, 200},
     "Tiles from pole to pole."},
    {"land_base", &Settings::landBase, "Land", "Base", {0, 8000}, {0, 4000},
     "Walks raise land until they have marked base + step × land mass tiles, on a world of 80×50."},
    {"land_step", &Settings::landStep, "Land", "Step", {0, 4000}, {0, 1000},
     "Walks raise land until they have marked base + step × land mass tiles, on a world of 80×50."},
    {"walk_length", &Settings::walkLength, "Land", "Longest walk", {1, 1000}, {1, 256},
     "Longer walks make fewer and larger continents."},
    {"continent_size", &Settings::continentSize, "Land", "Smallest continent", {1, 10000}, {1, 200},
     "Smaller land masses count as islands. It changes only the metrics."},
    {"age_picks", &Settings::agePicks, "Age", "Picks", {0, 8000}, {0, 2400},
     "Picks × (age + 1) tiles are aged, on a world of 80×50."},
    {"river_base", &Settings::riverBase, "Rivers", "Base", {0, 100}, {0, 30},
     "The aim is base + step × (land mass + climate) rivers, on a world of 80×50."},
    {"river_step", &Settings::riverStep, "Rivers", "Step", {0, 100}, {0, 10},
     "The aim is base + step × (land mass + climate) rivers, on a world of 80×50."},
    {"river_attempts", &Settings::riverAttempts, "Rivers", "Attempts", {0, 4096}, {0, 1024},
     "How many sources are tried, on a world of 80×50."},
    {"river_length", &Settings::riverLength, "Rivers", "Shortest", {1, 64}, {1, 16},
     "A river of fewer tiles is undone."},
    {"pole_rounds", &Settings::poleRounds, "Poles", "Tundra", {0, 400}, {0, 80},
     "How many times tundra is dropped on each of the four polar rows, at a width of 80."},
    {"start_value", &Settings::startValue, "Starts", "Land value", {0, 15}, {0, 15},
     "The land value that a start needs. It falls by 1 every 32 attempts."},
    {"start_distance", &Settings::startDistance, "Starts", "Distance", {1, 100}, {1, 40},
     "How far a start must be from earlier ones. It falls by 1 every 64 attempts."},
    {"start_sites", &Settings::startSpots, "Starts", "Sites on its land", {0, 1000}, {0, 128},
     "How many tiles with a land value its land mass needs. It falls by 1 every 64 attempts."},
    {"start_attempts", &Settings::startAttempts, "Starts", "Attempts", {1, 20000}, {1, 4000},
     "A player is dropped after this many."},
}};
// clang-format on

const std::vector<ParameterChoice> randomnessChoices{{"own", "Landwright's own"}, {"game", "The game's own"}};

std::string settingConsequence(const SettingSpec& spec, const Settings& settings) {
    if (spec.levels.front() == nullptr) {
        return {};
    }
    const std::string level = spec.levels[settings.*spec.member];
    return spec.member == &Settings::climate ? level + ", up to " + counted(settings.riverTarget(), "river")
                                             : level;
}

} // namespace

Settings readSettings(const Reader& in) {
    Settings settings;
    settings.version = readGeneratorVersion(in, latestGeneratorVersion);
    settings.randomness =
        static_cast<Randomness>(in["random"].oneOf(idsOf(randomnessChoices), "source").value_or(0));
    for (const SettingSpec& spec : settingSpecs) {
        settings.*spec.member = in[spec.key].integer(spec.allowed);
    }
    if (const int over = settings.width % widthStep; over != 0 && !in["width"].hasProblems()) {
        in["width"].report(fmt::format("must be a multiple of {}, such as {} or {}, not {}", widthStep,
                                       settings.width - over, settings.width - over + widthStep,
                                       settings.width));
    }
    return settings;
}

std::vector<Parameter> settingParameters(const Settings& settings, const JsonPath& path) {
    std::vector<Parameter> parameters{
        {.path = path / "random",
         .name = "Random numbers",
         .help = "With the game's own, a seed draws the numbers that the game would, in the game's order.",
         .type = ParameterType::Choice,
         .consequence = settings.randomness == Randomness::Game ? "32,768 seeds" : "",
         .choices = randomnessChoices,
         .chosen = randomnessChoices[static_cast<std::size_t>(settings.randomness)].id}};
    parameters.reserve(1 + settingSpecs.size());
    for (const SettingSpec& spec : settingSpecs) {
        parameters.push_back({.path = path / spec.key,
                              .name = spec.name,
                              .help = spec.help,
                              .section = spec.section,
                              .type = ParameterType::Whole,
                              .allowed = spec.allowed,
                              .slider = spec.slider,
                              .step = spec.member == &Settings::width ? widthStep : 1.0,
                              .consequence = settingConsequence(spec, settings)});
    }
    return parameters;
}

} // namespace lw::classic
