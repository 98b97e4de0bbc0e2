#include "app/shell/export/export_actions.h"

#include "app/charts/chart_view.h"
#include "app/paint/qt_values.h"
#include "app/publish/map_subject.h"
#include "app/publish/omitted_paint.h"
#include "app/publish/tiled_export.h"
#include "app/shell/export/figure_restore.h"
#include "app/shell/export/notes_dialog.h"
#include "app/shell/export/report_exporter.h"
#include "app/shell/pages/pages_dialog.h"
#include "app/ui/dialogs.h"
#include "app/ui/export/game_file_export.h"
#include "app/ui/export/shown_charts.h"
#include "app/ui/map/map_canvas.h"
#include "app/views/realm/plan_choices.h"
#include "core/io/files/files.h"
#include "core/io/maps/map_writer.h"
#include "core/map/overlay.h"
#include "core/project/worlds.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace lw::app {
namespace {

constexpr int tiledTileSize = 32;

Result<void> writeMapFile(const Project& project, const MapRequest& request, const QString& suffix,
                          const QString& path, QWidget* window) {
    return requestedMaps(project, request).and_then([&](const RequestedMaps& maps) {
        const MapPainter& painter = maps.scene.panels.front().map;
        if (suffix == "csv") {
            return io::writeFile(path, io::mapAsCsv(painter.map()));
        }
        if (suffix == "json") {
            const auto kind = *project.kind(request.kind);
            return io::writeFile(path, io::mapAsJson(painter.map(), *kind, kind->measure(painter.map())));
        }
        MapLook look = request.options.look;
        look.art = maps.art;
        return tiledFiles(painter, {look, tiledTileSize}, maps.recipe,
                          suffix == "tmx" ? io::TiledFormat::Tmx : io::TiledFormat::Tmj, path,
                          maps.scene.panels.front().annotations)
            .and_then([window](const TiledExport& tiled) {
                return io::writeFiles(tiled.files).map([&] {
                    for (const std::string& notice : tiled.notices) {
                        QMessageBox::information(window, "Landwright",
                                                 "<b>The map was exported.</b><p>" + html(qt(notice)));
                    }
                });
            });
    });
}

/// If the map would lack a layout's paint, asks whether to take that instead. False if cancelled.
bool settleOmittedPaint(QWidget* window, const Project& project, MapRequest& request) {
    const village::Layout* painted = layoutWithOmittedPaint(project, request);
    if (painted == nullptr) {
        return true;
    }
    QMessageBox box(QMessageBox::Question, "Landwright",
                    qt(paintInWords(*painted) + ". Include its paint and buildings?"), QMessageBox::Cancel,
                    window);
    box.setTextFormat(Qt::PlainText);
    QPushButton* include = box.addButton("Include Them", QMessageBox::YesRole);
    box.addButton("As Generated", QMessageBox::NoRole);
    box.setDefaultButton(include);
    const bool goesOn = box.exec() != QMessageBox::Cancel;
    if (box.clickedButton() == include) {
        request.layout = painted->id;
    }
    return goesOn;
}

} // namespace

ExportActions::ExportActions(Workspace& workspace, NoticeBar& notices, QWidget* window)
    : QObject(window), workspace_(workspace), notices_(notices), window_(window) {
    qApp->installEventFilter(this);
}

void ExportActions::addTo(QMenu& fileMenu, QMenu& editMenu) {
    QAction* figure =
        fileMenu.addAction("Export &Figure…", QKeySequence("Ctrl+E"), this, [this] { exportFigure({}); });
    QMenu* files = fileMenu.addMenu("Export &Map As");
    for (const auto& [name, suffix] :
         {std::pair{"Tiled TMX", "tmx"}, {"Tiled TMJ", "tmj"}, {"CSV", "csv"}, {"JSON", "json"}}) {
        files->addAction(QString("%1…").arg(name), this,
                         std::bind_front(&ExportActions::exportMapFile, this, suffix,
                                         QString("%1 maps (*.%2)").arg(name, suffix)));
    }
    files->addSeparator();
    for (const auto& kind : workspace_.project().kinds()) {
        if (const GameFormat* format = gameFormatOf(kind->id())) {
            QAction* action = files->addAction(QString("%1…").arg(format->name), this,
                                               [this] { exportGameFile(workspace_, window_); });
            const auto follow = [this, action, id = kind->id()] {
                action->setEnabled(workspace_.kind().id() == id);
            };
            connect(&workspace_, &Workspace::inputsChanged, action, follow);
            follow();
        }
    }
    fileMenu.addAction("Export Re&port…", this, &ExportActions::exportReport);
    fileMenu.addSeparator();
    fileMenu.addAction("Refres&h Pages…", this, [this] { PagesDialog(workspace_, window_).exec(); });
    fileMenu.addAction("Pat&ch Notes…", this, [this] { NotesDialog(workspace_, window_).exec(); });
    fileMenu.addAction("Restore &View from Figure…", this, [this] {
        if (const QString path = askOpenPath(window_, "Restore View", "Figures (*.png *.svg)");
            !path.isEmpty()) {
            restoreFigure(path, workspace_, *window_);
        }
    });
    mapActions_ = {
        figure, files->menuAction(),
        editMenu.addAction("Copy &Map", QKeySequence("Ctrl+Shift+C"), this, &ExportActions::copyMap)};
    auto* chart = new QAction("Export &Chart…", this);
    connect(chart, &QAction::triggered, this, [this] { exportFigure(ExportSubject::Chart); });
    chartActions_ = {chart, editMenu.addAction("Copy C&hart", this, &ExportActions::copyChart)};
}

