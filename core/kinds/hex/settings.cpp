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
constexpr std::array<LuxuryField, 5> luxuryFieldList{{
    {"regional_luxuries", &LuxuryCounts::regional, "Regional", "Luxuries of its own type that a region gets"},
    {"sparse_luxuries", &LuxuryCounts::sparse, "Sparse", "The world's target of luxuries, with sparse resources"},
    {"luxuries", &LuxuryCounts::standard, "Luxuries", "The world's target of luxuries"},
    {"abundant_luxuries", &LuxuryCounts::abundant, "Abundant", "The world's target of luxuries, with abundant resources"},
    {"luxuries_left_out", &LuxuryCounts::leftOut, "Left out", "Types of luxury that a world goes without"},
}};

constexpr std::array<ExtentField, 6> extentFieldList{{
    {"players", &Extent::players, "", "Players", playerRange, "How many regions and starts there are."},
    {"city_states", &Extent::cityStates, "", "City-states", cityStateRange, "How many city-states are wanted."},
    {"wonders", &Extent::wonders, "", "Wonders", wonderCountRange, "How many natural wonders are wanted. None appears twice."},
    {"width", &Extent::width, "", "Width", widthRange, "Tiles from west to east. The world wraps this way."},
    {"height", &Extent::height, "", "Height", heightRange, "Rows from pole to pole."},
    {"continents", &Extent::continents, "Terrain", "Continents", continentRange,
     "How many continents there are. On Plates, a low sea joins them and a high one breaks them up."},
}};

constexpr std::array<NumberSpec, 17> numberSpecs{{
    {"sea_level", &Settings::seaLevel, "", "Sea level", {0.2, 0.98}, {0.4, 0.85},
     "On Plates, the share of the world that is under water. The other types keep about two thirds of that land.", 0.01},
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
     "The most bonus resources that a start is given to bring it nearer the best one. The game adds none."},
    {"start_to_start", &Settings::startToStart, "Spacing", "Start to start", {0, 32}, {0, 16},
     "A start this close to an earlier one is a last resort."},
    {"start_to_wonder", &Settings::startToWonder, "Spacing", "Start to wonder", {0, 32}, {0, 12},
     "Tiles this close to a start count as near it in the wonders' rules."},
    {"start_to_city_state", &Settings::startToCityState, "Spacing", "Start to city-state", {0, 32}, {0, 12},
     "No city-state stands this close to a start."},
    {"city_state_to_city_state", &Settings::cityStateToCityState, "Spacing", "Between city-states", {0, 32}, {0, 12},
     "No city-state stands this close to another."},
    {"city_to_resource", &Settings::cityToResource, "Spacing", "City to resource", {0, 32}, {0, 6},
     "Luxury and bonus resources keep this far from starts and city-states, but for those given to them."},
    {"regional_luxuries", &Settings::regionalLuxuries, "Resources", "Regional luxuries", {0, 50}, {0, 10},
     "How many of its own luxury a region gets, beyond the one at its start."},
    {"tiles_per_luxury", &Settings::tilesPerLuxury, "Resources", "Tiles per random luxury", {4, 100000}, {20, 300},
     "One luxury that belongs to no region is scattered for so many land tiles."},
    {"tiles_per_minor_deposit", &Settings::tilesPerMinorDeposit, "Resources", "Tiles per minor deposit", {2, 100000}, {8, 100},
     "One small strategic deposit is scattered for so many flat land tiles."},
}};

constexpr std::array<SwitchSpec, 5> switchSpecs{{
    {"coastal_starts", &Settings::coastalStarts, "", "Coastal starts",
     "Puts every start on the coast, where its region has one. Archipelago always does."},
    {"expansions", &Settings::expansions, "Resources", "Use the expansions",
     "Places the expansions' wonders and resources too. Plates never does."},
    {"strategic_balance", &Settings::strategicBalance, "Starts", "Strategic balance",
     "Gives every start the strategic resources that are marked as balanced, within three tiles."},
    {"legendary_starts", &Settings::legendaryStarts, "Starts", "Legendary starts",
     "Gives every start two more food resources."},
    {"ignore_starts", &Settings::ignoreStarts, "Spacing", "Ignore the starts",
     "A control for surveys: neither wonders nor city-states keep their distance from the starts."},
}};
// clang-format on

const std::vector<ParameterChoice> regionMethods{
    {"landmasses", "By landmass"}, {"biggest_landmass", "Biggest landmass only"}, {"rectangle", "Whole map"}};

