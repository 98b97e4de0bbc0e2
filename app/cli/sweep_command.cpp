#include "app/charts/survey_charts.h"
#include "app/cli/figure_arguments.h"
#include "app/cli/output.h"
#include "app/cli/scan_arguments.h"
#include "app/cli/shared_arguments.h"
#include "app/cli/survey_commands.h"
#include "app/publish/balance_pictures.h"
#include "app/publish/survey_pictures.h"
#include "core/base/text.h"
#include "core/io/results/sweep_writer.h"
#include "core/io/sheets/table_writer.h"
#include "core/survey/share.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::app {
namespace {

class SweepCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        kind_.declare(arguments);
        arguments.text("--vary", vary_,
                       "The setting: PATH=FROM..TO, PATH=A,B,C, or PATH for its slider's range");
        arguments.number("--step", step_, {1e-6, 1e9},
                         "From one setting to the next (default: about a twentieth of the range)");
        arguments.texts("--metrics", metrics_, "The metrics, separated by commas (default: all)");
        scan_.declare(arguments);
        output_.declare(arguments);
        figure_.declare(arguments, 200);
    }

    Result<ExitStatus> run(const Project& project) override {
        const auto choice =
            kind_.resolve(project).map([this](const KindChoice& given) { return withOwner(given); });
        if (!choice) {
            return fail(choice.error());
        }
        const MapKind& kind = *choice->kind;
        const auto variation = chosenVariation(project, *choice);
        const auto metrics = metricsNamed(kind, metrics_);
        const auto seeds = scan_.seeds();
        const auto format = output_.format();
        if (const Diagnostics problems = problemsOf(variation, metrics, seeds, format); !problems.empty()) {
            return fail(problems);
        }
        if (isPicture(*format) && metrics->size() != 1) {
            return fail("--metrics", "a sweep's picture shows one metric, so name just one");
        }
        Sweep sweep(project, {kind.id(), kind.variants()[choice->variant].id}, *variation, *metrics, *seeds);
        for (const SweepPoint& point : sweep.points()) {
            if (!point.refusal.empty()) {
                return failWithin("--vary at " + settingId(variation->parameter, point.setting),
                                  point.refusal);
            }
        }
        const std::size_t settings = sweep.points().size();
        ScanProgress progress(scan_.threads(), static_cast<double>(seeds->count() * settings));
        sweep.refine(progress.options(), std::chrono::milliseconds(250),
                     [&] { progress.report(sweep.seedsDone() * settings); });
        progress.clear();
        if (settings > 1 && !sweep.showsEffect()) {
            printMessage(fmt::format("The setting makes no difference to these metrics of {}.",
                                     kind.variants()[choice->variant].name));
        }
        return progress.outcome(write(project, *choice, sweep, *metrics, *format));
    }

private:
    /// Unless a biome is named, it is the first that has the setting.
    KindChoice withOwner(const KindChoice& given) const {
        const std::string text = vary_.value_or("");
        const JsonPath path(text.substr(0, text.find('=')));
        for (std::size_t variant = 0; !kind_.namesBiome() && variant < given.kind->variants().size();
             ++variant) {
            if (std::ranges::count(given.kind->parameters(variant), path, &Parameter::path) > 0) {
                return {given.kind, variant};
            }
        }
        return given;
    }

    Result<Variation> chosenVariation(const Project& project, const KindChoice& choice) const {
        const std::vector<Parameter> parameters = choice.kind->parameters(choice.variant);
        if (!vary_) {
            return fail("--vary", "is required, such as --vary " + parameters.front().path.text());
        }
        const auto variation =
            Variation::parse(*vary_, project, parameters, step_ > 0 ? std::optional(step_) : std::nullopt);
        return variation ? variation : failWithin("--vary", variation.error());
    }

    Result<ExitStatus> write(const Project& project, const KindChoice& choice, const Sweep& sweep,
                             const std::vector<MetricIndex>& indices, Format format) const {
        const Variant variant = choice.kind->variants()[choice.variant];
        const Parameter& parameter = sweep.variation().parameter;
        const std::vector<MetricInfo> all = choice.kind->metrics();
        std::vector<MetricInfo> metrics;
        metrics.reserve(indices.size());
        for (const MetricIndex metric : indices) {
            metrics.push_back(all[static_cast<std::size_t>(metric)]);
        }
        if (isPicture(format)) {
            return output_.write(
                chartPicture(sweepChart(sweep, metrics.front(), variant, settingIn(project, parameter)),
                             sweepRecipe(project, *choice.kind, choice.variant, sweep, metrics.front()),
                             figure_.resolve()));
        }
        if (format == Format::Json) {
            return output_.write(formatJson(io::sweepJson(sweep, metrics)));
        }
        if (format == Format::Csv || format == Format::Tsv) {
            return output_.write(io::sweepLines(sweep, metrics, format == Format::Tsv ? '\t' : ','));
        }
        std::vector<std::string> tables;
        for (std::size_t i = 0; i < metrics.size(); ++i) {
            Table table = io::sweepTable(sweep, i);
            table.title =
                fmt::format("{} against {}, {}, seeds {}: {} {} a setting", metrics[i].id,
                            parameter.path.text(), variant.name, sweep.seeds().text(),
                            groupedDigits(sweep.seedsDone()), sweep.seedsDone() == 1 ? "map" : "maps");
            tables.push_back(io::writeTitledTable(table, tableFormatOf(format)));
        }
        return output_.write(join(tables, "\n"));
    }

    KindArguments kind_;
    std::optional<std::string> vary_;
    double step_ = 0;
    std::vector<std::string> metrics_;
    ScanArguments scan_;
    FigureArguments figure_;
    Output output_{tableAndChartFormats()};
};

} // namespace

std::unique_ptr<Command> makeSweepCommand() {
    return std::make_unique<SweepCommand>();
}

} // namespace lw::app
