#include "app/views/layout/layout_view.h"

#include "app/paint/qt_values.h"
#include "app/publish/map_request.h"
#include "app/ui/map/tile_inspector.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/segments.h"
#include "app/views/layout/build_panel.h"
#include "app/views/layout/layout_bar.h"
#include "app/views/layout/ledger_panel.h"
#include "app/views/layout/paint_panel.h"
#include "app/views/layout/value_list.h"
#include "core/base/ids.h"
#include "core/economy/cost_words.h"
#include "core/economy/site_rates.h"
#include "core/kinds/village/layout/hauls.h"
#include "core/kinds/village/layout/layout_map.h"

#include <QSplitter>
#include <QStackedWidget>
#include <QTimer>
#include <fmt/format.h>

namespace lw::app {
namespace {

constexpr std::chrono::seconds remarkTime(5);

std::vector<TileStep> siteSteps(const Workspace& workspace, const Map& map, const BuildTool::Aim& aim) {
    const village::Rules& rules = workspace.project().village();
    const Marker& marker = aim.building;
    const village::Building* building = findById(rules.buildings, marker.id);
    if (!marker.problem.empty()) {
        return {{aim.standing ? "Idle" : "Refused", "It " + marker.problem, true}};
    }
    if (building == nullptr) {
        return {{"Role",
                 marker.id == village::stockpileId ? "Hauls are measured to its middle" : "Makes nothing"}};
    }
    const economy::Conditions& shown = workspace.conditions();
    const economy::Rate rate = economy::rateOnSite(rules, *building, map, marker.tile,
                                                   {.modifiers = workspace.conditions().modifiers});
    std::vector<TileStep> steps{{"Makes",
                                 building->outputs.empty()
                                     ? "nothing"
                                     : fmt::format("{} {} {}", shown.shownText(rate.output.perHour),
                                                   rules.goods[rate.output.good].id, shown.per()),
                                 true}};
    std::string factors =
        shown.shownText(rate.basePerHour) + (building->rateAssumed ? " base (assumed)" : " base");
    for (const economy::Factor& factor : rate.factors) {
        if (factor.value != 1) {
            factors += fmt::format(" × {} {}", shortNumber(factor.value), factor.name);
            factors += factor.name == "haul"
                           ? " (" + counted(village::Hauls(map).from(marker.area()).value_or(0), "tile") + ')'
                           : "";
        }
    }
    if (building->product()) {
        steps.push_back({"Factors", factors});
    }
    for (const auto& facts : {sideFlowFacts(rules, rate, shown),
                              costFacts(rules, building->costs, shown, workspace.project().sections(),
                                        buildingPath(*building))}) {
        for (const economy::Fact& fact : facts) {
            steps.push_back({fact.label, fact.text});
        }
    }
    if (building->boost) {
        steps.push_back({"Boost", fmt::format("× {} with {}", shortNumber(building->boost->factor),
                                              rules.goods[building->boost->uses.good].id)});
    }
    return steps;
}

} // namespace

LayoutView::LayoutView(Workspace& workspace, QWidget* parent)
    : View(parent), editor_(workspace), bar_(new LayoutBar(editor_)), canvas_(new MapCanvas("Layout map")),
      remark_(makeParagraph({}, LabelRole::Warning)), pages_(new QStackedWidget),
      build_(new BuildPanel(editor_)), paint_(new PaintPanel(editor_)),
      metrics_(new ValueList("Metrics of this map", {"Metric", "Value"})), inspector_(new TileInspector),
      ledger_(new LedgerPanel) {
    QSplitter* splitter = makeSplitter("layout", Qt::Horizontal);
    splitter->addWidget(buildCentre());
    splitter->addWidget(buildSide());
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({600, 352});
    makeColumn(this)->addWidget(splitter);
    setFocusProxy(canvas_);
    canvas_->setTool(&build_->tool());

    auto* remarkTimer = new QTimer(this);
    remarkTimer->setSingleShot(true);
    connect(remarkTimer, &QTimer::timeout, remark_, &QWidget::hide);
    connect(&editor_, &LayoutEditor::remarked, this, [this, remarkTimer](const QString& remark) {
        remark_->setText(remark);
        remark_->setVisible(!remark.isEmpty());
        remarkTimer->start(remarkTime);
    });
    connect(&editor_, &LayoutEditor::changed, this, &LivePanel::invalidate);
    connect(ledger_, &LedgerPanel::removeIdleRequested, &editor_, &LayoutEditor::removeIdleBuildings);
    connect(build_, &BuildPanel::choiceChanged, this, &LivePanel::invalidate);
    connect(canvas_, &MapCanvas::tileChanged, this, &LayoutView::inspect);
}

std::optional<ExportSubject> LayoutView::describeMap(MapRequest& request) const {
    request.stage.reset();
    request.layout = editor_.layout() != nullptr ? std::optional(editor_.layout()->id) : std::nullopt;
    request.overlay = page() == Page::Build ? build_->litBuilding() : std::nullopt;
    request.area = canvas_->selectedArea();
    return request.area ? ExportSubject::Selection : ExportSubject::Map;
}

bool LayoutView::showFigure(const FigureRequest& request) {
    const auto* map = request.as<MapRequest>();
    if (map == nullptr || !isVisible()) {
        return false;
    }
    editor_.choose(findById(editor_.rules().layouts, map->layout.value_or("")));
    build_->lightUp(map->overlay);
    canvas_->selectArea(map->area);
    return true;
}

void LayoutView::refresh() {
    const Workspace& workspace = editor_.workspace();
    bar_->refresh();
    build_->refresh();
    canvas_->setMap(editor_.map(), workspace.look(),
                    page() == Page::Build ? build_->overlay() : MapOverlay());
    ledger_->showVillage(editor_.rules(), editor_.map().map(), workspace.conditions());
    if (page() == Page::Metrics) {
        showMetrics();
    }
    inspect();
}

QWidget* LayoutView::buildCentre() {
    auto* centre = new QWidget;
    QVBoxLayout* column = makeColumn(centre);
    addBar(column, BarSide::Above)->addWidget(bar_);
    column->addWidget(canvas_, 1);
    remark_->hide();
    remark_->setAttribute(Qt::WA_TransparentForMouseEvents);
    QVBoxLayout* overCanvas = makeColumn(canvas_, 0, {24, 8, 24, 8});
    overCanvas->setSizeConstraint(QLayout::SetNoConstraint);
    overCanvas->addWidget(remark_, 0, Qt::AlignTop);

    QHBoxLayout* bottom = addBar(column, BarSide::Below);
    QLabel* hint =
        makeLabel("Click to place · drag a building to move it · Delete removes it", LabelRole::Muted);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bottom->addWidget(hint, 1);
    connect(pages_, &QStackedWidget::currentChanged, hint, [this, hint] {
        constexpr std::array hints{"Click to place · drag a building to move it · Delete removes it",
                                   "Drag to paint · the middle button pans", "Drag to pan · the wheel zooms"};
        hint->setText(hints[static_cast<std::size_t>(page())]);
    });
    for (const auto& [icon, name, steps] :
         {std::tuple{"minus", "Zoom Out", -1}, {"plus", "Zoom In", 1}, {"fit", "Fit Map", 0}}) {
        QToolButton* button = makeIconButton(icon, name);
        button->setShortcut(steps == 0
                                ? QKeySequence(Qt::Key_F)
                                : QKeySequence(steps > 0 ? QKeySequence::ZoomIn : QKeySequence::ZoomOut));
        connect(button, &QToolButton::clicked, this,
                [this, by = steps] { by == 0 ? canvas_->fit() : canvas_->zoom(by); });
        bottom->addWidget(button);
    }
    return centre;
}

QWidget* LayoutView::buildSide() {
    auto* tabs = new Segments("Layout tools", {"Build", "Paint", "Metrics"});
    pages_->addWidget(build_);
    pages_->addWidget(paint_);
    pages_->addWidget(metrics_);
    pages_->setContentsMargins(14, 10, 12, 8);
    connect(tabs, &Segments::chosen, this, [this](int index) {
        pages_->setCurrentIndex(index);
        const std::array<CanvasTool*, 3> tools{&build_->tool(), &paint_->tool(), nullptr};
        canvas_->setTool(tools[index]);
        invalidate();
    });

    auto* side = new QWidget;
    side->setMinimumWidth(340);
    QVBoxLayout* column = makeColumn(side);
    addBar(column, BarSide::Above)->addWidget(tabs, 0, Qt::AlignLeft);
    column->addWidget(pages_);
    column->addWidget(makeRule());
    column->addWidget(inspector_, 1);
    column->addWidget(makeRule());
    column->addWidget(ledger_, 3);
    connect(pages_, &QStackedWidget::currentChanged, this,
            [this, column] { column->setStretchFactor(pages_, page() == Page::Metrics ? 5 : 0); });
    return side;
}

LayoutView::Page LayoutView::page() const {
    return static_cast<Page>(pages_->currentIndex());
}

void LayoutView::showMetrics() {
    const MapKind& kind = **editor_.workspace().project().kind(onlyKind());
    const std::vector<MetricInfo> infos = kind.metrics();
    const std::vector<double> values = kind.measure(editor_.map().map());
    std::vector<ValueList::Row> rows;
    for (std::size_t i = 0; i < infos.size(); ++i) {
        rows.push_back({{qt(infos[i].name), std::isnan(values[i]) ? "–" : qt(shortNumber(values[i]))},
                        qt(infos[i].id + ": " + infos[i].description)});
    }
    metrics_->setRows(rows);
}

void LayoutView::inspect() {
    const Map& map = editor_.map().map();
    const std::optional<Tile> tile = canvas_->pointedAt();
    if (!tile || !map.size.contains(*tile)) {
        inspector_->showHint(
            page() == Page::Build
                ? "Point at a site to see what the building would make there, or which rule refuses it."
                : "Point at a tile to see why it is what it is.");
    } else if (const auto aim = page() == Page::Build ? build_->tool().aimAt(*tile) : std::nullopt) {
        inspector_->showTile(
            qt(fmt::format("{} at {}, {}", aim->building.label, aim->building.tile.x, aim->building.tile.y)),
            siteSteps(editor_.workspace(), map, *aim));
    } else {
        inspectTile(*tile);
    }
}

void LayoutView::inspectTile(Tile tile) {
    const Map& map = editor_.map().map();
    const village::Layout* layout = editor_.layout();
    std::vector<TileStep> steps;
    if (layout != nullptr && layout->imported) {
        steps.push_back(
            {"File", editor_.rules().terrains[*layout->imported->at(tile)].name + " in the village's file",
             true});
    } else {
        steps = editor_.workspace().generator()->explain(map.seed, StageIndex::Last, tile);
    }
    if (layout != nullptr && layout->paint.at(tile) && !map.zones.front().area.contains(tile)) {
        for (TileStep& step : steps) {
            step.decisive = false;
        }
        steps.push_back({"Paint", "Painted over by hand", true});
    }
    inspector_->showTile(
        qt(fmt::format("Tile {}, {}: {}", tile.x, tile.y, map.terrain().classes[map.terrainAt(tile)].name)),
        steps);
}

bool LayoutView::isHomeOf(const FigureRequest& request) const {
    const auto* map = request.as<MapRequest>();
    return map != nullptr && map->kind == onlyKind() &&
           (map->layout || findById(editor_.rules().buildings, map->overlay.value_or("")) != nullptr);
}

} // namespace lw::app
