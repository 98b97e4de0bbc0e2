#include "app/cli/output.h"
#include "app/cli/scan_arguments.h"
#include "app/cli/survey_commands.h"
#include "core/balance/findings.h"
#include "core/base/text.h"
#include "core/planner/study.h"
#include "core/planner/worth/strength.h"
#include "core/project/checks.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::app {
namespace {

constexpr std::size_t failingSeedsInText = 10;

std::vector<std::string> seedTexts(std::span<const Seed> seeds) {
    std::vector<std::string> texts;
    for (const Seed seed : seeds) {
        texts.push_back(std::to_string(seed));
    }
    return texts;
}

Json checkAsJson(const Check& check, const CheckResult& result) {
    Json json{{"id", check.id}, {"name", check.name}, {"passed", result.passed}, {"summary", result.summary}};
    if (const auto* test = std::get_if<SeedCheck>(&check.test)) {
        json.update({{"biome", result.source.biome},
                     {"share", jsonNumber(result.share.value())},
                     {"required_share", jsonNumber(test->share)},
                     {"interval", {result.share.interval().min, result.share.interval().max}},
                     {"count", result.share.whole},
                     {"failed", result.share.whole - result.share.part}});
    } else {
        json["share"] = nullptr;
    }
    json["failing_seeds"] = seedTexts(result.failingSeeds);
    return json;
}

std::string checkAsText(const Project& project, const Check& check, const CheckResult& result) {
    std::string text = fmt::format("{}  {}\n      {}\n", result.passed ? "pass" : "FAIL", check.name,
                                   describe(project, check));
    text += result.summary.empty() ? "" : "      " + result.summary + '\n';
    if (!result.passed && !result.failingSeeds.empty()) {
        const std::size_t shown = std::min(result.failingSeeds.size(), failingSeedsInText);
        text += fmt::format("      failing seeds: {}{}\n",
                            join(seedTexts({result.failingSeeds.data(), shown}), ", "),
                            shown < result.failingSeeds.size() ? ", ..." : "");
    }
    return text;
}

class CheckCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.flag("--strict", strict_, "Fail on warnings too, unless they are accepted");
        arguments.flag(
            "--no-study", noStudy_,
            "Leave out the planner's study of the biomes' strengths, and of which are worth holding");
        declareThreads(arguments, options_);
        output_.declare(arguments);
    }

    Result<ExitStatus> run(const Project& project) override {
        const auto format = output_.format();
        if (!format) {
            return fail(format.error());
        }
        Json json{
            {"findings", Json::array()}, {"checks", Json::array()}, {"strength_findings", Json::array()}};
        std::string text;
        int errors = 0;
        int warnings = 0;
        std::vector<Finding> found = findings(project);
        // Guards are listed among the checks.
        std::erase_if(found, std::mem_fn(&Finding::isGuard));
        if (!noStudy_) {
            std::ranges::move(planner::strengthFindings(project), std::back_inserter(found));
            std::ranges::move(planner::worthFindings(project, {options_.threads}), std::back_inserter(found));
        }
        std::ranges::stable_sort(found, {}, &Finding::accepted);
        for (const Finding& finding : found) {
            errors += finding.severity == Severity::Error ? 1 : 0;
            warnings += finding.severity == Severity::Warning && !finding.accepted ? 1 : 0;
            // Scripts written against the first release count the others.
            json[finding.key.rule == planner::strengthRule ? "strength_findings" : "findings"].push_back(
                {{"severity", severityId(finding.severity)},
                 {"path", finding.path.text()},
                 {"message", finding.message},
                 {"accepted", finding.accepted},
                 {"note", finding.note}});
            text += fmt::format(
                "{}: {}: {}{}\n", finding.accepted ? "accepted" : severityId(finding.severity),
                finding.path.text(), finding.message, finding.note.empty() ? "" : " (" + finding.note + ")");
        }
        text += text.empty() ? "" : "\n";
        int failures = 0;
        for (const Check& check : project.checks()) {
            const CheckResult result = runCheck(project, check, options_);
            failures += result.passed ? 0 : 1;
            json["checks"].push_back(checkAsJson(check, result));
            text += checkAsText(project, check, result);
        }
        text += fmt::format("\n{} of {} passed; {}, {}.\n", std::ssize(project.checks()) - failures,
                            counted(std::ssize(project.checks()), "check"), counted(errors, "error"),
                            counted(warnings, "warning"));
        const bool failed = failures > 0 || errors > 0 || (strict_ && warnings > 0);
        return output_.write(*format == Format::Json ? formatJson(json) : text)
            .map([failed](ExitStatus done) { return failed ? ExitStatus::CheckFailed : done; });
    }

private:
    bool strict_ = false;
    bool noStudy_ = false;
    ScanOptions options_;
    Output output_{{Format::Text, Format::Json}};
};

} // namespace

std::unique_ptr<Command> makeCheckCommand() {
    return std::make_unique<CheckCommand>();
}

} // namespace lw::app
