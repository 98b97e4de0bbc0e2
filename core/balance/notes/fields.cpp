#include "core/balance/notes/fields.h"

#include "core/balance/notes/english.h"
#include "core/balance/notes/value_words.h"
#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/kinds/village/steps/blueprint.h"
#include "core/kinds/village/steps/step_types.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::notes {
namespace {

/// The step that a place sets, as the place's biome or as all biomes have it; null for any other place.
const village::Step* stepSetAt(const Project& project, const JsonPath& path) {
    const village::Rules& rules = project.village();
    if (isLike("village.steps.*.*", path)) {
        return findById(rules.steps, path.parent().lastKey());
    }
    const village::Biome* biome =
        isLike("village.biomes.*.steps.*.*", path) ? findById(rules.biomes, path.keys()[2]) : nullptr;
    return biome != nullptr ? findById(biome->steps, path.parent().lastKey()) : nullptr;
}

const village::SettingInfo* settingOfStep(const village::Step& step, const std::string& key) {
    const std::vector<village::SettingInfo>& settings = infoOf(step.type).settings;
    const auto found = std::ranges::find_if(settings, [&](const auto& each) { return key == each.key; });
    return found != settings.end() ? &*found : nullptr;
}

std::string stepKeyInWords(const village::Step& step, const std::string& key) {
    const village::SettingInfo* setting = settingOfStep(step, key);
    const std::map<std::string, std::string> slots{{"around", "surrounded terrain"},
                                                   {"to", "destinations"},
                                                   {"over", "bridged terrain"},
                                                   {"facing", "sides"}};
    return setting != nullptr    ? lowerAscii(setting->name)
           : slots.contains(key) ? slots.at(key)
                                 : keyInWords(key);
}

/// For a biome's switch of a step that is called after its terrain, where other steps lay that terrain too:
/// "no longer have water" would be untrue beside a sea.
std::optional<std::string> sharedTerrainSwitch(const Project& project, const JsonPath& path) {
    const village::Step* step =
        isLike("village.biomes.*.steps.*.enabled", path) ? stepSetAt(project, path) : nullptr;
    if (step == nullptr || step->name != project.village().terrains[step->terrain()].name) {
        return std::nullopt;
    }
    const auto laysItToo = [step](const village::Step& other) {
        return &other != step && other.enabled && other.painted().contains(indexOf(step->terrain()));
    };
    if (std::ranges::none_of(findById(project.village().biomes, path.keys()[2])->steps, laysItToo)) {
        return std::nullopt;
    }
    if (step->type == village::StepType::Water) {
        return fmt::format("maps now have a {0}|maps no longer have a {0}",
                           village::WaterBlueprint(*step).river ? "river" : "pond");
    }
    const std::string terrain = inSentence(step->name);
    return fmt::format("more {0}|{1} {0}", terrain, readsAsPlural(terrain) ? "fewer" : "less");
}

/// Where a biome's step overrides nothing, the place of what all biomes share.
JsonPath placeInForce(const Project& project, const JsonPath& path) {
    const bool shared = isLike("village.biomes.*.steps.*.*", path) && project.find(path) == nullptr;
    return shared ? JsonPath("village.steps") / path.parent().lastKey() / path.lastKey() : path;
}

std::vector<std::string> wordsOnlyIn(std::vector<std::string> words, const std::vector<std::string>& others) {
    std::erase_if(words, [&](const std::string& word) { return std::ranges::count(others, word) > 0; });
    return words;
}

void readRule(const Versions& versions, Field& field) {
    std::vector<std::string> old = ruleInWords(versions.before, placeInForce(versions.before, field.path));
    std::vector<std::string> now = ruleInWords(versions.after, placeInForce(versions.after, field.path));
    const std::string lost = join(wordsOnlyIn(old, now), ", and ");
    const std::string gained = join(wordsOnlyIn(now, old), ", and ");
    field.words.from = lost;
    field.words.to = gained;
    field.sentence =
        field.words.column + (gained.empty()  ? "no longer needs " + lost
                              : !lost.empty() ? fmt::format("now needs {} (was: {})", gained, lost)
                              : old.empty()   ? "now needs " + gained
                                              : "now also needs " + gained);
    if (gained.empty() && lost.starts_with("no ")) {
        field.sentence = fmt::format("{}is free of the rule “{}”", field.words.column, lost);
    }
}

void readSet(const Versions& versions, Field& field, const Json& from, const Json& to) {
    const auto names = [&](const Json& list) {
        std::vector<std::string> all;
        std::ranges::transform(list, std::back_inserter(all), [&](const Json& id) {
            return valueInWords(versions, field.path, &id, nullptr);
        });
        return all;
    };
    field.words.from = listInWords(wordsOnlyIn(names(from), names(to)));
    field.words.to = listInWords(wordsOnlyIn(names(to), names(from)));
    std::vector<std::string> parts;
    if (!field.words.to.empty()) {
        parts.push_back(fmt::format("now {} {}", field.words.column, field.words.to));
    }
    if (!field.words.from.empty()) {
        parts.push_back(fmt::format("no longer {} {}", field.words.column, field.words.from));
    }
    field.sentence = join(parts, "; ");
}

void readSwitch(Field& field, bool from, bool to) {
    const std::vector<std::string> ways = split(field.words.column, '|');
    field.words.from = from ? "on" : "off";
    field.words.to = to ? "on" : "off";
    field.sentence =
        ways.size() == 2 ? ways[to ? 0 : 1] : fmt::format("“{}” turned {}", ways.front(), field.words.to);
}

/// Of every amount alike, if the goods are the same.
std::optional<double> ratioOfAmounts(const Json& from, const Json& to) {
    std::vector<double> ratios;
    for (const auto& member : from.items()) {
        if (!to.contains(member.key()) || !member.value().is_number() || member.value() == 0) {
            return std::nullopt;
        }
        ratios.push_back(to[member.key()].get<double>() / member.value().get<double>());
    }
    const bool alike = !ratios.empty() && from.size() == to.size() &&
                       std::ranges::max(ratios) - std::ranges::min(ratios) < 0.02;
    return alike ? std::optional(ratios.front()) : std::nullopt;
}

/// Of several amounts, the one that differs, if just one does and the goods are the same.
std::optional<std::string> loneChangedAmount(const Json& from, const Json& to) {
    if (!from.is_object() || !to.is_object() || from.size() < 2 || from.size() != to.size()) {
        return std::nullopt;
    }
    std::vector<std::string> changed;
    for (const auto& member : from.items()) {
        if (!to.contains(member.key())) {
            return std::nullopt;
        }
        if (to.at(member.key()) != member.value()) {
            changed.push_back(member.key());
        }
    }
    return changed.size() == 1 ? std::optional(changed.front()) : std::nullopt;
}

} // namespace

