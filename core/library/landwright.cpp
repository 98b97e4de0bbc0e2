#include "landwright/landwright.h"

#include "core/base/ids.h"
#include "core/economy/production.h"
#include "core/project/entries.h"

#include <fmt/format.h>

#include <fstream>

namespace landwright {

struct Project::Rules {
    lw::Project project;
};

namespace {

template <class T>
T valueOrThrow(lw::Result<T> result) {
    if (!result) {
        throw Error(lw::describe(result.error()));
    }
    return std::move(*result);
}

double within(lw::NumberRange range, std::string_view name, double value) {
    if (!range.contains(value)) {
        throw Error(fmt::format("{}: {} must be from {} to {}", name, value, range.min, range.max));
    }
    return value;
}

lw::economy::Conditions checked(const Conditions& given, const lw::village::Rules& rules) {
    using lw::economy::modifierRange;
    for (const auto& [good, factor] : given.goods) {
        valueOrThrow(lw::indexOfId(rules.goods, good, "good"));
        within(modifierRange, good, factor);
    }
    return {.haul = within(lw::economy::haulRange, "haul", given.haul),
            .meadowShare = within({0, 1}, "meadow", given.meadow),
            .boosted = given.boost,
            .modifiers = {.research = within(modifierRange, "research", given.research),
                          .cards = within(modifierRange, "cards", given.cards),
                          .weather = within(modifierRange, "weather", given.weather),
                          .fear = within(modifierRange, "fear", given.fear),
                          .byGood = given.goods}};
}

/// At most one byte more than a project may have, so that an endless file is refused too.
lw::Result<std::string> readUpToLimit(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    std::string text;
    std::array<char, 1U << 16U> block{};
    while (file && text.size() <= lw::maxInputBytes) {
        text.append(block.data(), file.read(block.data(), block.size()).gcount());
    }
    if (!file.is_open() || file.bad()) {
        return lw::fail("", "can't be read");
    }
    return text;
}

Grid gridOf(lw::GridShape shape) {
    return shape == lw::GridShape::Square       ? Grid::Square
           : shape == lw::GridShape::HexOddRows ? Grid::HexOddRows
                                                : Grid::HexEvenRows;
}

} // namespace

std::string Map::at(int x, int y, std::string_view layer) const {
    const auto found = layers.find(layer);
    if (found == layers.end() || found->second.classes.empty()) {
        throw Error(fmt::format("the map has no layer of classes called {}", lw::inQuotes(layer)));
    }
    if (!lw::GridSize{width, height}.contains({x, y})) {
        throw Error(fmt::format("tile {}, {} is outside the map of {}x{} tiles", x, y, width, height));
    }
    const int cell = found->second.cells[y * width + x];
    return cell == Layer::none ? std::string() : found->second.classes[cell];
}

Project::Project(std::shared_ptr<const Rules> rules) : rules_(std::move(rules)) {}

Project Project::defaults() {
    return Project(std::make_shared<Rules>(Rules{lw::Project::defaults()}));
}

Project Project::load(const std::filesystem::path& file) {
    const auto project = readUpToLimit(file).and_then(lw::Project::parse);
    return Project(std::make_shared<Rules>(
        Rules{valueOrThrow(project ? project : lw::failWithin(file.string(), project.error()))}));
}

Project Project::parse(std::string_view text) {
    return Project(std::make_shared<Rules>(Rules{valueOrThrow(lw::Project::parse(text))}));
}

std::vector<std::string> Project::biomes() const {
    return lw::entryIds(rules_->project, lw::EntryKind::Biome);
}

std::vector<std::string> Project::buildings() const {
    return lw::idsOf(rules_->project.village().buildings);
}

Map Project::generate(std::string_view kind, std::uint64_t seed, std::string_view biome) const {
    const auto mapKind = valueOrThrow(rules_->project.kind(kind));
    if (!biome.empty() && !mapKind->hasBiomes()) {
        throw Error(fmt::format("{} maps have no biome", kind));
    }
    const std::size_t variant =
        biome.empty() ? 0 : valueOrThrow(lw::indexOfId(mapKind->variants(), biome, "biome"));
    const lw::Map made = mapKind->generator(variant)->generate(seed, lw::StageIndex::Last);

    Map map{made.size.width, made.size.height, gridOf(made.shape), made.wraps};
    for (const lw::Layer& layer : made.layers) {
        map.layers[layer.id] = {lw::idsOf(layer.classes), {layer.cells.begin(), layer.cells.end()}};
    }
    map.markers.reserve(made.markers.size());
    for (const lw::Marker& marker : made.markers) {
        map.markers.push_back(
            {marker.type, marker.id, marker.tile.x, marker.tile.y, marker.biome, marker.seed.value_or(0)});
    }
    return map;
}

Rate Project::rate(std::string_view building, std::string_view biome, const Conditions& conditions) const {
    const lw::village::Rules& rules = rules_->project.village();
    const std::size_t index = valueOrThrow(lw::indexOfId(rules.buildings, building, "building"));
    const lw::economy::Rate found = lw::economy::rateOf(
        rules, rules.buildings[index], valueOrThrow(lw::economy::biomeOrNeutral(rules, biome)),
        checked(conditions, rules));
    const lw::village::Costs& costs = rules.buildings[index].costs;
    Rate rate{.buildable = found.buildable(),
              .reason = found.refusal.value_or(""),
              .workers = costs.workers,
              .buildSeconds = costs.buildSeconds};
    for (const lw::village::Ingredient& paid : costs.build) {
        rate.buildCost[rules.goods[paid.good].id] = paid.amount;
    }
    if (!rate.buildable) {
        return rate;
    }
    const auto byGood = [&rules](const std::vector<lw::economy::Flow>& flows) {
        std::map<std::string, double> amounts;
        for (const lw::economy::Flow& flow : flows) {
            amounts[rules.goods[flow.good].id] = flow.perHour;
        }
        return amounts;
    };
    rate.output = byGood(found.outputs());
    rate.input = byGood(found.inputs);
    rate.upkeep = byGood(found.upkeep);
    rate.factors.reserve(found.factors.size());
    for (const lw::economy::Factor& factor : found.factors) {
        rate.factors.push_back({factor.name, factor.value});
    }
    return rate;
}

std::uint64_t villageSeed(std::string_view villageId) {
    return lw::fnv1a(villageId);
}

} // namespace landwright
