#include "core/io/game/game_source.h"

#include "core/base/text.h"
#include "core/io/game/game_biomes.h"

#include <QRegularExpression>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::io {
namespace {

/// How many other declarations are searched when none is called `biomes`.
constexpr std::size_t maxBiomeCandidates = 200;

bool listsBiomes(const SourceValue& list) {
    return list.type == SourceValue::Type::List &&
           std::ranges::any_of(list.parts, [](const SourceValue& item) {
               return item.member("productivity") != nullptr || item.member("terrain") != nullptr;
           });
}

/// The value itself, or its member `biomes`.
SourceValue biomesWithin(const SourceValue& value) {
    const SourceValue* member = value.member("biomes");
    return member != nullptr ? *member : value;
}

Result<SourceValue> findBiomes(SourceValues& values) {
    if (const std::string_view first = values.tokens().front().text; first == "[" || first == "{") {
        return values.read(0).map(biomesWithin);
    }
    for (const std::string_view name : {"biomes", "BIOMES", "Biomes"}) {
        if (const auto found = values.declarations().find(name); found != values.declarations().end()) {
            return values.read(found->second.value);
        }
    }
    std::map<const char*, std::pair<std::string_view, std::size_t>> lists;
    std::size_t tried = 0;
    for (const auto& [name, declared] : values.declarations()) {
        const bool likely = name == "default" || lowerAscii(name).find("biome") != std::string::npos;
        if (declared.isEnum || (!likely && ++tried > maxBiomeCandidates)) {
            continue;
        }
        auto value = values.read(declared.value);
        if (!value && likely) {
            return value;
        }
        if (value && (value->member("biomes") != nullptr || (likely && listsBiomes(*value)))) {
            lists.try_emplace(biomesWithin(*value).literal.data(), name, declared.value);
        }
    }
    if (lists.size() == 1) {
        return values.read(lists.begin()->second.second).map(biomesWithin);
    }
    return fail("", lists.empty()
                        ? "has no array called biomes, such as: export const biomes = [{ id: \"plains\" }]"
                        : fmt::format("has several arrays of biomes, such as {} and {}; call the one "
                                      "that counts biomes",
                                      lists.begin()->second.first, lists.rbegin()->second.first));
}

/// Other code may use the list (level 0) or a biome (level 1) by name, but nothing within a biome.
void markShared(SourceValue& value, const SourceValues& values, int level) {
    const auto isShared = [&](std::string_view name) {
        const SourceValues::Declaration& declared = values.declarations().at(name);
        return declared.reads > 1 || (level > 1 && (declared.exported || declared.mentions > 2));
    };
    if (value.origin == SourceValue::Origin::InPlace && std::ranges::any_of(value.names, isShared)) {
        value.origin = SourceValue::Origin::Constant;
    }
    for (SourceValue& part : value.parts) {
        markShared(part, values, level + 1);
    }
}

/// What `biomes.push(…)` adds isn't followed, but mustn't go unseen.
void addPushed(SourceValue& list, const std::vector<SourceToken>& tokens) {
    for (std::size_t at = 0; at + 3 < tokens.size(); ++at) {
        const std::string_view method = tokens[at + 2].text;
        if ((method == "push" || method == "unshift" || method == "splice") && tokens[at + 1].text == "." &&
            lowerAscii(tokens[at].text) == "biomes") {
            list.parts.push_back(
                {.written = {tokens[at].text.begin(), method.end()}, .line = tokens[at].line});
        }
    }
}

bool isReadKey(std::string_view key) {
    return key == "id" || key == "name" || key == "description" || key == "productivity" ||
           key == "terrain" || isGroundKey(key);
}

/// Where each value stands in the file, and which can't be known.
struct SourcePlaces {
    std::map<JsonPath, int> lines;
    UnknownValues unknown;
    std::vector<std::string> notices;

    void add(const SourceValue& value, const JsonPath& path, const std::string& name, int level) {
        lines[path] = value.line;
        if (value.type == SourceValue::Type::Unknown) {
            unknown.insert(path);
            notices.push_back(
                fmt::format("Line {}: {} was skipped, since only running the file would tell {}.", value.line,
                            name, codeInWords(value.written)));
        } else if (!value.hiddenBy.empty()) {
            unknown.insert(path);
            notices.push_back(fmt::format("Line {}: what {} gets from {} was skipped, since only running the "
                                          "file would tell.",
                                          value.line, name, codeInWords(value.hiddenBy)));
        }
        for (const SourceValue& part : value.parts) {
            if (level == 1 || (level == 0 && isReadKey(part.key))) {
                add(part, path / part.key, name + '.' + part.key, level + 1);
            }
        }
    }

