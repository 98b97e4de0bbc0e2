#include "app/charts/worth_charts.h"
#include "app/cli/command.h"
#include "app/cli/figure_arguments.h"
#include "app/cli/output.h"
#include "app/cli/work_progress.h"
#include "app/publish/tornado_picture.h"
#include "core/base/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::app {
namespace {

std::string sensitivityAsJson(const planner::Sensitivity& found) {
    Json json{{"value", jsonNumber(found.value)}, {"effects", Json::array()}};
    for (const planner::NumberEffect& effect : found.effects) {
        json["effects"].push_back({{"path", effect.number.path.text()},
                                   {"effect", jsonNumber(effect.up)},
                                   {"effect_down", jsonNumber(effect.down)},
                                   {"name", effect.name},
                                   {"setting", jsonNumber(effect.number.value)},
                                   {"assumed", effect.number.assumed}});
    }
    json.update({{"moving", found.moving},
                 {"moving_assumed", found.assumedNames.size()},
                 {"screened", found.screened}});
    return formatJson(json);
}

std::string sensitivityAsText(const planner::Sensitivity& found) {
    std::string text =
        fmt::format("{} is {}; {} it.\n", trim(found.request.expression), figureText(found.value),
                    counted(found.moving, "value moves", "values move"));
    text += found.effects.empty()
                ? ""
                : fmt::format("\n{:>10}{:>10}{:>10}   {}\n", "+10%", "−10%", "Now", "Value");
    for (const planner::NumberEffect& effect : found.effects) {
        text += fmt::format("{:>10}{:>10}{:>10}{}  {}\n", changeText(effect.up), changeText(effect.down),
                            exactNumber(effect.number.value), effect.number.assumed ? '*' : ' ',
                            effect.number.path.text());
    }
    return text + '\n' + found.assumedText() + '\n' +
           (found.screened
                ? "The generator's constants, footprints and site rules are left out; --thorough adds them.\n"
                : "");
}

class SensitivityCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.text("EXPR", request_.expression,
                       "A figure, as `value` takes it, such as \"strength(fenland)\"");
        arguments.integer("--top", request_.top, planner::listedEffectsRange,
                          "How many values to list (default: 12)");
        arguments.flag("--assumed", request_.onlyAssumed, "List only values that are still assumed");
        arguments.flag("--thorough", request_.thorough,
                       "For the planner's figures: measure every number, the generator's too, where "
                       "otherwise estimates choose which");
        declareThreads(arguments, threads_);
        figure_.declare(arguments, 200);
        output_.declare(arguments);
    }

    Result<ExitStatus> run(const Project& project) override {
        const auto format = output_.format();
        if (!format) {
            return fail(format.error());
        }
        WorkProgress progress(threads_.threads);
        const auto found = planner::sensitivityOf(project, request_, progress.options());
        progress.clear();
        if (!found) {
            return fail(found.error());
        }
        if (progress.interrupted()) {
            return interruptedStatus;
        }
        return isPicture(*format) ? output_.write(tornadoPicture(project, *found, figure_.resolve()))
                                  : output_.write(*format == Format::Json ? sensitivityAsJson(*found)
                                                                          : sensitivityAsText(*found));
    }

private:
    planner::SensitivityRequest request_;
    ScanOptions threads_;
    FigureArguments figure_;
    Output output_{{Format::Text, Format::Json, Format::Png, Format::Svg}};
};

} // namespace

std::unique_ptr<Command> makeSensitivityCommand() {
    return std::make_unique<SensitivityCommand>();
}

} // namespace lw::app
