#include "app/publish/realm_pictures.h"

#include "app/charts/plan_diagram.h"
#include "app/paint/qt_values.h"
#include "app/paint/text_block.h"
#include "app/publish/balance_pictures.h"
#include "app/publish/figure_recipe.h"
#include "core/base/ids.h"
#include "core/planner/words.h"

#include <QPainter>

namespace lw::app {
namespace {

constexpr int planMargin = 16;
constexpr int narrowestPlanPicture = 640;

void addPlanTerms(io::Recipe& recipe, const Project& project, const planner::Request& terms) {
    const realm::Planning& planning = project.realm().planning;
    if (terms.buildings != planning.buildings) {
        recipe.addOption("--buildings", std::to_string(terms.buildings));
    }
    if (terms.workers != planning.workers) {
        recipe.addOption("--workers", std::to_string(terms.workers.value_or(0)));
    }
    if (terms.loss != planning.loss) {
        recipe.addOption("--loss", exactNumber(terms.loss));
    }
    recipe.addFlag("--real-haul", terms.realHaul);
    addConditions(recipe, terms.conditions);
    addPlannedValues(recipe, project);
}

} // namespace

Figure studyPicture(const StudyChartInfo& chart, const StudiedProject& now, const StudiedProject* before,
                    const std::string& baselineName, const FigureStyle& style) {
    io::Recipe recipe{.figure = "chart", .kind = std::string(chart.id)};
    if (before != nullptr) {
        recipe.addOption("--baseline", baselineName);
    }
    addPlanTerms(recipe, now.project, now.study.terms);
    return chartPicture(chart.build(now, before), std::move(recipe), style);
}

Figure planPicture(const Project& project, const planner::Plan& plan, const FigureStyle& style) {
    const Theme theme = style.theme();
    PlanDiagram diagram(project, plan);
    const int width = std::max(narrowestPlanPicture, diagram.bestWidth());
    diagram.fitTo({width, 0});
    const std::string ownTitle =
        "The best villages found for " + planner::rankName(project.realm(), plan.request.rank);
    const TextBlock title{qt(style.title.value_or(ownTitle)), figureFont(17, QFont::DemiBold), theme.text};
    const TextBlock note{
        qt(join({planner::verdictText(project.village(), plan), planner::billsText(project.village(), plan),
                 planner::assumedText(plan.assumed)},
                " "))
            .simplified(),
        figureFont(12), theme.muted};
    const int column = width - 2 * planMargin;
    const int top = planMargin + title.heightIn(column) + note.heightIn(column) + 2;
    Figure figure{{width, top + diagram.size().height()}};
    figure.paint = [=, size = figure.size](QPainter& painter) {
        if (style.backdrop != Backdrop::Transparent) {
            painter.fillRect(QRect({}, size), theme.surface);
        }
        const int below = planMargin + title.paint(painter, {planMargin, planMargin}, column);
        note.paint(painter, {planMargin, below + 2}, column);
        painter.save();
        painter.translate(0, top);
        diagram.paint(painter, theme, false);
        painter.restore();
    };
    if (style.size) {
        figure = centredOn(figure, *style.size,
                           style.backdrop == Backdrop::Transparent ? Qt::transparent : theme.surface,
                           scaleToFit(figure.size, *style.size));
    }
    figure.description = ownTitle;
    io::Recipe recipe{.figure = "view", .kind = "realm"};
    recipe.addOption("--rank", std::to_string(plan.request.rank));
    recipe.addOption("--basket", project.realm().planning.baskets[plan.request.basket].id);
    for (const planner::Pin& pin : plan.request.pins) {
        const std::string& biome = project.village().biomes[pin.biome].id;
        recipe.addOption("--pin", pin.seed ? biome + ':' + pin.settlement : biome);
    }
    for (const std::size_t biome : plan.request.without) {
        recipe.addOption("--without", project.village().biomes[biome].id);
    }
    addPlanTerms(recipe, project, plan.request);
    // The picture doesn't show them, so it is the same whether or not they were looked for.
    planner::Plan drawn = plan;
    drawn.runnersUp.clear();
    recipe.addContent(planner::planAsText(project, drawn));
    return withRecipe(std::move(figure), std::move(recipe), style);
}

} // namespace lw::app
