#include "app/cli/balance_commands.h"
#include "app/cli/output.h"
#include "app/cli/shared_arguments.h"
#include "core/io/results/diff_writer.h"
#include "core/planner/comparison.h"

namespace lw::app {
namespace {

class DiffCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        compared_.declareProjects(arguments);
        arguments.integer("--rank", rank_, realm::rankRange,
                          "Also compare each basket's best plan at this rank");
        compared_.conditions().declare(arguments);
        output_.declare(arguments);
    }

    Result<ExitStatus> run(const Project& project) override {
        const auto compared = compared_.resolve(project);
        const auto format = output_.format();
        if (const Diagnostics problems = problemsOf(compared, format); !problems.empty()) {
            return fail(problems);
        }
        const auto& [before, after, conditions] = *compared;
        ProjectDiff diff = diffOf(before, after, conditions);
        if (rank_ > 0) {
            std::ranges::move(planner::planEffects(before, after, rank_, conditions),
                              std::back_inserter(diff.effects));
        }
        if (*format == Format::Json) {
            return output_.write(io::diffAsJson(diff));
        }
        return output_.write(*format == Format::Markdown ? io::diffAsMarkdown(diff) : io::diffAsText(diff));
    }

private:
    ComparisonArguments compared_;
    int rank_ = 0;
    Output output_{{Format::Text, Format::Json, Format::Markdown}};
};

} // namespace

std::unique_ptr<Command> makeDiffCommand() {
    return std::make_unique<DiffCommand>();
}

} // namespace lw::app
