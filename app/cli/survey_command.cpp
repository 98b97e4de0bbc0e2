#include "app/charts/appearance_chart.h"
#include "app/charts/survey_charts.h"
#include "app/cli/figure_arguments.h"
#include "app/cli/output.h"
#include "app/cli/scan_arguments.h"
#include "app/cli/shared_arguments.h"
#include "app/cli/survey_commands.h"
#include "app/paint/qt_values.h"
#include "app/publish/balance_pictures.h"
#include "app/publish/placeable_sites.h"
#include "app/publish/survey_pictures.h"
#include "core/base/ids.h"
#include "core/io/results/survey_writer.h"
#include "core/io/sheets/table_writer.h"
#include "core/survey/condition.h"
#include "core/survey/share.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <numeric>

namespace lw::app {
namespace {

class SurveyCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        kind_.declare(arguments);
        arguments.flag("--all-biomes", allBiomes_, "Survey every biome, one after the other");
        scan_.declare(arguments);
        arguments.texts("--metrics", metrics_, "The metrics, separated by commas (default: all)");
        arguments.text("--heat", heat_, "Instead of metrics, how often each tile has this terrain");
        arguments.flag("--wonders", wonders_, "The metrics that tell how often each natural wonder appears");
        arguments.flag("--beside-model", besideModel_,
                       "With --generator, add the same for Landwright's own villages");
        output_.declare(arguments);
        figure_.declare(arguments, 200);
    }

    Result<ExitStatus> run(const Project& project) override {
        const auto choice = kind_.resolve(project);
        const auto seeds = scan_.seeds();
        const auto format = output_.format();
        const auto metrics = choice ? chosenMetrics(*choice->kind) : std::vector<MetricIndex>();
        if (const Diagnostics problems = problemsOf(choice, seeds, format, metrics); !problems.empty()) {
            return fail(problems);
        }
        io::MetricsExport job{
            choice->kind, {choice->variant}, *metrics, *seeds, *format == Format::Tsv ? '\t' : ','};
        if (allBiomes_) {
            job.variants.resize(choice->kind->variants().size());
            std::iota(job.variants.begin(), job.variants.end(), 0);
        }
        recipe_ = surveyRecipe(project, *job.kind, allBiomes_ ? std::nullopt : std::optional(choice->variant),
                               *seeds);
        const bool bySeed = *format == Format::Csv || *format == Format::Tsv;
        if (besideModel_) {
            model_ = project.withGame(nullptr).kind(job.kind->id()).value();
            if (model_ == job.kind || bySeed || heat_) {
                return fail("--beside-model",
                            "is for statistics and histograms of villages from --generator");
            }
        }
        ScanProgress progress(scan_.threads(), static_cast<double>(seeds->count() * job.variants.size()));
        const auto status = heat_    ? writeHeat(job, *format, progress)
                            : bySeed ? writeBySeed(job, progress)
                                     : writeStatistics(job, *format, progress);
        return progress.outcome(status);
    }

private:
    Result<std::vector<MetricIndex>> chosenMetrics(const MapKind& kind) const {
        std::vector<std::string> ids = metrics_;
        if (wonders_) {
            if (!ids.empty() || heat_ || !countsPlaceables(kind)) {
                return fail("--wonders",
                            "needs a kind of map with wonders, and neither --metrics nor --heat");
            }
            std::ranges::transform(kind.placeables(), std::back_inserter(ids), qualifiedId);
        }
        return metricsNamed(kind, ids);
    }

    Result<ExitStatus> writeBySeed(const io::MetricsExport& job, ScanProgress& progress) const {
        if (CapturedOutput::active() != nullptr) {
            return fail("", "a mark writes only pictures and statistics, not a row for every seed");
        }
        io::StreamedFile out(output_.file());
        job.write(out, progress.options(), [&](std::uint64_t done) {
            progress.report(done);
            if (!output_.file()) {
                progress.clear();
            }
        });
        return out.finish().map([] { return ExitStatus::Done; });
    }

