#include "core/balance/notes/entry_words.h"

#include "core/balance/notes/alike.h"
#include "core/balance/notes/english.h"
#include "core/balance/notes/value_words.h"
#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/kinds/village/parameters.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::notes {
namespace {

using Facts = std::vector<std::string>;

void addFact(Facts& facts, const std::string& lead, const std::string& words) {
    if (!words.empty()) {
        facts.push_back(lead + words);
    }
}

struct NamedMultiplier {
    std::string name;
    double value;
};

/// The three that lie furthest above 1, and the three below.
void addExtremes(Facts& facts, std::vector<NamedMultiplier> multipliers, const std::string& preposition) {
    for (const bool best : {true, false}) {
        std::ranges::stable_sort(
            multipliers, {}, [&](const NamedMultiplier& each) { return best ? -each.value : each.value; });
        std::vector<std::string> words;
        for (const auto& [name, value] : multipliers) {
            if (words.size() < 3 && (best ? value > 1 : value < 1)) {
                words.push_back(fmt::format("{} ({}{})", name, best ? "+" : "−", percentFromOne(value)));
            }
        }
        addFact(facts, (best ? "best " : "worst ") + preposition, listInWords(words));
    }
}

Facts biomeFacts(const village::Rules& rules, const village::Biome& biome) {
    std::vector<NamedMultiplier> multipliers;
    std::vector<std::string> refused;
    for (const village::Building& building : rules.buildings) {
        if (economy::buildingRefusal(rules, building, biome)) {
            refused.push_back(pluralOf(building.name, "building"));
        }
    }
    for (village::GoodIndex good = 0; good < rules.goods.size(); ++good) {
        const village::Building* maker = economy::makerOf(rules, good);
        if (maker == nullptr || !economy::buildingRefusal(rules, *maker, biome)) {
            multipliers.push_back({inSentence(rules.goods[good].name), biome.productivity[good]});
        }
    }
    Facts facts;
    addExtremes(facts, std::move(multipliers), "for ");
    addFact(facts, "no ", listInWords(refused, "or"));
    return facts;
}

Facts goodFacts(const village::Rules& rules, village::GoodIndex good) {
    std::vector<std::string> makers;
    for (const village::Building& building : rules.buildings) {
        if (building.makes(good)) {
            makers.push_back(pluralOf(building.name, "building"));
        }
    }
    std::vector<NamedMultiplier> multipliers;
    std::ranges::transform(rules.biomes, std::back_inserter(multipliers), [&](const village::Biome& biome) {
        return NamedMultiplier{biome.shortName, biome.productivity[good]};
    });
    Facts facts;
    addFact(facts, "made by ", listInWords(makers));
    addExtremes(facts, std::move(multipliers), "in ");
    return facts;
}

Facts buildingFacts(const Versions& versions, const JsonPath& path) {
    const village::Rules& rules = versions.after.village();
    const village::Building& building = *findById(rules.buildings, path.lastKey());
    Facts facts;
    if (building.product()) {
        const std::string inputs = valueInWords(versions, path / "inputs");
        const std::string product =
            amountOfGood(building.outputs.front().amount, inSentence(rules.goods[*building.product()].name));
        facts.push_back(fmt::format("makes {} every {} s{}", product, plainNumber(building.cycleSeconds),
                                    inputs.empty() ? "" : " from " + inputs));
    }
    addFact(facts, "also makes ", valueInWords(versions, path / "by_products"));
    addFact(facts, "needs ", join(ruleInWords(versions.after, path / "site"), ", and "));
    addFact(facts, "costs ", valueInWords(versions, path / "build_cost"));
    addFact(facts, "hourly upkeep ", valueInWords(versions, path / "upkeep"));
    addFact(facts, "employs ", building.costs.workers > 0 ? std::to_string(building.costs.workers) : "");
    return facts;
}

Facts stepFacts(const Versions& versions, const std::string& id) {
    const village::Rules& rules = versions.after.village();
    const village::Step& step = *findById(rules.steps, id);
    std::vector<std::string> all;
    std::vector<std::string> running;
    for (const village::Biome& biome : rules.biomes) {
        all.push_back(biome.shortName);
        if (findById(biome.steps, id)->enabled) {
            running.push_back(biome.shortName);
        }
    }
    const std::string terrain = rules.terrains.words(step.painted());
    const bool saysWhere = step.type == village::StepType::Edge || step.type == village::StepType::Rim ||
                           step.type == village::StepType::Path;
    const std::string what =
        saysWhere ? terrain + ' ' + village::stepSummary(rules, step)
                  : (step.type == village::StepType::Clumps ? "deposits of " : "patches of ") + terrain;
    return {what + ", in " + (running.empty() ? "no biome yet" : someOf(running, all, "biomes"))};
}

Facts modifierFacts(const Versions& versions, const JsonPath& path) {
    const village::Modifiers& modifiers =
        findById(versions.after.village().modifierSets, path.lastKey())->modifiers;
    Facts facts;
    for (const village::ModifierInfo& info : village::modifierInfos) {
        addFact(facts, lowerAscii(info.name) + " ×",
                modifiers.*info.value != 1 ? plainNumber(modifiers.*info.value) : "");
    }
    addFact(facts, "", valueInWords(versions, path / "goods"));
    return facts;
}

/// Of the things of worlds and of the realm.
Facts otherFacts(const Versions& versions, const JsonPath& path) {
    std::vector<std::string> yields;
    for (const char* key : {"food", "production", "gold", "science", "culture", "faith"}) {
        if (const double amount = versions.after.numberAt(path / key).value_or(0); amount != 0) {
            yields.push_back(plainNumber(amount) + ' ' + key);
        }
    }
    Facts facts;
    addFact(facts, "gives ", listInWords(yields));
    addFact(facts, "", valueInWords(versions, path / "effect"));
    addFact(facts, "at rank ", valueInWords(versions, path / "rank"));
    for (const auto& [key, lead] : {std::pair{"grounds", "found on "}, {"biomes", "found in "}}) {
        std::vector<std::string> places;
        if (const Json* held = versions.find(path / key); held != nullptr && held->is_object()) {
            for (const auto& place : held->items()) {
                if (withoutAssumedMark(place.value()) != false) {
                    places.push_back(versions.wordAt(path / key / place.key()));
                }
            }
        }
        addFact(facts, lead, listInWords(places));
    }
    return facts;
}

} // namespace