const std::vector<ParameterChoice> mapTypes{{"plates", "Plates"},
                                            {"continents", "Continents"},
                                            {"pangaea", "Pangaea"},
                                            {"archipelago", "Archipelago"},
                                            {"mirrored", "Mirrored"}};

const std::vector<ParameterChoice> plenties{
    {"sparse", "Sparse"}, {"standard", "Standard"}, {"abundant", "Abundant"}, {"legendary", "Legendary"}};

template <class Value>
Value readChoice(const Reader& in, const std::vector<ParameterChoice>& choices, std::string_view what) {
    return static_cast<Value>(in.oneOf(idsOf(choices), what).value_or(0));
}

template <class Value>
Parameter withChoices(Parameter parameter, const std::vector<ParameterChoice>& choices, Value chosen) {
    parameter.type = ParameterType::Choice;
    parameter.choices = choices;
    parameter.chosen = choices[static_cast<std::size_t>(chosen)].id;
    return parameter;
}

std::string levelInWords(int thousandths, const std::array<const char*, 5>& words) {
    return words[std::clamp((thousandths + 1000) / 401, 0, 4)];
}

std::string consequenceOf(int Settings::*member, const Settings& settings) {
    const int value = settings.*member;
    if (member == &Settings::seaLevel) {
        return fmt::format("{}% land, {} tiles",
                           (200 * settings.landTiles() / settings.gridSize().area() + 1) / 2,
                           settings.landTiles() / 10 * 10);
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
    if (member == &Settings::startToCityState || member == &Settings::cityStateToCityState ||
        member == &Settings::cityToResource) {
        return fmt::format("at least {} apart", value + 1);
    }
    return member == &Settings::startToStart ? fmt::format("{} apart if they can", value + 1) : "";
}

std::vector<Parameter> choiceParameters(const Settings& settings, const JsonPath& path) {
    constexpr std::array typeWords{"Landwright's own", "oceans between them", "one great landmass",
                                   "islands, coastal starts", "for two teams"};
    constexpr std::array plentyWords{"one luxury type a start", "", "half as many again", "richer starts"};
    const WorldSize& size = settings.sizes[settings.size];
    const bool custom = settings.gridSize() != GridSize{size.extent.width, size.extent.height};
    std::vector<ParameterChoice> sizes;
    sizes.reserve(settings.sizes.size());
    for (const WorldSize& choice : settings.sizes) {
        sizes.push_back({choice.id, choice.name});
    }
    std::vector<JsonPath> followers;
    for (const ExtentField& field : extentFields()) {
        if (field.member != &Extent::continents) {
            followers.push_back(path / field.key);
        }
    }
    return {withChoices(
                {.path = path / "type",
                 .name = "Map type",
                 .help = "The shape of the land. All but Plates have the game's shares of terrain, and give "
                         "resources as its scripts do.",
                 .consequence = typeWords[static_cast<std::size_t>(settings.type)]},
                mapTypes, settings.type),
            withChoices({.path = path / "resources",
                         .name = "Resources",
                         .help = "How many resources there are, and how large the strategic deposits.",
                         .consequence = settings.isScripted() || settings.plenty != Plenty::Sparse
                                            ? plentyWords[static_cast<std::size_t>(settings.plenty)]
                                            : ""},
                        plenties, settings.plenty),
            withChoices({.path = path / "size",
                         .name = "Size",
                         .help = "Sets the grid and the numbers of players, city-states and wonders. Each "
                                 "can then be changed.",
                         .consequence = fmt::format("{}{}×{}", custom ? "custom, " : "",
                                                    settings.extent.width, settings.extent.height),
                         .followers = followers},
                        sizes, settings.size),
            withChoices(
                {.path = path / "regions",
                 .name = "Regions",
                 .help = "Which land is divided among the players.",
                 .section = "Starts",
                 .consequence = settings.division() == settings.regionMethod ? "" : "islands: the whole map"},
                regionMethods, settings.regionMethod)};
}

Parameter extentParameter(const Settings& settings, const JsonPath& path, const ExtentField& field) {
    const WorldSize& size = settings.sizes[settings.size];
    const int usual = size.extent.*field.member;
    const int value = settings.extent.*field.member;
    Parameter parameter{.path = path / field.key,
                        .name = field.name,
                        .help = field.help,
                        .section = field.section,
                        .type = ParameterType::Whole,
                        .allowed = field.allowed,
                        .slider = field.member == &Extent::wonders ? NumberRange{0, 12} : field.allowed,
                        .step = 1,
                        .consequence = usual == value ? "" : fmt::format("{} has {}", size.name, usual),
                        .automatic = usual};
    if (field.member == &Extent::continents) {
        if (settings.type == MapType::Pangaea || settings.type == MapType::Archipelago) {
            makeIdle(parameter, value, "not on this type");
        } else if (settings.type == MapType::Mirrored) {
            parameter.consequence = fmt::format("{} a side", std::max(value / 2, 1));
        }
    } else if (settings.type == MapType::Mirrored && value % 2 == 1 && field.member != &Extent::width &&
               field.member != &Extent::height) {
        parameter.consequence = fmt::format("{}, in pairs", value + 1);
    }
    return parameter;
}

Parameter wonderSpacingParameter(const Settings& settings, const JsonPath& path) {
    const int height = settings.extent.height;
    return {.path = path / "wonder_to_wonder",
            .name = "Between wonders",
            .help = "No wonder stands this close to another. Until it is set, it follows the map's height.",
            .section = "Spacing",
            .type = ParameterType::Whole,
            .allowed = {0, heightRange.max},
            .slider = {0, 32},
            .step = 1,
            .consequence = fmt::format("at least {} apart", settings.wonderRadius(height) + 1),
            .automatic = height / settings.wonderSpacingDivisor};
}

} // namespace