bool ExportActions::restoreIfPicture(const QString& path) {
    const bool isPicture =
        path.endsWith(".png", Qt::CaseInsensitive) || path.endsWith(".svg", Qt::CaseInsensitive);
    if (isPicture) {
        restoreFigure(path, workspace_, *window_);
    }
    return isPicture;
}

bool ExportActions::eventFilter(QObject* watched, QEvent* event) {
    const bool isMenu = event->type() == QEvent::ContextMenu;
    auto* widget = isMenu || event->type() == QEvent::FocusIn ? qobject_cast<QWidget*>(watched) : nullptr;
    if (widget == nullptr || widget->window() != window_ || widget->inherits("QMenuBar")) {
        return false;
    }
    lastUsed_ = widget;
    const bool onMap = qobject_cast<MapCanvas*>(widget) != nullptr;
    const bool onChart =
        qobject_cast<ChartView*>(widget) != nullptr || qobject_cast<ChartView*>(widget->parent()) != nullptr;
    if (!isMenu || (!onMap && !onChart)) {
        return false;
    }
    QMenu::exec(onChart ? chartActions_ : mapActions_, static_cast<QContextMenuEvent*>(event)->globalPos(),
                nullptr, window_);
    return true;
}

ExportStart ExportActions::whatIsShown() const {
    ExportStart start{.map = {.kind = workspace_.kind().id(),
                              .variant = workspace_.kind().variants()[workspace_.variant()].id,
                              .seed = workspace_.seed(),
                              .options = {workspace_.look()}},
                      .shown = figuresInSight(*window_, lastUsed_)};
    if (const auto stage = static_cast<std::size_t>(workspace_.stage());
        stage < workspace_.kind().stages().size()) {
        start.map.stage = workspace_.kind().stages()[stage].id;
    }
    if (const auto& file = workspace_.subject().file) {
        if (const EditedWorld* world = editedWorldIn(file.get())) {
            start.map.layout = world->id;
        } else {
            start.map.file = file->name;
        }
        start.map.stage.reset();
    }
    if (findOverlay(workspace_.map().map(), workspace_.look().overlay) != nullptr ||
        workspace_.litPlaceable()) {
        start.map.overlay = workspace_.look().overlay;
    }
    start.map.assumed = assumedWords(*workspace_.shownGenerator(), workspace_.subject().assumed);
    start.subject = start.shown.empty() ? ExportSubject::Map : start.shown.front().subject;
    for (const QWidget* widget : window_->findChildren<QWidget*>()) {
        if (const auto* host = dynamic_cast<const FigureHost*>(widget);
            host != nullptr && widget->isVisible()) {
            start.subject = host->describeMap(start.map).value_or(start.subject);
        }
    }
    return start;
}

void ExportActions::exportFigure(std::optional<ExportSubject> subject) {
    ExportStart start = whatIsShown();
    start.subject = subject.value_or(start.subject);
    ExportDialog(workspace_, start, window_).exec();
}

void ExportActions::copyMap() {
    const ExportStart start = whatIsShown();
    MapRequest request = start.map;
    request.sheet = start.subject == ExportSubject::Biomes ? Sheet::Biomes : Sheet::None;
    request.options.tileSize = defaultTileSize(request.sheet);
    request.options.legend = true;
    if (!settleOmittedPaint(window_, workspace_.project(), request)) {
        return;
    }
    const auto copied = requestedMaps(workspace_.project(), request).and_then([&](const RequestedMaps& maps) {
        return copyFigure(mapPicture(maps, request.options, {}), false);
    });
    if (!copied) {
        showProblems(window_, "The map was not copied.", copied.error());
    }
}

void ExportActions::copyChart() {
    const std::vector<ShownFigure> shown = figuresInSight(*window_, lastUsed_);
    const auto chart = std::ranges::find(shown, ExportSubject::Chart, &ShownFigure::subject);
    const auto figure = chart != shown.end() ? chart->make({}) : fail("", "This view has no chart.");
    if (const auto copied = figure.and_then([](const Figure& made) { return copyFigure(made, false); });
        !copied) {
        showProblems(window_, "The chart was not copied.", copied.error());
    }
}

void ExportActions::exportMapFile(const QString& suffix, const QString& filter) {
    MapRequest request = whatIsShown().map;
    request.area.reset();
    request.overlay.reset();
    if (!settleOmittedPaint(window_, workspace_.project(), request)) {
        return;
    }
    const QString name = QString("%1-%2.%3").arg(qt(*request.variant), QString::number(request.seed), suffix);
    const QString path = askSavePath(window_, "Export Map", name, filter);
    if (const auto written = path.isEmpty()
                                 ? Result<void>()
                                 : writeMapFile(workspace_.project(), request, suffix, path, window_);
        !written) {
        showProblems(window_, "The map was not exported.", written.error());
    }
}

void ExportActions::exportReport() {
    const QString path = askSavePath(window_, "Export Report", "balance-report.html", "Web pages (*.html)");
    if (path.isEmpty()) {
        return;
    }
    const QString file = QFileInfo(workspace_.document().path()).fileName();
    constexpr std::array baselineNames{"the saved project", "the defaults", "the compared project"};
    ReportRequest request{
        .projectName = file.isEmpty() ? "Untitled" : file.toStdString(),
        .baseline = {{workspace_.baseline(),
                      baselineNames[static_cast<std::size_t>(workspace_.baselineChoice())]}},
        .seed = workspace_.seed(),
        .conditions = workspace_.conditions()};
    if (const auto* choices = window_->findChild<PlanChoices*>()) {
        request.plan = {.rank = choices->question().rank, .basket = choices->question().basket};
    }
    writeReport(notices_, workspace_.project(), request, path);
}

} // namespace lw::app
