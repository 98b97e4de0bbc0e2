#include "app/charts/survey_charts.h"
#include "app/cli/figure_arguments.h"
#include "app/cli/output.h"
#include "app/cli/scan_arguments.h"
#include "app/cli/shared_arguments.h"
#include "app/cli/survey_commands.h"
#include "app/publish/balance_pictures.h"
#include "app/publish/survey_pictures.h"
#include "core/io/results/scatter_writer.h"
#include "core/io/sheets/table_writer.h"
#include "core/survey/share.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::app {
namespace {

class ScatterCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        kind_.declare(arguments);
        arguments.texts("--metrics", metrics_, "Two metrics, as ACROSS,UP");
        scan_.declare(arguments);
        output_.declare(arguments);
        figure_.declare(arguments, 200);
    }

    Result<ExitStatus> run(const Project& project) override {
        const auto choice = kind_.resolve(project);
        const auto seeds = scan_.seeds();
        const auto format = output_.format();
        const auto metrics = choice ? metricsNamed(*choice->kind, metrics_) : std::vector<MetricIndex>();
        if (const Diagnostics problems = problemsOf(choice, seeds, format, metrics); !problems.empty()) {
            return fail(problems);
        }
        if (metrics->size() != 2) {
            return fail("--metrics", "takes two different metrics, as ACROSS,UP");
        }
        if (seeds->count() > Scatter::maxMaps) {
            return fail("--seeds",
                        fmt::format("a scatter holds at most {} maps, not {}",
                                    groupedDigits(Scatter::maxMaps), groupedDigits(seeds->count())));
        }
        Scatter scatter(metrics->front(), metrics->back());
        ScanProgress progress(scan_.threads(), static_cast<double>(seeds->count()));
        scatter.add(*choice->kind->generator(choice->variant), *seeds, progress.options(),
                    [&] { progress.report(scatter.points().size()); });
        progress.clear();
        const std::vector<MetricInfo> infos = choice->kind->metrics();
        return progress.outcome(
            write(project, *choice, scatter, infos[static_cast<std::size_t>(metrics->front())],
                  infos[static_cast<std::size_t>(metrics->back())], seeds->head(scatter.points().size())));
    }

private:
    Result<ExitStatus> write(const Project& project, const KindChoice& choice, const Scatter& scatter,
                             const MetricInfo& x, const MetricInfo& y, const SeedRange& seeds) const {
        const Format format = *output_.format();
        if (format == Format::Json) {
            return output_.write(formatJson(io::scatterJson(scatter, x, y)));
        }
        if (format == Format::Csv || format == Format::Tsv) {
            return output_.write(io::scatterLines(scatter, x, y, format == Format::Tsv ? '\t' : ','));
        }
        const ScatterSpec chart = scatterChart(scatter, x, y, choice.kind->variants()[choice.variant], seeds);
        if (isPicture(format)) {
            return output_.write(chartPicture(
                chart, scatterRecipe(project, *choice.kind, choice.variant, seeds, x, y), figure_.resolve()));
        }
        Table table = io::scatterTable(scatter, x, y);
        table.title = (chart.heading.title + ": " + chart.heading.subtitle).toStdString();
        return output_.write(io::writeTable(table, tableFormatOf(format)));
    }

    KindArguments kind_;
    std::vector<std::string> metrics_;
    ScanArguments scan_;
    FigureArguments figure_;
    Output output_{tableAndChartFormats()};
};

} // namespace

std::unique_ptr<Command> makeScatterCommand() {
    return std::make_unique<ScatterCommand>();
}

} // namespace lw::app
