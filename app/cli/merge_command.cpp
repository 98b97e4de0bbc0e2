#include "app/cli/balance_commands.h"
#include "app/cli/output.h"
#include "app/cli/shared_arguments.h"
#include "app/paint/qt_values.h"
#include "core/balance/conflict_markers.h"
#include "core/base/text.h"
#include "core/io/files/files.h"
#include "core/io/files/project_update.h"

#include <nlohmann/json.hpp>

namespace lw::app {
namespace {

enum class Preference { Neither, Ours, Theirs };

/// Git gives an empty base for a file that both sides have added.
Result<std::optional<Project>> loadMergeBase(const std::string& file) {
    if (const auto bytes = io::readFile(qt(file)); bytes && bytes->empty()) {
        return std::optional<Project>();
    }
    return io::loadProject(qt(file)).map([](const Project& base) { return std::optional(base); });
}

std::string mergeAsJson(const Merge& merge, bool merged) {
    const auto orNull = [](const std::shared_ptr<const Json>& value) { return value ? *value : Json(); };
    Json json{{"merged", merged}, {"conflicts", Json::array()}, {"problems", Json::array()}};
    for (const Difference& conflict : merge.conflicts()) {
        json["conflicts"].push_back({{"path", conflict.path.text()},
                                     {"order", conflict.kind == Difference::Kind::Order},
                                     {"base", orNull(conflict.base)},
                                     {"ours", orNull(conflict.ours)},
                                     {"theirs", orNull(conflict.theirs)}});
    }
    for (const Diagnostic& problem : problemsOf(merge.project)) {
        json["problems"].push_back({{"path", problem.place}, {"message", problem.message}});
    }
    return formatJson(json);
}

class MergeCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.text("BASE", base_, "The project that both sides began with");
        arguments.text("OURS", ours_, "Our version, which gets the result");
        arguments.text("THEIRS", theirs_, "Their version");
        arguments.flag("--markers", markers_,
                       "Write both sides of a conflict between git's markers, for the editor to settle");
        arguments.choice("--prefer", preference_, {"neither", "ours", "theirs"},
                         "Whose value to take where both changed it");
        output_.declare(arguments);
    }

    Result<ExitStatus> run(const Project& /*project*/) override {
        const auto format = output_.format();
        if (!format) {
            return fail(format.error());
        }
        const auto base = loadMergeBase(base_);
        const auto ours = loadProjectArgument(ours_);
        const auto theirs = loadProjectArgument(theirs_);
        if (const Diagnostics problems = problemsOf(base, ours, theirs); !problems.empty()) {
            return markers_ ? markUnreadable(problems) : fail(problems);
        }
        const Divergence sides{*base, *ours, *theirs};
        const Merge merge =
            mergeProjects(sides, {preference_ == Preference::Theirs ? Side::Theirs : Side::Ours});
        const bool merged = merge.isClean() || (merge.project && preference_ != Preference::Neither);
        // The report goes first: if it can't be written, the exit status must mean that nothing was saved.
        return output_
            .write(*format == Format::Json ? mergeAsJson(merge, merged) : mergeAsText(merge, merged))
            .and_then([&](ExitStatus) {
                return !merged && markers_ ? writeMarked(sides, merge) : writeMerged(sides, merge);
            })
            .map([merged] { return merged ? ExitStatus::Done : ExitStatus::CheckFailed; });
    }

private:
    std::string mergeAsText(const Merge& merge, bool merged) const {
        std::string text;
        for (const Diagnostic& obstacle : obstaclesOf(merge, "Ours", "Theirs")) {
            text += (merged ? "settled: " : "conflict: ") + describe({obstacle}) + '\n';
        }
        if (merged) {
            return text + "Merged " + counted(merge.changesBy(Side::Theirs), "change") + " of theirs.\n";
        }
        return text + (markers_ ? "Open the project in Landwright to settle this.\n"
                       : merge.project
                           ? "All else is merged. For these, our values stand.\n"
                           : "Nothing is merged, since the result wouldn't be a valid project.\n");
    }

    Result<void> writeMerged(const Divergence& sides, const Merge& merge) const {
        return !merge.project || *merge.project == sides.ours
                   ? Result<void>()
                   : io::saveChanges(qt(ours_), sides.ours, *merge.project);
    }

    /// Each side of the markers is a valid project: with the other's changes if that can be, or else as it
    /// was.
    Result<void> writeMarked(const Divergence& sides, const Merge& withOurs) const {
        const Result<Project> withTheirs = mergeProjects(sides, {Side::Theirs}).project;
        const std::string text = withOurs.project && withTheirs
                                     ? withConflictMarkers(withOurs.project->text(), withTheirs->text())
                                     : withConflictMarkers(sides.ours.text(), sides.theirs.text());
        return io::withProjectLock(qt(ours_), [&] {
            return io::loadProject(qt(ours_)).and_then([&](const Project& now) {
                return now == sides.ours ? io::writeFile(qt(ours_), text)
                                         : fail(ours_, "not saved: it was changed while this command ran");
            });
        });
    }

    /// Left alone, our file would look merged to someone whose git client hides these messages.
    Result<ExitStatus> markUnreadable(const Diagnostics& problems) const {
        const auto ours = io::readFile(qt(ours_));
        const auto theirs = io::readFile(qt(theirs_));
        if (!ours || !theirs || !io::readFile(qt(base_))) {
            return fail(problems);
        }
        printProblems(problems);
        return io::writeFile(qt(ours_), withConflictMarkers(*ours, *theirs)).map([] {
            return ExitStatus::CheckFailed;
        });
    }

    std::string base_;
    std::string ours_;
    std::string theirs_;
    bool markers_ = false;
    Preference preference_ = Preference::Neither;
    Output output_{{Format::Text, Format::Json}};
};

} // namespace

std::unique_ptr<Command> makeMergeCommand() {
    return std::make_unique<MergeCommand>();
}

} // namespace lw::app
