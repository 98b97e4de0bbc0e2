#include "app/publish/report/report_summary.h"

#include "app/publish/html_table.h"
#include "app/publish/report/strength_card.h"
#include "core/base/text.h"
#include "core/io/pages/markup.h"
#include "core/planner/comparison.h"
#include "core/planner/words.h"

#include <fmt/format.h>

namespace lw::app {
namespace {

/// The rows that fit a laptop's screen, and about what one holds there.
constexpr std::size_t rowsOfChanges = 16;
constexpr std::size_t lettersInAChangeRow = 92;
constexpr std::size_t rowsOfOneChange = 2;
constexpr std::size_t troublesInSummary = 3;

std::string summaryCard(std::string_view id, std::string_view title, const std::string& aside,
                        const std::string& body) {
    return fmt::format(
        "<section class=\"card\" id=\"{}\">\n<h2>{} <span class=\"note\">{}</span></h2>\n{}</section>\n", id,
        title, aside, body);
}

std::size_t rowsOfChange(const PatchNote& note) {
    return std::min(rowsOfOneChange, 1 + characterCount(note.line()) / lettersInAChangeRow);
}

/// How many notes of each group fit. The groups take turns, so that a long one doesn't hide the others.
std::vector<std::size_t> changesThatFit(const std::vector<PatchNoteGroup>& groups) {
    std::vector<std::size_t> shown(groups.size());
    std::size_t rows = 0;
    for (std::size_t turn = 0; turn < rowsOfChanges; ++turn) {
        for (std::size_t group = 0; group < groups.size(); ++group) {
            const std::vector<PatchNote>& notes = groups[group].notes;
            if (turn < notes.size() && shown[group] == turn &&
                rows + rowsOfChange(notes[turn]) <= rowsOfChanges) {
                rows += rowsOfChange(notes[turn]);
                ++shown[group];
            }
        }
    }
    return shown;
}

std::string changesCard(const ReportFacts& facts) {
    const std::string baseline = io::escapeMarkup(facts.request.baseline->name);
    if (facts.notes.count() == 0) {
        return summaryCard("what-changed", "What changed", "",
                           fmt::format("<p>Nothing differs from {}.</p>\n", baseline));
    }
    const std::vector<PatchNoteGroup> groups =
        facts.notes.groups.empty() ? facts.notes.allGroups() : facts.notes.groups;
    const std::vector<std::size_t> shown = changesThatFit(groups);
    std::string list;
    std::size_t left = facts.notes.count();
    for (std::size_t group = 0; group < groups.size(); ++group) {
        list += shown[group] > 0 ? fmt::format("<dt>{}</dt>\n", io::escapeMarkup(groups[group].title)) : "";
        for (const PatchNote& note : std::span(groups[group].notes).first(shown[group])) {
            list += note.subject.empty()
                        ? fmt::format("<dd>{}</dd>\n", io::escapeMarkup(note.line()))
                        : fmt::format("<dd><b>{}:</b> {}</dd>\n", io::escapeMarkup(note.subject),
                                      io::escapeMarkup(note.text));
        }
        left -= shown[group];
    }
    const std::string more = left > 0 ? fmt::format(R"( · <a href="#changes">{} more below</a>)", left) : "";
    return summaryCard("what-changed", "What changed",
                       fmt::format("{} from {}{}",
                                   counted(static_cast<long long>(facts.notes.count()), "change"), baseline,
                                   more),
                       "<dl>\n" + list + "</dl>\n");
}

std::string troubleItem(std::string_view tone, std::string_view label, const std::string& text) {
    return fmt::format("<li class=\"{}\"><b>{}</b> {}</li>\n", tone, label, io::escapeMarkup(text));
}

std::string checksCard(const ReportFacts& facts) {
    std::vector<std::string> troubles;
    for (const auto& [check, result, newlyFails] : facts.checks) {
        if (!result.passed) {
            troubles.push_back(
                troubleItem("error", newlyFails ? "Now fails:" : "Fails:",
                            check.name + (result.summary.empty() ? "" : " – " + result.summary)));
        }
    }
    const auto failing = std::ssize(troubles);
    long long errors = 0;
    long long warnings = 0;
    // Errors come before the other findings.
    for (const auto& [finding, isNew] : facts.findings) {
        if (finding.severity == Severity::Error) {
            ++errors;
            troubles.push_back(troubleItem("error", isNew ? "New error:" : "Error:", finding.message));
        } else if (finding.severity == Severity::Warning && !finding.accepted) {
            ++warnings;
            if (isNew || !facts.before) {
                troubles.push_back(
                    troubleItem("warning", isNew ? "New warning:" : "Warning:", finding.message));
            }
        }
    }
    const auto total = std::ssize(facts.checks);
    const std::string verdict =
        total == 0 ? "<p class=\"verdict\">The project has no checks</p>\n"
        : failing == 0
            ? fmt::format("<p class=\"verdict good\">✓ {}</p>\n",
                          total == 1 ? "The one check passes" : fmt::format("All {} checks pass", total))
            : fmt::format("<p class=\"verdict bad\">✗ {} of {} {}</p>\n", failing, counted(total, "check"),
                          failing == 1 ? "fails" : "fail");
    const std::size_t left = troubles.size() - std::min(troubles.size(), troublesInSummary);
    troubles.resize(troubles.size() - left);
    const std::string found = errors > 0 ? counted(errors, "error") + " and " : "";
    return summaryCard(
        "failing-checks", "Checks",
        fmt::format(R"(findings: {}{} · <a href="#checks">{}</a>)", found, counted(warnings, "warning"),
                    left > 0 ? fmt::format("{} more below", left) : "details"),
        verdict + (troubles.empty() ? "" : "<ul class=\"troubles\">\n" + join(troubles, "") + "</ul>\n"));
}

std::string planCard(const ReportFacts& facts) {
    if (!facts.plan) {
        return summaryCard("best-plan", "The best plan", "",
                           "<p>There is none until the project has a biome, a building and a basket with "
                           "goods in it.</p>\n");
    }
    const planner::Plan& plan = *facts.plan;
    const village::Rules& rules = facts.project.village();
    const planner::PlanChange change =
        facts.planBefore ? planner::planChange(facts.before->village(), *facts.planBefore, rules, plan)
                         : planner::PlanChange();
    std::string body =
        fmt::format("<p class=\"verdict{}\">{}</p>\n", plan.found() ? "" : " bad",
                    plan.found() ? planner::rateText(plan.basketsPerHour) + " baskets an hour" : "No plan");
    std::string villages;
    for (std::size_t index = 0; index < plan.villages.size(); ++index) {
        villages += fmt::format("<li>{}{}</li>\n",
                                dottedName(planner::villageName(rules, plan, index),
                                           rules.biomes[plan.villages[index].place.biome].color),
                                index == 0 ? " <span class=\"note\">capital</span>" : "");
    }
    body += villages.empty() ? "" : "<ul class=\"villages\">\n" + villages + "</ul>\n";
    if (facts.planBefore) {
        body += fmt::format("<p>Against {}: {}</p>\n", io::escapeMarkup(facts.request.baseline->name),
                            io::escapeMarkup(change.text));
    }
    body += fmt::format("<p class=\"note\">{}</p>\n", io::escapeMarkup(planner::verdictText(rules, plan)));
    return summaryCard("best-plan", "The best plan",
                       io::escapeMarkup(fmt::format(
                           "{}, basket {}", planner::rankName(facts.project.realm(), plan.request.rank),
                           facts.project.realm().planning.baskets[plan.request.basket].name)),
                       body);
}

} // namespace

std::string reportSummaryHtml(const ReportFacts& facts) {
    const StrengthCard strength = strengthCardOf(facts);
    return fmt::format("<div class=\"summary{}\">\n{}{}{}{}</div>\n", facts.before ? "" : " alone",
                       facts.before ? changesCard(facts) : "",
                       summaryCard("biome-strength", "Strength", strength.aside, strength.body),
                       checksCard(facts), planCard(facts));
}

} // namespace lw::app