    Result<ExitStatus> writeStatistics(const io::MetricsExport& job, Format format, ScanProgress& progress) {
        if (isPicture(format) && job.metrics.size() != 1 && !wonders_) {
            return fail("--metrics", "a histogram shows one metric, so name just one");
        }
        const MapKind& kind = *job.kind;
        std::vector<Survey> surveys(job.variants.size(), Survey(job.metrics));
        std::vector<Survey> models(surveys.size());
        std::vector<SurveyedVariant> rows;
        Json json = Json::object();
        std::vector<std::string> tables;
        for (std::size_t i = 0; i < surveys.size(); ++i) {
            Survey& survey = surveys[i];
            const Variant variant = kind.variants()[job.variants[i]];
            survey.add(*kind.generator(job.variants[i]), job.seeds, progress.options(),
                       [&] { progress.report(i * job.seeds.count() + survey.count); });
            rows.push_back({variant, &survey.distributions.front()});
            json[variant.id] = io::surveyJson(kind, survey);
            Table table = io::surveyTable(kind, survey);
            if (model_) {
                models[i] = modelSurvey(job, job.variants[i], survey.count);
                rows.back().saved = &models[i].distributions.front();
                json[variant.id]["model"] = io::surveyJson(*model_, models[i]);
                table = io::besideModel(table, io::surveyTable(*model_, models[i]));
            }
            table.title = fmt::format("{}, seeds {}: {} {}", variant.name, job.seeds.text(),
                                      groupedDigits(survey.count), survey.count == 1 ? "map" : "maps");
            tables.push_back(
                (allBiomes_ ? io::writeTitledTable : io::writeTable)(table, tableFormatOf(format)));
        }
        progress.clear();
        if (isPicture(format) && wonders_) {
            rows.clear();
            std::ranges::transform(
                surveys.front().distributions, std::back_inserter(rows),
                [](const Distribution& counts) { return SurveyedVariant{.now = &counts}; });
            recipe_.addFlag("--wonders", true);
            return output_.write(chartPicture(appearanceChart(kind.placeables(), rows, job.seeds), recipe_,
                                              figure_.resolve()));
        }
        if (isPicture(format)) {
            const MetricInfo metric = kind.metrics()[static_cast<std::size_t>(job.metrics.front())];
            recipe_.addOption("--metrics", metric.id);
            recipe_.addFlag("--beside-model", besideModel_);
            HistogramSpec spec = surveyHistogram(metric, rows, job.seeds);
            if (model_) {
                spec.beforeName = modelName;
            }
            return output_.write(chartPicture(spec, recipe_, figure_.resolve()));
        }
        if (format == Format::Json) {
            return output_.write(formatJson(allBiomes_ ? Json{{"biomes", json}} : json.front()));
        }
        return output_.write(join(tables, "\n"));
    }

    /// Of as many seeds as the game has done, which after an interruption aren't all.
    Survey modelSurvey(const io::MetricsExport& job, std::size_t variant, std::uint64_t count) const {
        const std::vector<MetricInfo> games = job.kind->metrics();
        const std::vector<MetricInfo> own = model_->metrics();
        std::vector<MetricIndex> metrics(job.metrics.size());
        std::ranges::transform(job.metrics, metrics.begin(), [&](MetricIndex metric) {
            return findMetric(own, games[static_cast<std::size_t>(metric)].id).value();
        });
        Survey survey(metrics);
        if (count > 0) {
            survey.add(*model_->generator(variant), job.seeds.head(count), {scan_.threads()});
        }
        return survey;
    }

    Result<ExitStatus> writeHeat(const io::MetricsExport& job, Format format, ScanProgress& progress) const {
        if (allBiomes_ || !metrics_.empty()) {
            return fail("--heat", "can't be combined with --all-biomes or --metrics");
        }
        if (!isPicture(format) && format != Format::Csv && format != Format::Tsv) {
            return fail("--heat", "is written as png, svg, csv or tsv; choose one with -o or --format");
        }
        const auto generator = job.kind->generator(job.variants.front());
        const auto terrain = indexOfId(
            generator->generate(job.seeds.first(), StageIndex::Last).terrain().classes, *heat_, "terrain");
        if (!terrain) {
            return failWithin("--heat", terrain.error());
        }
        TileFrequencies frequencies;
        // In rounds, so that there is progress to show and something to keep after an interruption.
        std::uint64_t round = 8;
        while (const auto rest = job.seeds.after(frequencies.maps)) {
            const Pace pace(std::chrono::milliseconds(200));
            if (!frequencies.add(*generator, rest->head(round), progress.options())) {
                break;
            }
            round = pace.nextRound(round);
            progress.report(frequencies.maps);
        }
        progress.clear();
        const QString biome = qt(job.kind->variants()[job.variants.front()].name);
        return isPicture(format)
                   ? output_.write(heatPicture({frequencies, *terrain, biome}, recipe_, figure_.resolve()))
                   : output_.write(io::frequencyLines(frequencies, *terrain, job.separator));
    }

    KindArguments kind_;
    bool allBiomes_ = false;
    bool wonders_ = false;
    bool besideModel_ = false;
    /// Set if it is to stand beside the game.
    std::shared_ptr<const MapKind> model_;
    ScanArguments scan_;
    std::vector<std::string> metrics_;
    std::optional<std::string> heat_;
    FigureArguments figure_;
    /// For a picture.
    io::Recipe recipe_;
    Output output_{tableAndChartFormats()};
};

} // namespace

std::unique_ptr<Command> makeSurveyCommand() {
    return std::make_unique<SurveyCommand>();
}

} // namespace lw::app
