#include "core/kinds/hex/settings.h"

#include "core/base/ids.h"
#include "core/map/generator_version.h"

#include <fmt/format.h>

#include <array>

namespace lw::hexworld {
namespace {

struct NumberSpec {
    const char* key;
    int Settings::*member;
    const char* section;
    const char* name;
    NumberRange allowed;
    NumberRange slider;
    const char* help;
    /// Below 1 for a decimal, which is held in thousandths.
    double step = 1;
};

struct SwitchSpec {
    const char* key;
    bool Settings::*member;
    const char* section;
    const char* name;
    const char* help;
};

// clang-format off
constexpr std::array<ExtentField, 6> extentFieldList{{
    {"players", &Extent::players, "", "Players", playerRange, "How many regions and starts there are."},
    {"city_states", &Extent::cityStates, "", "City-states", cityStateRange, "How many city-states are wanted."},
    {"wonders", &Extent::wonders, "", "Wonders", wonderCountRange, "How many natural wonders are wanted. None appears twice."},
    {"width", &Extent::width, "", "Width", widthRange, "Tiles from west to east. The world wraps this way."},
    {"height", &Extent::height, "", "Height", heightRange, "Rows from pole to pole."},
    {"continents", &Extent::continents, "Terrain", "Continents", continentRange,
     "How many plates the land gathers on. A low sea joins them, and a high one breaks them up."},
}};

constexpr std::array<NumberSpec, 18> numberSpecs{{
    {"sea_level", &Settings::seaLevel, "", "Sea level", {0.2, 0.98}, {0.4, 0.85},
     "The share of the world that is under water.", 0.01},
    {"temperature", &Settings::temperature, "", "Temperature", {-1, 1}, {-1, 1},
     "Moves the bands of jungle, desert, tundra and ice towards the poles.", 0.05},
    {"rainfall", &Settings::rainfall, "", "Rainfall", {-1, 1}, {-1, 1},
     "More rain brings grass, forest, jungle and rivers; less brings plains and desert.", 0.05},
    {"age", &Settings::age, "", "Age", {2, 6}, {3, 5},
     "In billions of years. An older world has fewer mountains and hills.", 0.1},
    {"river_catchment", &Settings::riverCatchment, "Terrain", "River catchment", {2, 1000}, {4, 40},
     "How many tiles of average rain must drain through an edge to make a river, on a world of 80×52."},
    {"tiles_per_lake", &Settings::tilesPerLake, "Terrain", "Tiles per lake", {4, 100000}, {20, 400},
     "One in so many inland tiles without a river becomes a lake."},
    {"largest_lake", &Settings::largestLake, "Terrain", "Largest lake", {1, 100}, {1, 30},
     "A larger body of water is a sea."},
    {"coastal_bonus", &Settings::coastalBonus, "Starts", "Coastal bonus", {0, 200}, {0, 100},
     "What a site on the coast gains in the search for starts."},
    {"levelling", &Settings::levelling, "Starts", "Levelling", {0, 18}, {0, 12},
     "The most bonus resources that normalising adds to bring a start up to the best one's score. The game adds none."},
    {"start_to_start", &Settings::startToStart, "Spacing", "Start to start", {0, 32}, {0, 16},
     "A start this close to an earlier one is a last resort."},
    {"start_to_wonder", &Settings::startToWonder, "Spacing", "Start to wonder", {0, 32}, {0, 12},
     "Tiles this close to a start count as near it in the wonders' rules."},
    {"start_to_city_state", &Settings::startToCityState, "Spacing", "Start to city-state", {0, 32}, {0, 12},
     "No city-state stands this close to a start."},
    {"city_state_to_city_state", &Settings::cityStateToCityState, "Spacing", "Between city-states", {0, 32}, {0, 12},
     "No city-state stands this close to another."},
    {"wonder_spacing_divisor", &Settings::wonderSpacingDivisor, "Spacing", "Between wonders", {1, 200}, {2, 20},
     "No wonder stands within the map's height, divided by this, of another."},
    {"city_to_resource", &Settings::cityToResource, "Spacing", "City to resource", {0, 32}, {0, 6},
     "Luxury and bonus resources keep this far from starts and city-states, but for those given to them."},
    {"regional_luxuries", &Settings::regionalLuxuries, "Resources", "Regional luxuries", {0, 50}, {0, 10},
     "How many of its own luxury a region gets, beyond the one at its start."},
    {"tiles_per_luxury", &Settings::tilesPerLuxury, "Resources", "Tiles per random luxury", {4, 100000}, {20, 300},
     "One luxury that belongs to no region is scattered for so many land tiles."},
    {"tiles_per_minor_deposit", &Settings::tilesPerMinorDeposit, "Resources", "Tiles per minor deposit", {2, 100000}, {8, 100},
     "One small strategic deposit is scattered for so many flat land tiles."},
}};

constexpr std::array<SwitchSpec, 3> switchSpecs{{
    {"strategic_balance", &Settings::strategicBalance, "Starts", "Strategic balance",
     "Gives every start the strategic resources that are marked as balanced, within three tiles."},
    {"legendary_starts", &Settings::legendaryStarts, "Starts", "Legendary starts",
     "Gives every start two more food resources."},
    {"ignore_starts", &Settings::ignoreStarts, "Spacing", "Wonders and city-states ignore starts",
     "A control for surveys: neither keeps its distance from the starts."},
}};
// clang-format on

const std::vector<ParameterChoice> regionMethods{
    {"landmasses", "By landmass"}, {"biggest_landmass", "Biggest landmass only"}, {"rectangle", "Whole map"}};

std::string levelInWords(int thousandths, const std::array<const char*, 5>& words) {
    return words[std::clamp((thousandths + 1000) / 401, 0, 4)];
}

std::string consequenceOf(int Settings::*member, const Settings& settings) {
    const int value = settings.*member;
    if (member == &Settings::seaLevel) {
        return fmt::format("about {} land tiles", settings.gridSize().area() * (1000 - value) / 10000 * 10);
    }
    if (member == &Settings::temperature) {
        return levelInWords(value, {"cold", "cool", "temperate", "warm", "hot"});
    }
    if (member == &Settings::rainfall) {
        return levelInWords(value, {"arid", "dry", "normal", "damp", "wet"});
    }
    if (member == &Settings::age) {
        return levelInWords(value - 4000, {"rugged", "hilly", "normal", "worn", "flat"});
    }
    const auto apart = [](int tiles) { return fmt::format("at least {} apart", tiles); };
    if (member == &Settings::wonderSpacingDivisor) {
        return apart(settings.extent.height / value + 1);
    }
    if (member == &Settings::startToCityState || member == &Settings::cityStateToCityState ||
        member == &Settings::cityToResource) {
        return apart(value + 1);
    }
    return member == &Settings::startToStart ? fmt::format("{} apart if they can", value + 1) : "";
}

} // namespace

std::span<const ExtentField> extentFields() {
    return extentFieldList;
}

Settings readSettings(const Reader& in) {
    Settings settings;
    const Reader generator = in["generator"];
    settings.version = readGeneratorVersion(generator, latestGeneratorVersion);
    for (const Reader& entry : in["sizes"].entries({1, 32})) {
        WorldSize size{entry.key(), entry["name"].name()};
        for (const ExtentField& field : extentFields()) {
            size.extent.*field.member = entry[field.key].integer(field.allowed);
        }
        settings.sizes.push_back(std::move(size));
    }
    if (const auto size = generator["size"].oneOf(idsOf(settings.sizes), "size")) {
        settings.size = *size;
        settings.extent = settings.sizes[*size].extent;
    }
    for (const ExtentField& field : extentFields()) {
        if (const Reader own = generator[field.key]; own.present()) {
            settings.extent.*field.member = own.integer(field.allowed);
        }
    }
    settings.regionMethod =
        static_cast<RegionMethod>(generator["regions"].oneOf(idsOf(regionMethods), "method").value_or(0));
    for (const NumberSpec& spec : numberSpecs) {
        const Reader value = generator[spec.key];
        settings.*spec.member = spec.step < 1 ? static_cast<int>(value.millionths(spec.allowed).count / 1000)
                                              : value.integer(spec.allowed);
    }
    for (const SwitchSpec& spec : switchSpecs) {
        settings.*spec.member = generator[spec.key].flag();
    }
    return settings;
}

std::vector<Parameter> settingParameters(const Settings& settings, const JsonPath& path) {
    const WorldSize& size = settings.sizes[settings.size];
    const bool custom = settings.gridSize() != GridSize{size.extent.width, size.extent.height};
    std::vector<Parameter> parameters{
        {.path = path / "size",
         .name = "Size",
         .help =
             "Sets the grid and the numbers of players, city-states and wonders. Each can then be changed.",
         .type = ParameterType::Choice,
         .consequence =
             fmt::format("{}{}×{}", custom ? "custom, " : "", settings.extent.width, settings.extent.height),
         .chosen = size.id}};
    for (const WorldSize& choice : settings.sizes) {
        parameters.front().choices.push_back({choice.id, choice.name});
    }
    for (const NumberSpec& spec : numberSpecs) {
        parameters.push_back({path / spec.key,
                              spec.name,
                              spec.help,
                              spec.section,
                              spec.step < 1 ? ParameterType::Decimal : ParameterType::Whole,
                              spec.allowed,
                              spec.slider,
                              spec.step,
                              {},
                              consequenceOf(spec.member, settings)});
    }
    for (const ExtentField& field : extentFields()) {
        const int usual = size.extent.*field.member;
        parameters.front().followers.push_back(path / field.key);
        parameters.push_back(
            {path / field.key,
             field.name,
             field.help,
             field.section,
             ParameterType::Whole,
             field.allowed,
             field.member == &Extent::wonders ? NumberRange{0, 12} : field.allowed,
             1,
             {},
             usual == settings.extent.*field.member ? "" : fmt::format("{} has {}", size.name, usual),
             std::nullopt,
             usual});
    }
    const auto width = std::ranges::find(parameters, path / "width", &Parameter::path);
    std::rotate(parameters.begin() + 1, width, width + 2);
    parameters.push_back({.path = path / "regions",
                          .name = "Regions",
                          .help = "Which land is divided among the players.",
                          .section = "Starts",
                          .type = ParameterType::Choice,
                          .choices = regionMethods,
                          .chosen = regionMethods[static_cast<std::size_t>(settings.regionMethod)].id});
    for (const SwitchSpec& spec : switchSpecs) {
        parameters.push_back(
            {path / spec.key, spec.name, spec.help, spec.section, ParameterType::Switch, {0, 1}, {0, 1}, 1});
    }
    constexpr std::array<std::string_view, 5> sections{"", "Terrain", "Starts", "Spacing", "Resources"};
    std::ranges::stable_sort(parameters, {}, [&](const Parameter& parameter) {
        return std::ranges::find(sections, parameter.section);
    });
    return parameters;
}

} // namespace lw::hexworld