std::string newEntryInWords(const Versions& versions, const JsonPath& entry) {
    const village::Rules& rules = versions.after.village();
    const std::string id = entry.lastKey();
    const village::Biome* biome = isLike("village.biomes.*", entry) ? findById(rules.biomes, id) : nullptr;
    const Facts facts = biome != nullptr ? biomeFacts(rules, *biome)
                        : isLike("village.goods.*", entry)
                            ? goodFacts(rules, indexOfId(rules.goods, id, "good").value())
                        : isLike("village.buildings.*", entry)     ? buildingFacts(versions, entry)
                        : isLike("village.steps.*", entry)         ? stepFacts(versions, id)
                        : isLike("village.modifier_sets.*", entry) ? modifierFacts(versions, entry)
                                                                   : otherFacts(versions, entry);
    std::string words = "new " + memberNoun(entry.parent());
    if (biome != nullptr && !trim(biome->description).empty()) {
        const std::string description(trim(biome->description));
        const bool stops = std::string_view(".!?").find(description.back()) != std::string_view::npos;
        return words + ". " + description +
               (facts.empty() ? "" : (stops ? " " : ". ") + capitalised(join(facts, "; ")));
    }
    return facts.empty() ? words : words + " – " + join(facts, "; ");
}

} // namespace lw::notes
