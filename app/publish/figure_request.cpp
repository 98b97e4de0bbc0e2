#include "app/publish/figure_request.h"

#include "app/charts/study_charts.h"
#include "app/publish/comparison_pictures.h"
#include "app/publish/figure_recipe.h"
#include "app/publish/survey_pictures.h"
#include "app/publish/tornado_picture.h"
#include "core/base/ids.h"
#include "core/kinds/village/village_kind.h"
#include "core/project/tables.h"

namespace lw::app {

namespace {

SurveyChoice surveyIn(const io::Recipe& recipe) {
    SurveyChoice survey;
    if (const auto seeds = SeedRange::parse(join(recipe.given("--seeds"), ""))) {
        survey.seeds = *seeds;
    }
    const std::vector<std::string> metrics = split(join(recipe.given("--metrics"), ""), ',');
    if (recipe.figure == "sweep") {
        survey.of = SurveyChoice::Sweep{metrics.front(), join(recipe.given("--vary"), "")};
    } else if (recipe.figure == "scatter") {
        survey.of = SurveyChoice::Scatter{metrics.front(), metrics.back()};
    } else if (!recipe.given("--wonders").empty()) {
        survey.of = SurveyChoice::Appearances{};
    } else if (const auto heat = recipe.given("--heat"); !heat.empty()) {
        survey.of = SurveyChoice::Heat{heat.front()};
    } else {
        survey.of = SurveyChoice::Distribution{metrics.front(), !recipe.given("--all-biomes").empty()};
    }
    return survey;
}

void readChart(const io::Recipe& recipe, const Project& project, FigureRequest& request) {
    const std::vector<OfferedChart> offered = offeredCharts(project);
    if (findById(studyChartInfos(), recipe.kind) != nullptr) {
        request.subject = PlanChoice{questionIn(recipe), true};
    } else if (const OfferedChart* chart = findById(offered, recipe.kind)) {
        request.kind = chart->kind;
        request.subject = ComparisonChoice{chart->id};
    } else {
        request.subject = ChartChoice{recipe.kind, recipe.biome.empty() ? std::vector<std::string>()
                                                                        : split(recipe.biome, ',')};
    }
}

} // namespace

FigureRequest requestIn(const io::Recipe& recipe, const Project& project) {
    // A chart may list several biomes.
    FigureRequest request{.variant = split(recipe.biome, ',').front(),
                          .seed = recipe.seed,
                          .assumed = recipe.given("--assume"),
                          .good = join(recipe.given("--good"), ""),
                          .building = join(recipe.given("--building"), "")};
    if (recipe.figure == "map" || isSurveyRecipe(recipe)) {
        request.kind = recipe.kind;
        if (recipe.figure == "map") {
            request.subject = mapRequestIn(recipe);
        } else {
            request.subject = surveyIn(recipe);
        }
        return request;
    }
    request.conditions = conditionsIn(recipe);
    if (recipe.figure == "view") {
        if (recipe.kind == "realm") {
            request.subject = PlanChoice{questionIn(recipe)};
        } else {
            request.subject = ViewChoice{recipe.kind};
        }
        return request;
    }
    // The economy's charts and tables are shown with its villages.
    request.kind = village::kindId;
    if (recipe.figure == "chart") {
        readChart(recipe, project, request);
    } else if (recipe.figure == "simulate") {
        request.subject = TimelineChoice{join(recipe.given("--until"), "")};
    } else if (recipe.figure == "compare") {
        const double rank = parseNumber(join(recipe.given("--rank"), "")).value_or(0);
        request.subject = OptionsChoice{
            static_cast<int>(std::clamp(rank, realm::rankRange.min, realm::rankRange.max)),
            recipe.given("--rate"), recipe.given("--metrics"), join(recipe.given("--chart"), "")};
    } else if (recipe.figure == sensitivityFigure) {
        request.subject = sensitivityIn(recipe);
    } else {
        const TableInfo* table = findById(tableInfos(), recipe.kind);
        request.kind = table != nullptr && !table->kind.empty() ? table->kind : request.kind;
        request.subject = TableChoice{recipe.kind};
    }
    return request;
}

} // namespace lw::app
