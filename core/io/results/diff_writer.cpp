#include "core/io/results/diff_writer.h"

#include "core/base/text.h"
#include "core/io/pages/markup.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::io {
namespace {

struct DiffSection {
    std::string title;
    std::vector<std::array<std::string, 3>> rows;
};

std::string storedText(const std::shared_ptr<const Json>& value, bool assumed) {
    if (!value || value->is_null()) {
        return "none";
    }
    const bool isEntry = value->is_object() && value->contains("name");
    return formatJsonLine(isEntry ? value->at("name") : *value) + (assumed ? " (assumed)" : "");
}

std::array<std::string, 3> effectRow(const Effect& effect, const EffectChange& change) {
    const auto text = [&](const CellValue& value) {
        return std::holds_alternative<std::monostate>(value) ? "can't be made"
                                                             : displayText(value, effect.decimals);
    };
    std::string to = text(change.to);
    const auto* before = std::get_if<double>(&change.from);
    const auto* after = std::get_if<double>(&change.to);
    if (effect.decimals && before != nullptr && after != nullptr && *before > 0) {
        to += fmt::format(" ({:+.1f}%)", 100 * (*after / *before - 1));
    }
    return {change.row.label + (effect.columnKey.empty() ? "" : ", " + change.column.label),
            text(change.from), to};
}

std::vector<DiffSection> sectionsOf(const ProjectDiff& diff) {
    std::vector<DiffSection> sections{{"Changes"}};
    std::ranges::transform(diff.values, std::back_inserter(sections.back().rows), changeRow);
    for (const Effect& effect : diff.effects) {
        sections.push_back({effect.title});
        for (const EffectChange& change : effect.changes) {
            sections.back().rows.push_back(effectRow(effect, change));
        }
    }
    std::erase_if(sections, [](const DiffSection& section) { return section.rows.empty(); });
    return sections;
}

Json effectJson(const CellValue& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return jsonNumber(*number);
    }
    return std::holds_alternative<std::monostate>(value) ? Json() : Json(displayText(value));
}

} // namespace

std::array<std::string, 3> changeRow(const ValueChange& change) {
    return {change.path.text(), storedText(change.from, change.wasAssumed),
            storedText(change.to, change.isAssumed)};
}

std::string diffAsText(const ProjectDiff& diff) {
    std::vector<std::string> parts;
    for (const DiffSection& section : sectionsOf(diff)) {
        std::size_t width = 0;
        for (const auto& row : section.rows) {
            width = std::max(width, characterCount(row[0]));
        }
        parts.push_back(section.title + '\n');
        for (const auto& [place, from, to] : section.rows) {
            parts.back() += fmt::format("  {:<{}}  {} -> {}\n", place, width, from, to);
        }
    }
    return parts.empty() ? "No changes.\n" : join(parts, "\n");
}

std::string diffAsMarkdown(const ProjectDiff& diff) {
    std::vector<std::string> parts;
    for (const DiffSection& section : sectionsOf(diff)) {
        parts.push_back(fmt::format("| {} | Before | After |\n| --- | --- | --- |\n", section.title));
        for (const auto& [place, from, to] : section.rows) {
            parts.back() += fmt::format("| {} | {} | {} |\n", escapeText(place, Markup::Markdown),
                                        escapeText(from, Markup::Markdown), escapeText(to, Markup::Markdown));
        }
    }
    return parts.empty() ? "No changes.\n" : join(parts, "\n");
}

std::string diffAsJson(const ProjectDiff& diff) {
    Json json{{"changes", Json::array()}};
    for (const ValueChange& change : diff.values) {
        Json item{{"path", change.path.text()},
                  {"from", change.from ? *change.from : Json()},
                  {"to", change.to ? *change.to : Json()}};
        if (change.wasAssumed != change.isAssumed) {
            item[assumedKey] = change.isAssumed;
        }
        json["changes"].push_back(std::move(item));
    }
    for (const Effect& effect : diff.effects) {
        Json& list = json[effect.id] = Json::array();
        for (const EffectChange& change : effect.changes) {
            Json item{{effect.rowKey, change.row.id}};
            if (!effect.columnKey.empty()) {
                item[effect.columnKey] = change.column.id;
            }
            item["from"] = effectJson(change.from);
            item["to"] = effectJson(change.to);
            list.push_back(std::move(item));
        }
    }
    return formatJson(json);
}

} // namespace lw::io