    Diagnostics withLines(Diagnostics problems) const {
        for (Diagnostic& problem : problems) {
            JsonPath path(problem.place);
            while (!path.empty() && !lines.contains(path)) {
                path = path.parent();
            }
            if (!path.empty()) {
                problem.place = linePlace(lines.at(path)) + ": " + problem.place;
            }
        }
        return problems;
    }
};

} // namespace

Result<SourceValue> biomesInSource(std::string_view source) {
    auto tokens = sourceTokens(source);
    if (!tokens) {
        return fail(tokens.error());
    }
    SourceValues values(std::move(*tokens));
    auto list = findBiomes(values);
    if (!list) {
        return list;
    }
    if (list->type != SourceValue::Type::List) {
        return fail(linePlace(list->line),
                    "the biomes must be written out as an array with an object for each, not " +
                        codeInWords(list->written));
    }
    addPushed(*list, values.tokens());
    if (list->parts.size() > maxSourceEntries) {
        return fail(linePlace(list->line),
                    fmt::format("the array has more items than the limit of {}", maxSourceEntries));
    }
    markShared(*list, values, 0);
    for (const SourceValue& item : list->parts) {
        const SourceValue* id = item.member("id");
        if (item.type != SourceValue::Type::Unknown &&
            (id == nullptr || id->type != SourceValue::Type::Text)) {
            return fail(linePlace(id != nullptr ? id->line : item.line),
                        "a biome needs an id that is text, or a constant of this file" +
                            (id != nullptr ? ", not " + codeInWords(id->written) : ""));
        }
    }
    const auto isUnknown = [](const SourceValue& item) { return item.type == SourceValue::Type::Unknown; };
    if (!list->parts.empty() && std::ranges::all_of(list->parts, isUnknown)) {
        const SourceValue& item = list->parts.front();
        return fail(linePlace(item.line), "a biome must be an object that is written out in this file, not " +
                                              codeInWords(item.written));
    }
    return list;
}

bool isGameSource(std::string_view text) {
    static const QRegularExpression code(
        R"(^\h*+(export\h++default\b|module\.exports\h*+=|(export\h++)?(const|let|var)\h++[\w$]++\h*+[:=]))",
        QRegularExpression::MultilineOption);
    // A page of tables may quote code.
    return text.find("\n```") == std::string_view::npos &&
           code.match(QString::fromUtf8(text.data(), std::ssize(text))).hasMatch();
}

Json sourceAsJson(const SourceValue& value) {
    switch (value.type) {
    case SourceValue::Type::Number:
        // 1.1 * 3 means 3.3.
        return jsonNumber(value.origin == SourceValue::Origin::InPlace
                              ? value.number
                              : parseNumber(fmt::format("{:.15g}", value.number)).value_or(value.number));
    case SourceValue::Type::Text:
        return value.text;
    case SourceValue::Type::List:
        return Json::array();
    case SourceValue::Type::Object:
        break;
    default:
        return nullptr;
    }
    Json object = Json::object();
    for (const SourceValue& part : value.parts) {
        if (Json member = sourceAsJson(part); member.is_null()) {
            object.erase(part.key);
        } else {
            object[part.key] = std::move(member);
        }
    }
    return object;
}

Result<Project> withGameSource(const Project& project, std::string_view source,
                               std::vector<std::string>& notices) {
    const auto list = biomesInSource(source);
    if (!list) {
        return fail(list.error());
    }
    Json biomes = Json::array();
    SourcePlaces places;
    for (const SourceValue& item : list->parts) {
        if (item.type == SourceValue::Type::Unknown) {
            places.notices.push_back(fmt::format("Line {}: {} was skipped, since it isn't a biome that is "
                                                 "written out in this file.",
                                                 item.line, codeInWords(item.written)));
        } else {
            places.add(item, JsonPath("biomes") / std::to_string(biomes.size()), item.member("id")->text, 0);
            biomes.push_back(sourceAsJson(item));
        }
    }
    std::ranges::move(places.notices, std::back_inserter(notices));
    return withGameBiomes(project, biomes, notices, places.unknown)
        .map_error([&](const Diagnostics& problems) { return places.withLines(problems); });
}

std::string codeInWords(std::string_view code) {
    constexpr qsizetype longest = 60;
    const QString line =
        QString::fromUtf8(code.data(), std::min<qsizetype>(std::ssize(code), 1000)).simplified();
    return (line.size() > longest ? line.left(longest) + "…" : line).toStdString();
}

} // namespace lw::io
