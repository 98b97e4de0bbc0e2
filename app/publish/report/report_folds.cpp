#include "app/publish/report/report_folds.h"

#include "app/publish/html_table.h"
#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/io/results/diff_writer.h"
#include "core/io/results/notes_writer.h"
#include "core/planner/words.h"
#include "core/planner/worth/worth_tables.h"
#include "core/project/tables.h"

#include <fmt/format.h>

namespace lw::app {
namespace {

constexpr const char* struckOutNote = "<p class=\"note\">Old values are struck out.</p>\n";

/// For scripts' sake, the best and worst biomes are given by id, as in "tie: plains, fenland".
CellValue withBiomeNames(const CellValue& value, const Project& project) {
    const auto* text = std::get_if<std::string>(&value);
    if (text == nullptr) {
        return value;
    }
    constexpr std::string_view tie = "tie: ";
    const std::string lead(text->starts_with(tie) ? tie : "");
    std::vector<std::string> names = split(text->substr(lead.size()), ',');
    for (std::string& name : names) {
        const village::Biome* biome = findById(project.village().biomes, trim(name));
        name = biome != nullptr ? biome->shortName : std::string(trim(name));
    }
    return lead + join(names, ", ");
}

Table reportedTable(const Project& project, std::string_view id, const economy::Conditions& conditions) {
    Table table = *buildTable(project, id, conditions);
    if (id == "spread") {
        for (TableCell& cell : table.cells) {
            cell.value = withBiomeNames(cell.value, project);
        }
    }
    return table;
}

Table effectTable(const Effect& effect, const ReportFacts& facts) {
    Table table{effect.title, "", {}, {{"from", "Before"}, {"to", "After"}, {"change", "Change"}}};
    table.decimals = effect.decimals;
    for (const auto& [row, column, from, to] : effect.changes) {
        table.rows.push_back({{}, row.label + (effect.columnKey.empty() ? "" : ", " + column.label)});
        for (const CellValue& value :
             {withBiomeNames(from, *facts.before), withBiomeNames(to, facts.project)}) {
            table.cells.push_back({.value = value, .note = value == CellValue() ? "can't be made" : ""});
        }
        const auto* before = std::get_if<double>(&from);
        const auto* after = std::get_if<double>(&to);
        const bool comparable = before != nullptr && after != nullptr && *before > 0;
        table.cells.push_back({comparable ? fmt::format("{:+.1f}%", 100 * (*after / *before - 1)) : ""});
    }
    if (std::ranges::none_of(effect.changes, [](const EffectChange& change) {
            return std::holds_alternative<double>(change.from);
        })) {
        table.columns.back().label.clear();
    }
    return table;
}

std::string verdictItem(const std::string& tone, const std::string& label, const std::string& text,
                        const std::string& note) {
    return fmt::format("<li class=\"{}\"><b>{}.</b> {}<div class=\"note\">{}</div></li>\n", tone, label,
                       io::escapeMarkup(text), io::escapeMarkup(note));
}

std::string titledList(std::string_view title, const std::string& items) {
    return fmt::format("<h3>{}</h3>\n{}", title,
                       items.empty() ? "<p>There are none.</p>\n"
                                     : "<ul class=\"findings\">\n" + items + "</ul>\n");
}

} // namespace

std::string changesFoldHtml(const ReportFacts& facts) {
    return io::notesAsMarkup(facts.notes, io::Markup::Html, io::Readers::Designers);
}

std::string effectsFoldHtml(const ReportFacts& facts) {
    std::string html;
    for (const Effect& effect : diffOf(*facts.before, facts.project, facts.request.conditions).effects) {
        html += tableAsHtml(effectTable(effect, facts));
    }
    return html.empty() ? "<p>No rate, deposit count, best biome or score has changed.</p>\n" : html;
}

std::string valuesFoldHtml(const ReportFacts& facts) {
    Table values{"Values", "Place", {}, {{"from", "Before"}, {"to", "After"}}};
    for (const ValueChange& change : valueChanges(facts.request.baseline->project, facts.project)) {
        const auto [place, from, to] = io::changeRow(change);
        values.rows.push_back({{}, place});
        values.cells.insert(values.cells.end(), {{from}, {to}});
    }
    return tableAsHtml(values);
}

std::string checksFoldHtml(const ReportFacts& facts) {
    std::string checks;
    for (const auto& [check, result, newlyFails] : facts.checks) {
        checks += verdictItem(result.passed ? "passed" : "error",
                              result.passed ? "Passes"
                              : newlyFails  ? "Now fails"
                                            : "Fails",
                              check.name + (result.summary.empty() ? "" : " – " + result.summary),
                              describe(facts.project, check));
    }
    std::string found;
    for (const auto& [finding, isNew] : facts.findings) {
        const std::string tone = finding.accepted ? "accepted" : std::string(severityId(finding.severity));
        const std::string label = finding.accepted                        ? "Accepted"
                                  : finding.severity == Severity::Error   ? "Error"
                                  : finding.severity == Severity::Warning ? "Warning"
                                                                          : "Note";
        found +=
            verdictItem(tone == "note" ? "accepted" : tone, label + (isNew ? ", new" : ""), finding.message,
                        finding.path.text() + (finding.note.empty() ? "" : " – " + finding.note));
    }
    return titledList("Checks", checks) + titledList("Findings", found);
}

std::string strengthFoldHtml(const ReportFacts& facts) {
    if (!facts.strengths) {
        return "<p>No basket can be delivered, so no village has a worth.</p>\n";
    }
    const economy::Modifiers& modifiers = facts.request.conditions.modifiers;
    const Table now = planner::strengthTable(facts.project, modifiers);
    if (!facts.strengthsBefore || facts.notes.count() == 0) {
        return tableAsHtml(now);
    }
    Table before = planner::strengthTable(*facts.before, modifiers);
    // The goods' shares move with any edit, and would bury the strengths.
    before.columns.back().id.clear();
    return tableAsHtml(now, &before) + struckOutNote;
}

std::string planFoldHtml(const ReportFacts& facts) {
    if (!facts.plan || !facts.plan->found()) {
        return "<p>There is no plan.</p>\n";
    }
    std::string limits;
    for (const planner::Limit& limit : facts.plan->limits) {
        limits += "<li>" + io::escapeMarkup(planner::limitAsText(limit)) + "</li>\n";
    }
    return limits.empty() ? "" : "<h3>What limits it</h3>\n<ul>\n" + limits + "</ul>\n";
}

std::string tablesFoldHtml(const ReportFacts& facts) {
    std::string html = facts.notes.count() > 0 ? struckOutNote : "";
    for (const char* id : {"multipliers", "rates", "spread", "scores", "terrain", "clumps", "buildings"}) {
        const auto before = facts.before
                                ? std::optional(reportedTable(*facts.before, id, facts.request.conditions))
                                : std::nullopt;
        html += tableAsHtml(reportedTable(facts.project, id, facts.request.conditions),
                            before ? &*before : nullptr);
    }
    return html;
}

} // namespace lw::app
