#include "core/kinds/hex/warnings.h"

#include "core/base/text.h"
#include "core/map/close_starts.h"

#include <fmt/format.h>

#include <map>

namespace lw::hexworld {
namespace {

using Lack = Shortfall::What;

int wonderGap(const World& world) {
    return world.wonderRadius() + 1;
}

/// One sentence for all the regions, starts or city-states that lack the same thing.
void warnOfOwners(const World& world, std::vector<std::string>& warnings) {
    std::map<std::pair<Lack, int>, std::vector<int>> owners;
    for (const Shortfall& shortfall : world.shortfalls) {
        if (shortfall.what != Lack::Resource) {
            owners[{shortfall.what, shortfall.resource}].push_back(shortfall.owner + 1);
        }
    }
    for (auto& [lack, numbers] : owners) {
        // In the order of Shortfall::What.
        constexpr std::array sentences{
            "No start in region{0}: there is no flat land or hill.",
            "No hill for start{0}: there is no open flat land beside it.",
            "No resource for production at start{0}: no free tile within three suits one.",
            "Too few food resources at start{0}: no free tile within three suits one.",
            "No {1} for start{0}: no free tile within three suits it.",
            "No luxury for start{0}: no free tile within three suits one that is left.",
            "No second type of luxury for start{0}: no free tile within three suits one.",
            "No coast for start{0}: no site in the region is by the sea.",
            "No luxury for city-state{0}: no free tile within three suits one."};
        std::ranges::sort(numbers);
        std::vector<std::string> words(numbers.size());
        std::ranges::transform(numbers, words.begin(), [](int number) { return std::to_string(number); });
        warnings.push_back(
            fmt::format(fmt::runtime(sentences[static_cast<std::size_t>(lack.first)]),
                        (words.size() > 1 ? "s " : " ") + listInWords(words),
                        lack.second == Plot::none ? "" : world.rules.resources[lack.second].name));
    }
}

void warnOfCloseStarts(const World& world, std::vector<std::string>& warnings) {
    const int wanted = world.rules.generator.startToStart + 1;
    int pairs = 0;
    std::tuple<int, std::size_t, std::size_t> closest{wanted, 0, 0};
    for (std::size_t one = 0; one < world.starts.size(); ++one) {
        for (std::size_t other = one + 1; other < world.starts.size(); ++other) {
            const int distance = world.mesh.distance(world.starts[one].tile, world.starts[other].tile);
            pairs += distance < wanted ? 1 : 0;
            closest = std::min(closest, {distance, one + 1, other + 1});
        }
    }
    if (const auto [distance, one, other] = closest; pairs > 0) {
        warnings.push_back(fmt::format("{} {} and {} are only {} apart, where {} is preferred{}.",
                                       closeStartsOpening, one, other, counted(distance, "tile"), wanted,
                                       pairs > 1 ? fmt::format("; {} pairs are too close", pairs) : ""));
    }
}

std::string whyFewWonders(const World& world) {
    std::vector<std::string> reasons;
    for (const auto& [fate, reason] :
         {std::pair<WonderFate, std::string>{WonderFate::NoSite, "No tile is eligible for "},
          {WonderFate::Crowded,
           fmt::format("No eligible tile is {} from the other wonders for ", wonderGap(world))},
          {WonderFate::NotDrawn, "The weight is 0 for "}}) {
        std::vector<std::string> names;
        for (int index = 0; index < world.rules.wondersInPlay; ++index) {
            if (world.wonderFates[index] == fate) {
                names.push_back(world.rules.wonders[index].name);
            }
        }
        if (!names.empty()) {
            reasons.push_back(reason + listInWords(names) + '.');
        }
    }
    return reasons.empty() ? "The project has no more." : join(reasons, " ");
}

void warnOfResources(const World& world, std::vector<std::string>& warnings) {
    std::map<int, int> missing;
    for (const Shortfall& shortfall : world.shortfalls) {
        if (shortfall.what == Lack::Resource) {
            missing[shortfall.resource] += shortfall.missing;
        }
    }
    std::vector<std::string> parts;
    parts.reserve(missing.size());
    for (const auto& [resource, count] : missing) {
        parts.push_back(resource == Plot::none
                            ? counted(count, "minor deposit")
                            : fmt::format("{} {}", count, world.rules.resources[resource].name));
    }
    if (!parts.empty()) {
        warnings.push_back(fmt::format("No room for {}: their ground is taken or too near other resources.",
                                       listInWords(parts)));
    }
}

} // namespace

std::vector<std::string> warningsOf(const World& world) {
    const Settings& settings = world.rules.generator;
    std::vector<std::string> warnings;
    if (world.stage >= Stage::Wonders && std::ssize(world.wonders) < settings.extent.wonders) {
        warnings.push_back(fmt::format("Only {} of {} found a place. {}", world.wonders.size(),
                                       counted(settings.extent.wonders, "wonder"), whyFewWonders(world)));
    }
    if (world.stage >= Stage::CityStates && std::ssize(world.cityStates) < settings.extent.cityStates) {
        warnings.push_back(fmt::format("Only {} of {} found a place. All other land is mountain or snow, "
                                       "beside a wonder, or within {} of a start or {} of a city-state.",
                                       world.cityStates.size(),
                                       counted(settings.extent.cityStates, "city-state"),
                                       counted(settings.ignoreStarts ? 0 : settings.startToCityState, "tile"),
                                       settings.cityStateToCityState));
    }
    if (settings.type == MapType::Mirrored && world.stage >= Stage::Starts &&
        settings.extent.players % 2 == 1) {
        warnings.push_back(fmt::format("A mirrored world has its starts in pairs, so {} became {}.",
                                       counted(settings.extent.players, "player"),
                                       settings.extent.players + 1));
    }
    warnOfOwners(world, warnings);
    warnOfCloseStarts(world, warnings);
    warnOfResources(world, warnings);
    return warnings;
}

std::vector<std::string> warningsOf(const World& world, const SavedWorld& saved) {
    std::vector<std::string> warnings = saved.warnings;
    if (!world.shortfalls.empty()) {
        warnings.push_back(fmt::format("Only {} of {} have flat land or a hill to start on.",
                                       world.starts.size(), counted(saved.players, "region")));
    }
    warnOfCloseStarts(world, warnings);
    return warnings;
}

std::string outcomeOf(const World& world, std::size_t wonder, bool fromFile) {
    const auto placed = std::ranges::find_if(
        world.plots, [wonder](const Plot& plot) { return plot.wonder == static_cast<int>(wonder); });
    if (placed != world.plots.end()) {
        const Tile tile = world.mesh.tileOf(static_cast<int>(placed - world.plots.begin()));
        return fmt::format("{} at {}, {}.", fromFile ? "The map has it" : "Placed", tile.x, tile.y);
    }
    if (fromFile) {
        return "The map doesn't have it.";
    }
    if (static_cast<int>(wonder) >= world.rules.wondersInPlay) {
        return world.rules.generator.isScripted() ? "Not placed: the expansions are switched off."
                                                  : "Not placed: Plates has no wonders of the expansions.";
    }
    if (world.stage < Stage::Wonders) {
        return "Wonders are placed at a later stage.";
    }
    switch (world.wonderFates[wonder]) {
    case WonderFate::NoSite:
        return "Not placed: no tile is eligible.";
    case WonderFate::Crowded:
        return fmt::format("Not placed: no eligible tile is {} from the other wonders.", wonderGap(world));
    default:
        return world.rules.wonders[wonder].weight == 0
                   ? "Not placed: its weight is 0."
                   : fmt::format("Not placed: the map had its {} before this one was drawn.",
                                 counted(std::ssize(world.wonders), "wonder"));
    }
}

} // namespace lw::hexworld
