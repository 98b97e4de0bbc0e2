#include "app/cli/command.h"
#include "app/cli/output.h"
#include "app/cli/plan_arguments.h"
#include "app/cli/scan_arguments.h"
#include "app/cli/shared_arguments.h"
#include "app/paint/headless.h"
#include "app/paint/qt_values.h"
#include "app/publish/report/report.h"
#include "app/publish/requested_art.h"
#include "core/project/first_steps.h"

#include <QFileInfo>

namespace lw::app {
namespace {

std::string fileNameOf(const std::string& path) {
    return QFileInfo(qt(path)).fileName().toStdString();
}

class ReportCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.text("--baseline", baseline_, "A project file, or defaults, to list the changes from");
        arguments.text("--title", request_.title, "The report's title");
        arguments.seed("--seed", seed_, "The maps' seed (default: 1)");
        arguments.integer("--rank", request_.plan.rank, realm::rankRange,
                          "The best plan's rank (default: 10)");
        arguments.text("--basket", basket_, "The id or name of its basket (default: the first)");
        conditions_.declare(arguments);
        output_.declare(arguments);
    }

    void useProjectFile(const std::string& file) override { request_.projectName = fileNameOf(file); }

    Result<ExitStatus> run(const Project& project) override {
        if (const auto started = requireEntries(project, EntryKind::Good); !started) {
            return fail(started.error());
        }
        const auto baseline = baseline_ ? loadBaseline(*baseline_) : project;
        const auto conditions = conditions_.resolve(project.village());
        const std::vector<realm::Basket>& baskets = project.realm().planning.baskets;
        const auto basket = basketNamed(baskets, basket_.value_or(baskets.front().id));
        if (const Diagnostics problems = problemsOf(baseline, conditions, basket, output_.format());
            !problems.empty()) {
            return fail(problems);
        }
        if (baseline_) {
            request_.baseline = {baseline->withGame(project.game()), fileNameOf(*baseline_)};
        }
        request_.plan.basket = baskets[*basket].id;
        request_.seed = seed_.value_or(1);
        request_.conditions = *conditions;
        ensureHeadlessApplication();
        std::ranges::for_each(brokenArt(project, "village"), printMessage);
        return balanceReport(project, request_).and_then([this](const std::string& html) {
            return output_.write(html);
        });
    }

private:
    ReportRequest request_{.projectName = "The built-in project"};
    std::optional<std::string> baseline_;
    std::optional<std::string> basket_;
    std::optional<Seed> seed_;
    ConditionArguments conditions_;
    Output output_{{Format::Html}};
};

} // namespace

std::unique_ptr<Command> makeReportCommand() {
    return std::make_unique<ReportCommand>();
}

} // namespace lw::app