std::string Field::text() const {
    const auto& [row, label, from, to, ratio, difference] = words;
    if (!sentence.empty()) {
        return sentence;
    }
    if (from.empty() || to.empty()) {
        return to.empty() ? fmt::format("{} now none (was {})", label, from)
                          : fmt::format("{} now {}", label, to);
    }
    if (wording != nullptr && (wording->shape == Shape::Text || wording->shape == Shape::Order)) {
        return fmt::format("{} is now {}", label, to);
    }
    const double rise = difference.value_or(ratio.value_or(1) - 1);
    return fmt::format("{} {} from {} to {}", label,
                       rise > 0   ? "up"
                       : rise < 0 ? "down"
                                  : "changed",
                       from, to);
}

const Parameter* FieldReader::parameterAt(const Project& project, const JsonPath& path) {
    const std::string section = path.keys().front();
    const auto [known, isNew] = parameters_.try_emplace({&project, section});
    if (isNew && village::rulesPath().covers(path)) {
        known->second = village::constantParameters(village::rulesPath() / "generator");
    } else if (const auto kind = project.kind(section); isNew && kind) {
        known->second = kind.value()->parameters(0);
    }
    const auto found = std::ranges::find(known->second, path, &Parameter::path);
    return found != known->second.end() ? &*found : nullptr;
}

void FieldReader::nameByKeys(Field& field) const {
    JsonPath owner = field.path.parent();
    while (!owner.empty() && versions_.find(owner / "name") == nullptr) {
        owner = owner.parent();
    }
    // A section's key is its group's title, unless no group is its own.
    const bool titled = lineAbout(versions_, field.path, {}).topic != Topic::Other;
    std::vector<std::string> words;
    for (JsonPath part = field.path; part != owner && (!titled || !part.parent().empty());
         part = part.parent()) {
        words.insert(words.begin(), versions_.wordAt(part));
    }
    if (const village::Step* step = stepSetAt(versions_.after, field.path)) {
        const bool inBiome = isLike("village.biomes.*.steps.*.*", field.path);
        words = {stepKeyInWords(*step, field.path.lastKey())};
        words.insert(words.begin(), inBiome ? 1 : 0, inSentence(step->name));
        owner = inBiome ? field.path.parent().parent().parent() : field.path.parent();
    }
    field.words.row = owner.empty() ? "" : versions_.nameAt(owner);
    field.words.column = join(words, " ");
    field.rows = owner.parent();
}

void FieldReader::name(Field& field) {
    if (field.wording == nullptr) {
        nameByKeys(field);
        return;
    }
    std::vector<JsonPath> stars;
    const std::string_view pattern = field.wording->pattern;
    for (std::size_t star = pattern.find('*'); star != std::string_view::npos;
         star = pattern.find('*', star + 1)) {
        stars.push_back(*prefixLike(pattern.substr(0, star + 1), field.path));
    }
    const auto filled = [&](const char* text, std::string (Versions::*words)(const JsonPath&) const) {
        std::array<std::string, 3> names;
        std::ranges::transform(stars, names.begin(),
                               [&](const JsonPath& star) { return (versions_.*words)(star); });
        return fmt::format(fmt::runtime(text), names[0], names[1], names[2]);
    };
    field.words.column = sharedTerrainSwitch(versions_.after, field.path)
                             .value_or(filled(field.wording->label, &Versions::wordAt));
    field.words.row =
        filled(field.wording->subject != nullptr ? field.wording->subject : "{0}", &Versions::nameAt);
    if (!stars.empty()) {
        field.rows = stars.front().parent();
    }
}

