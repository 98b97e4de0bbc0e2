#include "app/cli/output.h"
#include "app/cli/survey_commands.h"
#include "core/io/results/text_values.h"
#include "core/project/value_functions.h"
#include "core/project/values.h"

#include <nlohmann/json.hpp>

namespace lw::app {
namespace {

class ValueCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        std::string help = "Arithmetic on numbers, paths in the project, and:";
        for (const ValueFunction& function : valueFunctions()) {
            help += '\n' + function.usage() + ": " + function.help;
        }
        help += "\nmin(X), max(X), mean(X): X over all biomes, with \"biome\" for each, as in max(rate(iron, "
                "biome)) or min(strength)"
                "\nabs(X): X without its sign\nOr words: a path to text or to a list, or\n";
        help += io::textValueHelp;
        arguments.text("EXPR", expression_, help);
        arguments.integer("--decimals", decimals_, {0, 12},
                          "Round to exactly this many (default: at most 3)");
        output_.declare(arguments);
    }

    Result<ExitStatus> run(const Project& project) override {
        const auto format = output_.format();
        if (const auto words = io::textValue(project, expression_); words && format) {
            return words->and_then([&](const std::string& text) {
                return output_.write(*format == Format::Json ? formatJson({{"value", text}, {"text", text}})
                                                             : text + '\n');
            });
        }
        const auto value = evaluateValue(project, expression_);
        if (const Diagnostics problems = problemsOf(value, format); !problems.empty()) {
            return fail(problems);
        }
        const std::string text = value->text(decimals_ < 0 ? std::nullopt : std::optional(decimals_));
        Json json{{"value", value->json()}, {"text", text}};
        if (!value->tie.empty()) {
            json["tie"] = value->tie;
        }
        if (restsOnAssumedPlan(project, expression_)) {
            json["assumed"] = true;
        }
        return output_.write(*format == Format::Json ? formatJson(json) : text + '\n');
    }

private:
    std::string expression_;
    int decimals_ = -1;
    Output output_{{Format::Text, Format::Json}};
};

} // namespace

std::unique_ptr<Command> makeValueCommand() {
    return std::make_unique<ValueCommand>();
}

} // namespace lw::app
