#include "app/cli/command.h"
#include "app/cli/output.h"
#include "app/cli/shared_arguments.h"
#include "core/base/ids.h"
#include "core/io/results/rate_writer.h"
#include "core/project/first_steps.h"

namespace lw::app {
namespace {

class RateCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.text("BUILDING", building_, "The building's id, such as iron_mine");
        arguments.text("--biome", biome_, "The biome's id, or neutral");
        conditions_.declare(arguments);
        conditions_.declarePeriod(arguments);
        output_.declare(arguments);
    }

    Result<ExitStatus> run(const Project& project) override {
        if (const auto started = requireEntries(project, EntryKind::Building);
            !started && project.village().buildings.empty()) {
            return fail(started.error());
        }
        const village::Rules& rules = project.village();
        const auto index = indexOfId(rules.buildings, building_, "building");
        const auto biome =
            economy::biomeOrNeutral(rules, biome_.value_or("")).map_error([](Diagnostics problems) {
                return failWithin("--biome", std::move(problems)).value();
            });
        const auto conditions = conditions_.resolve(rules);
        const auto format = output_.format();
        if (const Diagnostics problems = problemsOf(index, biome, conditions, format); !problems.empty()) {
            return fail(problems);
        }
        const village::Building& building = rules.buildings[*index];
        const economy::Rate rate = economy::rateOf(rules, building, *biome, *conditions);
        return output_.write(*format == Format::Json
                                 ? io::rateAsJson(rules, building, rate, *conditions)
                                 : io::rateAsText(project, building, *biome, rate, *conditions));
    }

private:
    std::string building_;
    std::optional<std::string> biome_;
    ConditionArguments conditions_;
    Output output_{{Format::Text, Format::Json}};
};

} // namespace

std::unique_ptr<Command> makeRateCommand() {
    return std::make_unique<RateCommand>();
}

} // namespace lw::app
