#include "app/ui/export/shown_charts.h"

#include "app/charts/chart_view.h"
#include "app/publish/balance_pictures.h"
#include "app/publish/figure_recipe.h"
#include "app/ui/view.h"

#include <QStackedWidget>

namespace lw::app {
namespace {

/// The id of the view that the widget is in.
std::string viewAround(const QWidget* widget) {
    while (dynamic_cast<const View*>(widget) == nullptr) {
        widget = widget->parentWidget();
    }
    return std::string(viewInfos()[qobject_cast<QStackedWidget*>(widget->parent())->indexOf(widget)].id);
}

/// For a chart that no FigureHost speaks for.
ShownFigure figureOfView(Workspace& workspace, const ChartView& view) {
    const Project& project = workspace.project();
    const ChartSubject subject{workspace.good(),
                               {std::min(workspace.variant(), project.village().biomes.size() - 1)},
                               workspace.conditions(),
                               nullptr,
                               workspace.maker()};
    for (const ChartInfo& chart : chartInfos()) {
        for (const village::Rules* baseline : {subject.baseline, &workspace.baseline().village()}) {
            ChartSubject tried = subject;
            tried.baseline = baseline;
            if (!chart.generatesMaps && chart.build(project.village(), tried) == view.spec()) {
                return shownChart(workspace, chart, tried);
            }
        }
    }
    io::Recipe recipe{.figure = "view",
                      .kind = viewAround(&view),
                      .biome = workspace.kind().variants()[workspace.variant()].id,
                      .seed = workspace.seed()};
    recipe.addOption("--good", project.village().goods[workspace.good()].id);
    addConditions(recipe, workspace.conditions());
    addProductionValues(recipe, project);
    addGeneratorValues(recipe, project, workspace.kind(), workspace.variant());
    return {ExportSubject::Chart, headingOf(view.spec()).title,
            std::bind_front(chartPicture, view.spec(), recipe)};
}

} // namespace

std::string baselineNameOf(Workspace& workspace) {
    // Only the saved file and the defaults have names that a command knows.
    const QString path =
        workspace.baselineChoice() == Baseline::Saved ? workspace.document().path() : QString();
    return workspace.baselineChoice() == Baseline::Other ? ""
           : path.isEmpty()                              ? "defaults"
                                                         : path.toStdString();
}

ShownFigure shownChart(Workspace& workspace, const ChartInfo& chart, const ChartSubject& subject) {
    const Project& project = workspace.project();
    ChartSubject alone = subject;
    alone.baseline = nullptr;
    const ChartSpec plain = chart.build(project.village(), alone);
    const ChartSpec spec = chart.generatesMaps ? plain : chart.build(project.village(), subject);
    const std::string baselineName = baselineNameOf(workspace);
    return {ExportSubject::Chart, headingOf(spec).title,
            std::bind_front(chartPicture, spec,
                            chartRecipe(project, chart, spec == plain ? alone : subject, baselineName))};
}

std::vector<ShownFigure> figuresInSight(Workspace& workspace, const QWidget& window, const QWidget* used) {
    std::vector<ShownFigure> shown;
    QList<const QWidget*> spokenFor;
    // Parents are listed before their children.
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* host = dynamic_cast<const FigureHost*>(widget);
        const auto* chart = qobject_cast<const ChartView*>(widget);
        if (!widget->isVisible() || widget->window() != &window ||
            std::ranges::any_of(spokenFor,
                                [widget](const QWidget* outer) { return outer->isAncestorOf(widget); })) {
            continue;
        }
        const std::vector<ShownFigure> figures = host != nullptr ? host->shownFigures()
                                                 : chart != nullptr
                                                     ? std::vector{figureOfView(workspace, *chart)}
                                                     : std::vector<ShownFigure>();
        if (!figures.empty()) {
            spokenFor += widget;
            shown.insert(widget == used || widget->isAncestorOf(used) ? shown.begin() : shown.end(),
                         figures.begin(), figures.end());
        }
    }
    return shown;
}

} // namespace lw::app
