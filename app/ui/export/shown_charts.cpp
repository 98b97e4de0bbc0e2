#include "app/ui/export/shown_charts.h"

#include "app/charts/chart_view.h"
#include "app/publish/balance_pictures.h"

#include <QWidget>

namespace lw::app {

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
    alone.project = &project;
    ChartSubject compared = alone;
    compared.baselineProject = &workspace.baseline();
    alone.baseline = nullptr;
    const ChartSpec plain = chart.build(project.village(), alone);
    const ChartSpec spec =
        chart.generatesMaps && !chart.takesPlanner ? plain : chart.build(project.village(), compared);
    const std::string baselineName = baselineNameOf(workspace);
    return {ExportSubject::Chart, headingOf(spec).title,
            std::bind_front(chartPicture, spec,
                            chartRecipe(project, chart, spec == plain ? alone : subject, baselineName))};
}

std::vector<ShownFigure> figuresInSight(const QWidget& window, const QWidget* used) {
    std::vector<ShownFigure> shown;
    QList<const QWidget*> spokenFor;
    // Parents are listed before their children.
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* host = dynamic_cast<const FigureHost*>(widget);
        if (host == nullptr || !widget->isVisible() || widget->window() != &window ||
            std::ranges::any_of(spokenFor,
                                [widget](const QWidget* outer) { return outer->isAncestorOf(widget); })) {
            continue;
        }
        if (const std::vector<ShownFigure> figures = host->shownFigures(); !figures.empty()) {
            spokenFor += widget;
            shown.insert(widget == used || widget->isAncestorOf(used) ? shown.begin() : shown.end(),
                         figures.begin(), figures.end());
        }
    }
    return shown;
}

} // namespace lw::app
