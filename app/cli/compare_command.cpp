#include "app/cli/balance_commands.h"
#include "app/cli/figure_arguments.h"
#include "app/cli/output.h"
#include "app/publish/option_pictures.h"
#include "core/base/ids.h"
#include "core/io/sheets/table_writer.h"

namespace lw::app {
namespace {

class CompareCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.optionalTexts("ID", question_.options,
                                "Options' ids, or main (default: main and every option)");
        arguments.integer("--rank", question_.rank, realm::rankRange, "The rank of the plans (default: 10)");
        arguments.texts("--rate", question_.rates, "A building whose rates to add; may be repeated");
        arguments.texts("--metrics", metrics_, "Village metrics whose means to add, with commas");
        arguments.text("--seeds", seeds_, "The seeds of those means (default: 1..1000)");
        arguments.texts("--show", question_.expressions,
                        "An expression to add, as for value; may be repeated");
        arguments.text("--chart", chart_,
                       "Draw strength, plan, rate.BUILDING, metric.METRIC or value, instead of the table");
        figure_.declare(arguments, 200);
        output_.declare(arguments);
    }

    Result<ExitStatus> run(const Project& project) override {
        const auto seeds = seeds_ ? SeedRange::parse(*seeds_) : question_.seeds;
        const auto format = output_.format();
        if (const Diagnostics problems = problemsOf(seeds, format); !problems.empty()) {
            return fail(problems);
        }
        if (optionsOf(project).empty()) {
            return fail("",
                        "there are no options to compare; name a --project that has some, without --option");
        }
        if (chart_ && !isPicture(*format)) {
            return fail("--chart", "needs a picture: add -o FILE.png or -o FILE.svg");
        }
        question_.seeds = *seeds;
        question_.metrics = metrics_.empty() ? metrics_ : split(join(metrics_, ","), ',');
        return compareOptions(project, question_).and_then([&](const OptionComparison& comparison) {
            return write(comparison, *format);
        });
    }

private:
    Result<ExitStatus> write(const OptionComparison& comparison, Format format) const {
        if (chart_) {
            return indexOfId(comparison.groups, *chart_, "chart").and_then([&](std::size_t group) {
                return output_.write(
                    optionsPicture(question_, comparison, comparison.groups[group], figure_.resolve()));
            });
        }
        if (isPicture(format)) {
            return output_.write(optionsTablePicture(question_, comparison, figure_.resolve()));
        }
        return output_.write(io::writeTable(comparison.table(), tableFormatOf(format)));
    }

    OptionQuestion question_;
    std::vector<std::string> metrics_;
    std::optional<std::string> seeds_;
    std::optional<std::string> chart_;
    FigureArguments figure_;
    Output output_{{Format::Text, Format::Json, Format::Csv, Format::Markdown, Format::Wiki, Format::Html,
                    Format::Png, Format::Svg}};
};

} // namespace

std::unique_ptr<Command> makeCompareCommand() {
    return std::make_unique<CompareCommand>();
}

} // namespace lw::app