std::span<const ExtentField> extentFields() {
    return extentFieldList;
}

std::span<const LuxuryField> luxuryFields() {
    return luxuryFieldList;
}

int Settings::landTiles() const {
    // In the order of MapType: the hundredths of Plates' land that each has.
    constexpr std::array shares{100, 70, 72, 61, 70};
    return gridSize().area() * (1000 - seaLevel) / 1000 * shares[static_cast<std::size_t>(type)] / 100;
}

RegionMethod Settings::division() const {
    return type == MapType::Archipelago && regionMethod == RegionMethod::Landmasses ? RegionMethod::Rectangle
                                                                                    : regionMethod;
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
        for (const LuxuryField& field : luxuryFields()) {
            size.luxuries.*field.member = entry[field.key].integer(luxuryCountRange);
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
    settings.regionMethod = readChoice<RegionMethod>(generator["regions"], regionMethods, "method");
    settings.type = readChoice<MapType>(generator["type"], mapTypes, "map type");
    settings.plenty = readChoice<Plenty>(generator["resources"], plenties, "amount");
    settings.wonderSpacingDivisor = generator["wonder_spacing_divisor"].integer({1, 200});
    if (const Reader radius = generator["wonder_to_wonder"]; radius.present()) {
        settings.wonderToWonder = radius.integer({0, heightRange.max});
    }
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
    std::vector<Parameter> parameters = choiceParameters(settings, path);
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
        if (settings.isScripted() &&
            (spec.member == &Settings::regionalLuxuries || spec.member == &Settings::tilesPerLuxury)) {
            makeIdle(parameters.back(), settings.*spec.member, "Plates only");
        } else if (spec.member == &Settings::cityStateToCityState) {
            parameters.push_back(wonderSpacingParameter(settings, path));
        }
    }
    for (const ExtentField& field : extentFields()) {
        parameters.push_back(extentParameter(settings, path, field));
    }
    for (const SwitchSpec& spec : switchSpecs) {
        parameters.push_back(
            {path / spec.key, spec.name, spec.help, spec.section, ParameterType::Switch, {0, 1}, {0, 1}, 1});
        if (spec.member == &Settings::coastalStarts && settings.type == MapType::Archipelago) {
            makeIdle(parameters.back(), 1, "always on Archipelago");
        } else if (spec.member == &Settings::expansions && !settings.isScripted()) {
            makeIdle(parameters.back(), 0, "never on Plates");
        }
    }
    constexpr std::array<std::string_view, 6> leading{"type", "resources", "coastal_starts",
                                                      "size", "width",     "height"};
    constexpr std::array<std::string_view, 5> sections{"", "Terrain", "Starts", "Spacing", "Resources"};
    std::ranges::stable_sort(parameters, {}, [&](const Parameter& parameter) {
        return std::pair(std::ranges::find(sections, parameter.section),
                         std::ranges::find(leading, parameter.path.lastKey()));
    });
    return parameters;
}

} // namespace lw::hexworld
