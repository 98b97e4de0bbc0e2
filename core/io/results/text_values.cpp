#include "core/io/results/text_values.h"

#include "core/base/ids.h"
#include "core/expression/tokens.h"
#include "core/project/values.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace lw::io {
namespace {

std::string namesOrNone(const std::vector<std::string>& names) {
    return names.empty() ? "none" : listInWords(names);
}

/// As a list calls it.
std::string listedName(const village::Rules& rules, const std::string& id) {
    const village::Biome* biome = findById(rules.biomes, id);
    const village::Good* good = findById(rules.goods, id);
    const TileClass* terrain = findById(rules.terrains.classes, id);
    return biome != nullptr     ? biome->shortName
           : good != nullptr    ? good->name
           : terrain != nullptr ? terrain->name
                                : id;
}

/// Text, a list of ids, or a switch for each of some ids.
std::optional<std::string> textAtPath(const Project& project, std::string_view path) {
    const Json* found =
        path.find('.') != std::string_view::npos ? project.find(JsonPath(std::string(path))) : nullptr;
    if (found == nullptr) {
        return std::nullopt;
    }
    const Json& value = withoutAssumedMark(*found);
    if (!value.is_structured()) {
        return value.is_string() ? std::optional(value.get<std::string>()) : std::nullopt;
    }
    std::vector<std::string> names;
    for (const auto& member : value.items()) {
        const Json& item = withoutAssumedMark(member.value());
        if (value.is_array() ? !item.is_string() : !item.is_boolean()) {
            return std::nullopt;
        }
        if (value.is_array() || item.get<bool>()) {
            names.push_back(
                listedName(project.village(), value.is_array() ? item.get<std::string>() : member.key()));
        }
    }
    return namesOrNone(names);
}

Result<std::string> textOfEntry(const Project& project, std::string_view key, std::string_view argument) {
    const village::Rules& rules = project.village();
    std::string id = textAtPath(project, argument).value_or(std::string(argument));
    if (argument.find('(') != std::string_view::npos) {
        const auto value = evaluateValue(project, argument);
        if (!value || value->type != ValueType::Label) {
            return value ? fail("", inQuotes(argument) + " is no biome") : fail(value.error());
        }
        if (!value->present() || !value->tie.empty()) {
            return value->text();
        }
        id = value->id;
    }
    if (const village::Biome* biome = findById(rules.biomes, id)) {
        return key == "name" ? biome->name : key == "short_name" ? biome->shortName : biome->description;
    }
    if (key != "name") {
        return fail("", unknownName("biome", id, idsOf(rules.biomes)));
    }
    const village::Good* good = findById(rules.goods, id);
    const village::Building* building = findById(rules.buildings, id);
    if (good != nullptr || building != nullptr) {
        return good != nullptr ? good->name : building->name;
    }
    std::vector<std::string> ids = idsOf(rules.biomes);
    std::ranges::copy(idsOf(rules.goods), std::back_inserter(ids));
    std::ranges::copy(idsOf(rules.buildings), std::back_inserter(ids));
    return fail("", unknownName("biome, good or building", id, ids));
}

/// The condition with an id for each `word`. Inside min, max and mean, "biome" keeps its own meaning.
std::string conditionAbout(std::string_view condition, std::string_view word, const std::string& id) {
    std::string out;
    std::size_t copied = 0;
    int gathered = 0;
    bool gathers = false;
    for (const Token& token : tokenise(condition)) {
        gathered += token.is("(") && (gathers || gathered > 0) ? 1 : token.is(")") && gathered > 0 ? -1 : 0;
        gathers = word == "biome" && (token.is("min") || token.is("max") || token.is("mean"));
        if (token.kind == Token::Kind::Word && gathered == 0) {
            std::vector<std::string> keys = split(token.text, '.');
            std::ranges::replace(keys, word, id);
            const auto at = static_cast<std::size_t>(token.text.data() - condition.data());
            out += std::string(condition.substr(copied, at - copied)) + join(keys, ".");
            copied = at + token.text.size();
        }
    }
    return out + std::string(condition.substr(copied));
}

template <class Entry>
Result<std::string> namesWhere(const Project& project, const std::vector<Entry>& entries,
                               std::string Entry::*name, std::string_view word, std::string_view condition) {
    std::vector<std::string> names;
    for (const Entry& entry : entries) {
        const std::string statement = conditionAbout(condition, word, entry.id);
        const auto parsed = parseGuard(project, statement);
        if (!parsed) {
            return failWithin(inQuotes(statement), parsed.error());
        }
        if (parsed->whole.evaluate() == 1) {
            names.push_back(entry.*name);
        }
    }
    return namesOrNone(names);
}

} // namespace

const char* const textValueHelp =
    "name(X), short_name(BIOME), description(BIOME): The words of a biome, good or building, as in "
    "short_name(best_biome(iron))\n"
    "biomes(CONDITION), goods(CONDITION): Those for which it holds, with \"biome\" or \"good\" for each";

std::optional<Result<std::string>> textValue(const Project& project, std::string_view expression) {
    const std::string_view whole = trim(expression);
    const std::size_t bracket = whole.find('(');
    if (bracket == std::string_view::npos) {
        const auto text = textAtPath(project, whole);
        return text ? std::optional(Result<std::string>(*text)) : std::nullopt;
    }
    const std::string_view function = trim(whole.substr(0, bracket));
    const bool isList = function == "biomes" || function == "goods";
    if (!isList && function != "name" && function != "short_name" && function != "description") {
        return std::nullopt;
    }
    if (!whole.ends_with(')')) {
        return fail("", fmt::format("{}(...) gives words, so it must be the whole expression", function));
    }
    const std::string_view argument = trim(whole.substr(bracket + 1, whole.size() - bracket - 2));
    const village::Rules& rules = project.village();
    return !isList ? textOfEntry(project, function, argument)
           : function == "biomes"
               ? namesWhere(project, rules.biomes, &village::Biome::shortName, "biome", argument)
               : namesWhere(project, rules.goods, &village::Good::name, "good", argument);
}

} // namespace lw::io