Json FieldReader::inForce(const Project& project, const JsonPath& path, const Json* written) const {
    Json value = written != nullptr ? *written : Json();
    if (const village::Step* step = stepSetAt(project, path)) {
        if (const village::SettingInfo* setting = settingOfStep(*step, path.lastKey())) {
            const auto number = (*step)[setting->setting].number;
            return !number                                  ? Json("automatic")
                   : setting->type == ParameterType::Switch ? Json(number->count != 0)
                                                            : Json(number->toDouble());
        }
        if (path.lastKey() == "enabled") {
            return step->enabled;
        }
        if (path.lastKey() == "biomes" && value.is_null()) {
            return idsOf(versions_.after.village().biomes);
        }
        const Json* shared = project.find(placeInForce(project, path));
        return written == nullptr && shared != nullptr ? withoutAnyMarks(*shared) : value;
    }
    if (isLike("village.terrains.*.walkable", path)) {
        return findById(project.village().terrains.classes, path.parent().lastKey())->walkable;
    }
    const bool isFactor = isLike("village.modifier_sets.*.*", path) && path.lastKey() != "goods";
    const bool isCount = isLike("realm.sites.*.ground.*.points.*", path) ||
                         path.lastKey() == "build_seconds" ||
                         (path.lastKey() == "workers" && village::rulesPath().covers(path));
    return !value.is_null() ? value : isFactor ? Json(1) : isCount ? Json(0) : value;
}

void FieldReader::readSetting(Field& field, const Json& from, const Json& to) {
    const auto words = [&](const Project& project, const Json& value, const std::string& otherwise) {
        const Parameter* parameter = parameterAt(project, field.path);
        if (parameter == nullptr || value.is_null()) {
            return value.is_null() ? "automatic" : otherwise;
        }
        if (const auto* choice =
                value.is_string() ? findById(parameter->choices, value.get<std::string>()) : nullptr) {
            return "“" + choice->name + "”";
        }
        const bool explains = !parameter->consequence.empty() && !isIdle(*parameter);
        return explains ? fmt::format("{} ({})", otherwise, parameter->consequence) : otherwise;
    };
    field.words.from = words(versions_.before, from, field.words.from);
    field.words.to = words(versions_.after, to, field.words.to);
}

Field FieldReader::read(const ValueChange& change) {
    Field field{.path = change.path, .wording = wordingOf(change.path)};
    name(field);
    const Parameter* parameter = nullptr;
    if (field.wording == nullptr && isLike("*.generator.*", change.path)) {
        parameter = parameterAt(versions_.after, change.path);
        parameter = parameter != nullptr ? parameter : parameterAt(versions_.before, change.path);
    }
    if (parameter != nullptr) {
        field.words.row = parameter->section;
        field.words.column =
            parameter->type == ParameterType::Switch ? parameter->name : lowerAscii(parameter->name);
    }
    Json from = inForce(versions_.before, change.path, change.from.get());
    Json to = inForce(versions_.after, change.path, change.to.get());
    const Shape shape = field.wording != nullptr ? field.wording->shape : Shape::Plain;
    if (const auto good = shape == Shape::Amounts ? loneChangedAmount(from, to) : std::nullopt) {
        field.words.column += " in " + versions_.wordAt(change.path / *good);
        from = Json(from.at(*good));
        to = Json(to.at(*good));
    }
    const auto isSwitch = [](const Json& value) { return value.is_boolean() || value.is_null(); };
    if (shape == Shape::Rule) {
        readRule(versions_, field);
    } else if (shape == Shape::Set) {
        readSet(versions_, field, from, to);
    } else if (shape == Shape::Presence) {
        readSwitch(field, !from.is_null(), !to.is_null());
    } else if (isSwitch(from) && isSwitch(to)) {
        readSwitch(field, from == true, to == true);
    } else {
        field.words.from = valueInWords(versions_, change.path, &from, field.wording);
        field.words.to = valueInWords(versions_, change.path, &to, field.wording);
        if (from.is_number() && to.is_number()) {
            field.words.difference = to.get<double>() - from.get<double>();
            const bool scales = from > 0 && to >= 0;
            field.words.ratio = scales ? std::optional(to.get<double>() / from.get<double>()) : std::nullopt;
        } else if (shape == Shape::Amounts && from.is_object() && to.is_object()) {
            field.words.ratio = ratioOfAmounts(from, to);
        }
        if (parameter != nullptr) {
            readSetting(field, from, to);
        }
    }
    return field;
}

} // namespace lw::notes
