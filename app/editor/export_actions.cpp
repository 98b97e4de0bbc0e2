#include "app/editor/export_actions.h"

#include "app/charts/chart_view.h"
#include "app/editor/dialogs.h"
#include "app/editor/map/map_canvas.h"
#include "app/render/map_figure.h"
#include "app/render/qt_values.h"
#include "core/io/files.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QMenu>

namespace lw::app {

ExportActions::ExportActions(Workspace& workspace, QWidget* window)
    : QObject(window), workspace_(workspace), window_(window) {
    qApp->installEventFilter(this);
}

void ExportActions::addTo(QMenu& fileMenu, QMenu& editMenu) {
    mapActions_ = {fileMenu.addAction("Export &Map…", QKeySequence("Ctrl+E"), this,
                                      [this] { exportPicture(mapPicture()); }),
                   editMenu.addAction("Copy &Map", QKeySequence("Ctrl+Shift+C"), this,
                                      [this] { copyPicture(mapPicture()); })};
    chartActions_ = {fileMenu.addAction("Export &Chart…", QKeySequence("Ctrl+Shift+E"), this,
                                        [this] { exportPicture(chartPicture()); }),
                     editMenu.addAction("Copy C&hart", this, [this] { copyPicture(chartPicture()); })};
}

bool ExportActions::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ContextMenu && event->type() != QEvent::FocusIn) {
        return false;
    }
    auto* chart = qobject_cast<ChartView*>(watched->parent());
    chart = chart != nullptr ? chart : qobject_cast<ChartView*>(watched);
    lastChart_ = chart != nullptr ? chart : lastChart_.data();
    if (event->type() == QEvent::FocusIn ||
        (chart == nullptr && qobject_cast<MapCanvas*>(watched) == nullptr)) {
        return false;
    }
    QMenu::exec(chart != nullptr ? chartActions_ : mapActions_,
                static_cast<QContextMenuEvent*>(event)->globalPos(), nullptr, window_);
    return true;
}

ExportActions::Picture ExportActions::mapPicture() const {
    const Map& map = workspace_.map().map();
    return {mapFigure(workspace_.map(), {.look = workspace_.look(), .legend = true}, Theme::light()),
            QString("%1-%2.png").arg(qt(map.variant)).arg(map.seed)};
}

std::optional<ExportActions::Picture> ExportActions::chartPicture() const {
    for (const ChartView* chart : QList{lastChart_.data()} + window_->findChildren<ChartView*>()) {
        if (chart != nullptr && chart->isVisible()) {
            return Picture{chartFigure(chart->spec(), {1200, 675}, 1.5, Theme::light()), "chart.png"};
        }
    }
    return std::nullopt;
}

void ExportActions::exportPicture(const std::optional<Picture>& picture) {
    const QString path =
        picture ? askSavePath(window_, "Export Picture", picture->fileName, "PNG pictures (*.png)")
                : QString();
    if (path.isEmpty()) {
        return;
    }
    const auto written =
        figurePng(picture->figure).and_then([&](const std::string& png) { return io::writeFile(path, png); });
    if (!written) {
        showProblems(window_, "The picture was not exported.", written.error());
    }
}

void ExportActions::copyPicture(const std::optional<Picture>& picture) {
    if (const auto image = picture ? figureImage(picture->figure) : fail("", "this view has no chart")) {
        QApplication::clipboard()->setImage(*image);
    } else {
        showProblems(window_, "The picture was not copied.", image.error());
    }
}

} // namespace lw::app
