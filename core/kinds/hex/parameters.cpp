#include "core/base/text.h"
#include "core/kinds/hex/setting_specs.h"

#include <fmt/format.h>

namespace lw::hexworld {
namespace {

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
                         .consequence =
                             fmt::format("{}{}×{}, {}", custom ? "custom, " : "", settings.extent.width,
                                         settings.extent.height, counted(settings.extent.players, "player")),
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
    constexpr std::array<std::string_view, 7> leading{"type",    "resources", "coastal_starts", "size",
                                                      "players", "width",     "height"};
    constexpr std::array<std::string_view, 5> sections{"", "Terrain", "Starts", "Spacing", "Resources"};
    std::ranges::stable_sort(parameters, {}, [&](const Parameter& parameter) {
        return std::pair(std::ranges::find(sections, parameter.section),
                         std::ranges::find(leading, parameter.path.lastKey()));
    });
    return parameters;
}

} // namespace lw::hexworld
