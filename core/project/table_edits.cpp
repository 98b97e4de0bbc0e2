#include "core/project/table_edits.h"

#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <set>

namespace lw {
namespace {

bool holdsValue(const Project& project, const JsonPath& path) {
    const Json* value = project.find(path);
    return value != nullptr && !withoutAssumedMark(*value).is_null();
}

Json cellJson(const TableCell& cell, const CellChange& change) {
    const auto marked = [&](const Json& value) { return change.assumed ? Json{{assumedKey, value}} : value; };
    if (const auto* number = std::get_if<double>(&change.value)) {
        return marked(jsonNumber(*number));
    }
    if (const auto* flag = std::get_if<bool>(&change.value)) {
        return marked(*flag);
    }
    const std::string text = displayText(change.value);
    if (cell.format.type != CellType::Amounts) {
        return marked(text);
    }
    Json amounts = Json::object();
    for (const std::string& term : text.empty() ? std::vector<std::string>() : split(text, '+')) {
        const std::vector<std::string> words = split(trim(term), ' ');
        amounts[words.back()] = marked(jsonNumber(parseNumber(words.front()).value_or(0)));
    }
    return amounts;
}

} // namespace

std::optional<CellValue> blankValue(const Table& table, const TableCell& cell) {
    const CellFormat& format = cell.format;
    if (format.type == CellType::Text || format.type == CellType::Amounts) {
        return std::string();
    }
    if (format.type == CellType::Flag) {
        return false;
    }
    if (format.nullable || (format.type == CellType::Choice && !format.optionalParent.empty())) {
        return CellValue();
    }
    return format.type == CellType::Number && table.neutral ? std::optional<CellValue>(*table.neutral)
                                                            : std::nullopt;
}

Result<Edits> cellEdits(const Project& project, const Table& table, const CellChanges& changes) {
    Edits edits;
    std::set<JsonPath> created;
    std::set<JsonPath> dropped;
    for (const CellChange& change : changes) {
        const TableCell& cell = table.at(change.row, change.column);
        if (cell.format.optionalParent.empty() || cell.format.type != CellType::Choice) {
            continue;
        }
        const JsonPath parent = cell.path.parent();
        if (std::holds_alternative<std::monostate>(change.value)) {
            dropped.insert(parent);
            edits.push_back(Edit::setJson(parent, nullptr));
        } else if (!holdsValue(project, parent)) {
            created.insert(parent);
            edits.push_back(Edit::setJson(parent, Json::parse(cell.format.optionalParent)));
        }
    }
    Diagnostics problems;
    for (const CellChange& change : changes) {
        const TableCell& cell = table.at(change.row, change.column);
        const JsonPath parent = cell.path.parent();
        const bool blank = std::holds_alternative<std::monostate>(change.value);
        if (cell.format.sparse && displayText(change.value).empty()) {
            if (project.find(cell.path) != nullptr) {
                edits.push_back(Edit::remove(cell.path));
            }
            continue;
        }
        if (blank && cell.format.nullable) {
            edits.push_back(Edit::setJson(cell.path, nullptr));
        }
        if (blank || dropped.contains(parent)) {
            continue;
        }
        if (!cell.format.optionalParent.empty() && !holdsValue(project, parent) &&
            !created.contains(parent)) {
            problems.push_back({cellName(table, change.row, change.column),
                                "there is no " + parent.lastKey() + " yet; choose one first"});
        }
        edits.push_back(Edit::setJson(cell.path, cellJson(cell, change)));
    }
    return problems.empty() ? Result<Edits>(std::move(edits)) : fail(std::move(problems));
}

Edits revertEdits(const Project& project, const Project& baseline, const std::vector<JsonPath>& paths) {
    std::set<JsonPath> places;
    for (const JsonPath& path : paths) {
        // A part of an optional object can't come or go on its own.
        const JsonPath parent = path.parent();
        places.insert(holdsValue(project, parent) && holdsValue(baseline, parent) ? path : parent);
    }
    Edits edits;
    for (const JsonPath& place : places) {
        if (project.find(place) != nullptr || baseline.find(place) != nullptr) {
            edits.push_back(baseline.editToMatch(place));
        }
    }
    return edits;
}

std::string cellName(const Table& table, std::size_t row, std::size_t column) {
    return table.rows[row].label + ", " + table.columns[column].label;
}

} // namespace lw
