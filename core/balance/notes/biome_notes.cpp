#include "core/balance/notes/alike.h"
#include "core/balance/notes/english.h"
#include "core/balance/notes/writers.h"
#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/kinds/village/parameters.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::notes {
namespace {

using village::Biome;
using village::Building;

/// Takes out the changes to one of the biomes' tables. Rows and columns are ids.
std::vector<ChangedValue> takeBiomeValues(Changes& changes, const char* pattern, double unwritten,
                                          Lines& lines, const Versions& versions) {
    std::vector<ChangedValue> values;
    std::erase_if(changes, [&](const ValueChange& change) {
        const auto number = [&](const auto& value) {
            return value && value->is_number() ? value->template get<double>() : unwritten;
        };
        if (!isLike(pattern, change.path) ||
            !versions.entryMeant(change.path.parent(), change.path.lastKey())) {
            return false;
        }
        const double from = number(change.from);
        const double to = number(change.to);
        const JsonPath biome = change.path.parent().parent();
        if (from == to) {
            lines.push_back({Topic::Designers,
                             {versions.nameAt(biome),
                              versions.wordAt(change.path) + " written differently, to the same effect"},
                             "rewritten value"});
        } else {
            values.push_back({biome.lastKey(), change.path.lastKey(), plainNumber(from), plainNumber(to),
                              from > 0 ? std::optional(to / from) : std::nullopt, to - from});
        }
        return true;
    });
    return values;
}

std::string biomesInWords(const Versions& versions, const std::vector<std::string>& ids) {
    const JsonPath biomes("village.biomes");
    std::vector<std::string> names;
    std::ranges::transform(ids, std::back_inserter(names),
                           [&](const std::string& id) { return versions.nameAt(biomes / id); });
    const std::string words = someOf(names, versions.namesIn(biomes), "biomes");
    return words.starts_with("all biomes") ? capitalised(words) : words;
}

std::string goodInWords(const Versions& versions, const std::string& id) {
    return versions.wordAt(JsonPath("village.goods") / id);
}

std::vector<const Building*> makersOfGood(const village::Rules& rules, const std::string& good) {
    std::vector<const Building*> makers;
    const auto index = indexOfId(rules.goods, good, "good");
    for (const Building& building : rules.buildings) {
        if (index && building.makes(*index)) {
            makers.push_back(&building);
        }
    }
    return makers;
}

std::string buildingsInWords(const std::vector<const Building*>& buildings) {
    std::vector<std::string> names;
    std::ranges::transform(buildings, std::back_inserter(names),
                           [](const Building* building) { return pluralOf(building->name, "building"); });
    return listInWords(names);
}

/// Nothing if the project lacks the building or it can't stand there.
std::optional<double> outputInBiome(const Project& project, const ChangedValue& value,
                                    const std::string& building, const economy::Conditions& conditions) {
    const village::Rules& rules = project.village();
    const Building* maker = findById(rules.buildings, building);
    const auto good = indexOfId(rules.goods, value.column, "good");
    if (maker == nullptr || !good || !maker->makes(*good)) {
        return std::nullopt;
    }
    const economy::Rate rate =
        rateOfGood(rules, *maker, *good, findById(rules.biomes, value.row), conditions);
    return rate.buildable() ? std::optional(rate.output.perHour) : std::nullopt;
}

std::string moreOrLess(double ratio) {
    return percentFromOne(ratio) + (ratio > 1 ? " more" : " less");
}

std::string oneMultiplierText(const Versions& versions, const ChangedValue& value) {
    const std::vector<const Building*> makers = makersOfGood(versions.after.village(), value.column);
    const std::string good = goodInWords(versions, value.column);
    if (makers.empty()) {
        return fmt::format("{} multiplier {} from {} to {}", good, *value.difference > 0 ? "up" : "down",
                           value.from, value.to);
    }
    const economy::Conditions& conditions = versions.conditions;
    const auto old = outputInBiome(versions.before, value, makers.front()->id, conditions);
    const auto now = outputInBiome(versions.after, value, makers.front()->id, conditions);
    const bool alone = makers.size() == 1;
    const std::string who = buildingsInWords(makers);
    if (!value.ratio || *value.ratio == 0) {
        const std::optional<double> rate = value.ratio ? old : now;
        return fmt::format("{} {} make {}{}", who, value.ratio ? "no longer" : "now", good,
                           alone && rate ? fmt::format(" ({}{} {})", value.ratio ? "was " : "",
                                                       conditions.shownText(*rate), conditions.per())
                                         : "");
    }
    std::string amount = moreOrLess(*value.ratio);
    if (!alone || makers.front()->outputs.size() > 1) {
        amount = percentFromOne(*value.ratio) +
                 (*value.ratio > 1      ? " more "
                  : readsAsPlural(good) ? " fewer "
                                        : " less ") +
                 good;
    }
    if (alone && !now) {
        return fmt::format("{} would make {}, but can't be built there", who, amount);
    }
    if (!alone || !old) {
        return fmt::format("{} make {}", who, amount);
    }
    return fmt::format("{} make {} ({} to {} {}{})", who, amount, conditions.shownText(*old),
                       conditions.shownText(*now), conditions.per(),
                       economy::nearlyEqual(*old * *value.ratio, *now) ? "" : ", with the other changes");
}

/// "up by 0.1", "now 1" or "up about 10%".
std::string alikeInWords(const Block& block, const ChangedValue& first) {
    if (block.likeness == Likeness::Set) {
        return "now " + first.to;
    }
    const std::string way = *first.difference > 0 ? "up " : "down ";
    return block.likeness == Likeness::Shifted
               ? way + "by " + plainNumber(std::abs(*first.difference))
               : way + (block.likeness == Likeness::RoughlyScaled ? "about " : "") +
                     percentFromOne(block.ratio);
}

std::string multipliersText(const Versions& versions, const Block& block, const ChangedValue& first) {
    const village::Rules& rules = versions.after.village();
    std::vector<std::string> chosen;
    std::vector<std::string> all;
    for (const village::Good& good : rules.goods) {
        const bool isChosen = std::ranges::count(block.columns, good.id) > 0;
        const bool isOld = findById(versions.before.village().goods, good.id) != nullptr;
        // Scaling leaves a 0 as it is.
        const bool isZero =
            versions.after.numberAt(JsonPath("village.biomes") / first.row / "productivity" / good.id) == 0;
        if (isChosen || (isOld && !isZero && !makersOfGood(rules, good.id).empty())) {
            all.push_back(inSentence(good.name));
        }
        if (isChosen) {
            chosen.push_back(all.back());
        }
    }
    const std::string goods = someOf(chosen, all, "goods");
    if (block.likeness == Likeness::Set || block.likeness == Likeness::Shifted) {
        return fmt::format("multiplier for {} {}", goods, alikeInWords(block, first));
    }
    const std::string amount =
        (block.likeness == Likeness::RoughlyScaled ? "about " : "") + moreOrLess(block.ratio);
    const std::vector<const Building*> makers = makersOfGood(rules, first.column);
    if (goods == "all goods") {
        return "all buildings make " + amount;
    }
    if (chosen.size() == 1 && makers.size() == 1 && makers.front()->outputs.size() == 1) {
        return fmt::format("{} make {}", buildingsInWords(makers), amount);
    }
    return fmt::format("output of {} {}", goods, alikeInWords(block, first));
}

/// The mean of a few maps: the same few for every version.
double tilesOnAMap(const Project& project, const ChangedValue& value) {
    constexpr int tilesToMeasure = 100'000;
    const village::Rules& rules = project.village();
    const auto kind = project.kind("village").value();
    const std::array metric{
        static_cast<MetricIndex>(indexOfId(kind->metrics(), value.column, "metric").value())};
    const auto generator = kind->generator(indexOfId(rules.biomes, value.row, "biome").value());
    const auto meter = generator->meter(metric, StageIndex::Last);
    const int maps = 1 + tilesToMeasure / (rules.generator.size * rules.generator.size);
    double sum = 0;
    for (int seed = 1; seed <= maps; ++seed) {
        std::array<double, 1> tiles{};
        meter->measure(static_cast<Seed>(seed), tiles);
        sum += tiles.front();
    }
    return sum / maps;
}

/// The step that the biome's value for a terrain drives; null if there is none.
const village::Step* stepFollowing(const Project& project, const ChangedValue& value) {
    const village::Rules& rules = project.village();
    const std::vector<village::Step>& steps = findById(rules.biomes, value.row)->steps;
    const auto found = std::ranges::find_if(steps, [&](const village::Step& step) {
        return step.enabled && step.terrain() == rules.terrains.find(value.column) && followsValue(step);
    });
    return found != steps.end() ? &*found : nullptr;
}

/// ", so pitch rigs can now be built", for the buildings that the terrain's coming or going decides.
std::string buildableAside(const Versions& versions, const ChangedValue& value) {
    const village::Rules& old = versions.before.village();
    const village::Rules& now = versions.after.village();
    const bool rose = *value.difference > 0;
    const village::Rules& lacking = rose ? old : now;
    const village::Rules& having = rose ? now : old;
    const auto terrain = lacking.terrains.find(value.column);
    std::vector<const Building*> decided;
    for (const Building& building : lacking.buildings) {
        const auto missing = lackingClasses(building.site, findById(lacking.biomes, value.row)->possible);
        const Building* same = findById(having.buildings, building.id);
        if (terrain && missing && missing->contains(indexOf(*terrain)) && same != nullptr &&
            !economy::buildingRefusal(having, *same, *findById(having.biomes, value.row))) {
            decided.push_back(rose ? same : &building);
        }
    }
    return decided.empty() ? ""
                           : fmt::format(", so {} can {} be built", buildingsInWords(decided),
                                         rose ? "now" : "no longer");
}

std::string oneTerrainText(const Versions& versions, const ChangedValue& value) {
    const std::string terrain = versions.wordAt(JsonPath("village.terrains") / value.column);
    const bool rose = *value.difference > 0;
    const std::string amount = (rose ? "more " : readsAsPlural(terrain) ? "fewer " : "less ") + terrain;
    std::string setting =
        fmt::format("{} value {} from {} to {}", terrain, rose ? "up" : "down", value.from, value.to);
    const village::Step* old = stepFollowing(versions.before, value);
    const village::Step* now = stepFollowing(versions.after, value);
    if (old == nullptr || now == nullptr || old->type != now->type) {
        return setting;
    }
    const village::Rules& oldRules = versions.before.village();
    const village::Rules& newRules = versions.after.village();
    if (now->type == village::StepType::Clumps) {
        const int from = clumpCount(*old, oldRules.generator);
        const int to = clumpCount(*now, newRules.generator);
        const std::string deposits = counted(to, "deposit") + " a map";
        return (from == to            ? fmt::format("{} (still {})", setting, deposits)
                : (to > from) != rose ? fmt::format("{} ({}, with the other changes)", setting, deposits)
                : from == 0           ? fmt::format("maps now have {} ({})", terrain, counted(to, "deposit"))
                : to == 0             ? "maps no longer have " + terrain
                                      : fmt::format("{} (from {} to {})", amount, from, deposits)) +
               buildableAside(versions, value);
    }
    const bool newWater = now->type == village::StepType::Water &&
                          village::WaterBlueprint(*old).river != village::WaterBlueprint(*now).river;
    if (newWater) {
        return village::WaterBlueprint(*now).river ? "a river in place of the pond"
                                                   : "a pond in place of the river";
    }
    const long from = std::lround(tilesOnAMap(versions.before, value));
    const long to = std::lround(tilesOnAMap(versions.after, value));
    return (from != to && (to > from) == rose
                ? fmt::format("{} (from about {} to {} a map)", amount, from, counted(to, "tile"))
                : setting) +
           buildableAside(versions, value);
}

} // namespace

