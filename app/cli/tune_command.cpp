#include "app/charts/worth_charts.h"
#include "app/cli/command.h"
#include "app/cli/output.h"
#include "app/cli/work_progress.h"
#include "app/paint/qt_values.h"
#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/io/files/files.h"
#include "core/io/files/project_update.h"
#include "core/planner/tuning/tune.h"
#include "core/project/first_steps.h"
#include "core/project/options.h"

#include <QFileInfo>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace lw::app {
namespace {

std::string proposalAsJson(const planner::Proposal& proposal, const std::string& goal) {
    const auto figureJson = [](double value) { return std::isnan(value) ? Json() : jsonNumber(value); };
    Json json{{"reached", proposal.reached},
              {"goal", goal},
              {"changes", Json::array()},
              {"figures", Json::array()}};
    for (const planner::TunedNumber& change : proposal.changes) {
        json["changes"].push_back({{"path", change.path.text()},
                                   {"name", change.name},
                                   {"from", jsonNumber(change.from)},
                                   {"to", jsonNumber(change.to)}});
    }
    for (const planner::GoalFigure& figure : proposal.figures) {
        json["figures"].push_back(
            {{"figure", figure.text}, {"from", figureJson(figure.before)}, {"to", figureJson(figure.after)}});
    }
    json.update({{"obstacles", proposal.obstacles},
                 {"new_findings", proposal.newFindings},
                 {"assumed", proposal.restsOnAssumed}});
    return formatJson(json);
}

std::string proposalAsText(const planner::Proposal& proposal) {
    std::string text = proposal.verdict() + '\n';
    for (const planner::TunedNumber& change : proposal.changes) {
        text += fmt::format("{:>8} → {:<8}{}\n", exactNumber(change.from), exactNumber(change.to),
                            change.path.text());
    }
    text += proposal.figures.empty() ? "" : "\n";
    for (const planner::GoalFigure& figure : proposal.figures) {
        text +=
            fmt::format("{}: {} → {}\n", figure.text, figureText(figure.before), figureText(figure.after));
    }
    text += proposal.obstacles.empty() ? "" : "\nIn the way:\n  " + join(proposal.obstacles, "\n  ") + '\n';
    text +=
        proposal.newFindings.empty() ? "" : "\nNew findings:\n  " + join(proposal.newFindings, "\n  ") + '\n';
    return text + (proposal.restsOnAssumed ? "\nThis rests on assumed values.\n" : "");
}

class TuneCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.text("--goal", goal_,
                       "A statement, as a guard is, such as \"rate(iron_mine, mountains) <= 120\"");
        arguments.number("--even", even_, planner::evenRange,
                         "The goal that every strength is within this share of the mean, such as 0.05");
        arguments.texts("--vary", request_.vary,
                        "Part of the paths that may change, such as fenland or buildings.*.amount; may be "
                        "repeated (default: the multipliers)");
        arguments.texts("--lock", request_.lock, "The same for those that may not");
        arguments.number("--step", step_, planner::tuneStepRange,
                         "New values are multiples of this (default: 0.05 for multipliers)");
        arguments.integer("--max-changes", most_, planner::mostChangesRange,
                          "The most numbers to change (default: 20, or 2 a biome)");
        arguments.flag("--any-character", anyCharacter_,
                       "Let a strong good become weak, and a weak one strong");
        arguments.text("-o,--output", file_,
                       "Write the tuned project to this file; without it, the changes are only listed");
        arguments.choice("--format", report_, {"text", "json"}, "How to list the changes");
        declareThreads(arguments, threads_);
    }

    void useProjectFile(const std::string& file) override { projectFile_ = qt(file); }
    void useOption(const std::string& id) override { option_ = id; }

    Result<ExitStatus> run(const Project& project) override {
        if (const auto started = requireEntries(project, EntryKind::Good); !started) {
            return fail(started.error());
        }
        if (!goal_ && even_ < 0) {
            return fail("--goal", "is required, or else --even, such as --even 0.05");
        }
        // Alone, the goal keeps the columns that an error names.
        if (const auto sound = goal_ ? planner::checkGoal(project, *goal_) : Result<void>(); !sound) {
            return fail(sound.error());
        }
        request_.goal =
            even_ < 0 ? *goal_ : planner::evenGoal(even_) + (goal_ ? " and (" + *goal_ + ')' : "");
        request_.step = step_ > 0 ? std::optional(step_) : std::nullopt;
        request_.mostChanges = most_ > 0 ? std::optional(most_) : std::nullopt;
        request_.keepCharacter = !anyCharacter_;
        // Read before the search, so that what is saved meanwhile is kept.
        const auto whole = writesBack() ? io::loadProject(projectFile_) : project;
        if (!whole) {
            return fail(whole.error());
        }
        WorkProgress progress(threads_.threads);
        const auto proposal = planner::tune(project, request_, progress.options());
        progress.clear();
        if (!proposal) {
            return fail(proposal.error());
        }
        const auto listed = Output({Format::Text})
                                .write(report_ == Report::Json ? proposalAsJson(*proposal, request_.goal)
                                                               : proposalAsText(*proposal));
        if (!listed || progress.interrupted()) {
            return listed.map([](ExitStatus) { return interruptedStatus; });
        }
        return (file_ ? save(*whole, proposal->project) : Result<void>()).map([&] {
            return proposal->reached ? ExitStatus::Done : ExitStatus::CheckFailed;
        });
    }

private:
    enum class Report { Text, Json };

    bool writesBack() const {
        return file_ && !projectFile_.isEmpty() && QFileInfo(qt(*file_)) == QFileInfo(projectFile_);
    }

    /// In its own file, a tuned option mustn't take the place of the main project and the other options.
    Result<void> save(const Project& whole, const Project& tuned) const {
        if (!writesBack()) {
            return io::withProjectLock(qt(*file_), [&] { return io::saveProject(qt(*file_), tuned); });
        }
        const std::vector<Option> options = optionsOf(whole);
        Result<Project> changed = tuned;
        if (option_) {
            changed = indexOfId(options, *option_, "option").and_then([&](std::size_t index) {
                return saveOption(whole, options[index], tuned);
            });
        } else if (!options.empty() && optionsOf(tuned).empty()) {
            changed = tuned.with({whole.editToMatch(JsonPath(optionsKey))});
        }
        return changed.and_then(
            [&](const Project& edited) { return io::saveChanges(projectFile_, whole, edited); });
    }

    QString projectFile_;
    std::optional<std::string> option_;
    planner::TuneRequest request_;
    std::optional<std::string> goal_;
    double even_ = -1;
    double step_ = 0;
    int most_ = 0;
    bool anyCharacter_ = false;
    std::optional<std::string> file_;
    Report report_ = Report::Text;
    ScanOptions threads_;
};

} // namespace

std::unique_ptr<Command> makeTuneCommand() {
    return std::make_unique<TuneCommand>();
}

} // namespace lw::app