void tellMultipliers(const Versions& versions, Changes& changes, Lines& lines) {
    const auto values = takeBiomeValues(changes, "village.biomes.*.productivity.*", 1, lines, versions);
    for (const Block& block : blocksOf(values)) {
        const ChangedValue& first = values[block.values.front()];
        lines.push_back({Topic::Production,
                         {biomesInWords(versions, block.rows),
                          block.likeness == Likeness::Alone ? oneMultiplierText(versions, first)
                                                            : multipliersText(versions, block, first)}});
    }
}

void tellTerrainValues(const Versions& versions, Changes& changes, Lines& lines) {
    const auto values = takeBiomeValues(changes, "village.biomes.*.terrain.*", 0, lines, versions);
    for (const Block& block : blocksOf(values)) {
        const ChangedValue& first = values[block.values.front()];
        std::vector<std::string> terrains;
        std::ranges::transform(block.columns, std::back_inserter(terrains), [&](const std::string& id) {
            return versions.wordAt(JsonPath("village.terrains") / id);
        });
        lines.push_back(
            {Topic::Villages,
             {biomesInWords(versions, block.rows),
              block.likeness == Likeness::Alone
                  ? oneTerrainText(versions, first)
                  : fmt::format("amount of {} {}", listInWords(terrains), alikeInWords(block, first))}});
    }
}

} // namespace lw::notes
