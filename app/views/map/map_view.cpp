#include "app/views/map/map_view.h"

#include "app/kinds/kinds.h"
#include "app/paint/qt_values.h"
#include "app/publish/map_request.h"
#include "app/ui/appearance.h"
#include "app/ui/map/map_canvas.h"
#include "app/ui/map/map_drawer.h"
#include "app/ui/map/map_gallery.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/seed_control.h"
#include "app/ui/widgets/segments.h"
#include "app/views/map/bookmark_action.h"
#include "app/views/map/map_pane.h"
#include "app/views/map/map_side.h"
#include "app/views/map/settlement_visits.h"
#include "app/views/map/variants_pane.h"
#include "core/kinds/village/village_kind.h"
#include "core/map/overlay.h"

#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QSplitter>
#include <QStackedWidget>

namespace lw::app {
namespace {

constexpr int oneMapMode = 0;
constexpr int allVariantsMode = 1;
/// With more, the bar has no room for their numbers.
constexpr std::size_t mostNumberedStages = 5;
/// In less, the side panel makes way for the drawer.
constexpr int leastDrawerWidth = 800;

QToolButton* buttonFor(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->text().remove('&'));
    if (!action->isVisible()) {
        button->hide();
    }
    QObject::connect(action, &QAction::visibleChanged, button,
                     [=] { button->setVisible(action->isVisible()); });
    return button;
}

} // namespace

MapView::MapView(Workspace& workspace, QWidget* parent)
    : View(parent), workspace_(workspace), mapPane_(new MapPane(workspace)),
      variantsPane_(new VariantsPane(workspace)), panes_(new QStackedWidget),
      mode_(new Segments("Maps shown", {"One map", "All biomes"})),
      style_(new Segments("Style", {"Game", "Illustrated", "Flat"})), stages_(new Segments("Stage", {})),
      overlay_(makeComboBox("Overlay")), side_(new MapSide(workspace, *mapPane_)), drawer_(new MapDrawer) {
    buildActions();
    panes_->addWidget(mapPane_);
    panes_->addWidget(variantsPane_);
    auto* centre = new QWidget;
    QVBoxLayout* column = makeColumn(centre);
    buildTopBar(addBar(column, BarSide::Above));
    visits_ = new SettlementVisits(workspace, mapPane_->canvas());
    actions_ += {mapPane_->annotateAction(), visits_->backAction()};
    column->addWidget(visits_);
    column->addWidget(panes_, 1);
    buildBottomBar(addBar(column, BarSide::Below));
    QSplitter* withDrawer = makeSplitter("map-drawer", Qt::Vertical);
    withDrawer->addWidget(centre);
    withDrawer->addWidget(drawer_);

    QSplitter* splitter = makeSplitter("map", Qt::Horizontal);
    splitter->addWidget(withDrawer);
    splitter->addWidget(side_);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({600, 336});
    makeColumn(this)->addWidget(splitter);
    setFocusProxy(&mapPane_->canvas());

    connect(&variantsPane_->gallery(), &MapGallery::opened, this, [this] { setMode(oneMapMode); });
    // Whatever sends the designer here has one map to show.
    connect(&workspace_, &Workspace::viewRequested, this, [this](const QString& id) {
        if (id == "map") {
            setMode(oneMapMode);
        }
    });
    connect(drawer_, &MapDrawer::openChanged, this, [this, withDrawer] {
        side_->setVisible(drawer_->isHidden() || withDrawer->width() >= leastDrawerWidth);
        withDrawer->setSizes({5400, 4600});
    });
    connect(side_, &MapSide::settlementOpened, visits_, &SettlementVisits::open);
    connect(mapPane_, &MapPane::inspectionChanged, this, &MapView::refreshPanels);
    connect(&workspace_, &Workspace::mapChanged, this, &LivePanel::invalidate);
    // Before the panels hear of it, so that none is refreshed with another kind's map.
    connect(&workspace_, &Workspace::inputsChanged, this, &MapView::refreshKind);
    refreshKind();
}

std::optional<ExportSubject> MapView::describeMap(MapRequest& request) const {
    if (mode_->current() == allVariantsMode) {
        return ExportSubject::Biomes;
    }
    request.area = mapPane_->canvas().selectedArea();
    return request.area ? ExportSubject::Selection : ExportSubject::Map;
}

bool MapView::showFigure(const FigureRequest& request) {
    const auto* map = request.as<MapRequest>();
    if (map == nullptr || !isVisible()) {
        return false;
    }
    setMode(map->sheet == Sheet::Biomes ? allVariantsMode : oneMapMode);
    mapPane_->canvas().selectArea(map->area);
    return true;
}

void MapView::refresh() {
    const std::vector<StageInfo> infos = workspace_.kind().stages();
    QStringList stages;
    for (const StageInfo& stage : infos) {
        stages += (infos.size() > mostNumberedStages ? "" : QString("%1  ").arg(stages.size() + 1)) +
                  qt(stage.name);
    }
    stageLabel_->setVisible(!showsGame());
    stages_->setVisible(!showsGame());
    stages_->setEnabled(!workspace_.subject().file);
    stages_->setLabels(stages);
    stages_->setCurrent(std::min(static_cast<int>(workspace_.stage()), static_cast<int>(stages.size()) - 1));
    const MapLook& look = workspace_.look();
    style_->setShown(static_cast<int>(MapStyle::Game), look.art != nullptr);
    style_->setCurrent(static_cast<int>(look.shownStyle()));
    for (const auto& [action, setting] : lookActions_) {
        action->setChecked(look.*setting);
    }
    patterns_->setEnabled(look.style == MapStyle::Flat);
    refreshOverlays();
    const std::string& outlines = faceOf(shownKind_).outlines;
    outlines_->setText(outlines.empty() ? "&Outlines" : qt(outlines));
    outlines_->setVisible(!outlines.empty() || !workspace_.map().map().zones.empty());
    refreshPanels();
}

bool MapView::showsGame() const {
    return workspace_.project().game() && workspace_.kind().id() == village::kindId;
}

void MapView::refreshOverlays() {
    const Map& map = workspace_.map().map();
    std::vector<ComboItem> overlays{{"No overlay"}};
    overlayIds_ = {""};
    for (const Layer* layer : overlaysOf(map)) {
        overlays.push_back({qt(layer->name), qt(layer->numbers->color)});
        overlayIds_.push_back(layer->id);
    }
    // The others are chosen among the wonders.
    if (workspace_.litPlaceable() && overlays.size() > 1) {
        overlays.push_back({"Wonder sites"});
        overlayIds_.push_back(workspace_.look().overlay);
    }
    const std::size_t shown = std::ranges::find(overlayIds_, workspace_.look().overlay) - overlayIds_.begin();
    fillComboBox(*overlay_, overlays, shown % overlays.size());
    overlay_->setVisible(overlays.size() > 1);
    const Layer* numbers = findOverlay(map, workspace_.look().overlay);
    style_->setEnabled(numbers == nullptr || showsAreas(*numbers));
}

void MapView::refreshKind() {
    const MapKind& kind = workspace_.kind();
    if (std::exchange(shownKind_, kind.id()) == kind.id()) {
        return;
    }
    drawer_->closeDialog();
    pin_->setChecked(false);
    villages_->setVisible(kind.hasSettlements());
    overlay_->hide();
    mode_->setVisible(kind.hasBiomes());
    setMode(oneMapMode);
    side_->showKind();
}

void MapView::buildActions() {
    for (const auto& [text, key, steps] : {std::tuple{"Pre&vious Seed", "[", -1}, {"&Next Seed", "]", 1}}) {
        connect(addViewAction(text, {}, QKeySequence(key)), &QAction::triggered, this,
                [this, by = steps] { stepSeed(workspace_, by); });
    }
    connect(addViewAction("&Random Seed", "random", Qt::Key_R), &QAction::triggered, this,
            [this] { pickRandomSeed(workspace_); });

    zoomActions_ = {addViewAction("Zoom &Out", "minus", QKeySequence::ZoomOut),
                    addViewAction("Zoom &In", "plus", QKeySequence::ZoomIn),
                    addViewAction("&Fit Map", "fit", Qt::Key_F)};
    connect(zoomActions_[0], &QAction::triggered, this, [this] { mapPane_->canvas().zoom(-1); });
    connect(zoomActions_[1], &QAction::triggered, this, [this] { mapPane_->canvas().zoom(1); });
    connect(zoomActions_[2], &QAction::triggered, this, [this] { mapPane_->canvas().fit(); });

    grid_ = addLookAction("&Grid", "grid", Qt::Key_G, &MapLook::grid);
    patterns_ = addLookAction("P&atterns", "patterns", {}, &MapLook::patterns);
    outlines_ = addLookAction("Outline the &Clearing", {}, {}, &MapLook::outlines);
    villages_ = addLookAction("Village &Sites", "village", Qt::Key_V, &MapLook::villages);
    bookmark_ = addViewAction("Boo&kmark", "bookmark", Qt::Key_B);
    makeBookmarkSwitch(*bookmark_, workspace_);
    pin_ = addViewAction("&Pin to Compare", "pin", Qt::Key_P);
    pin_->setIconText("Pin");
    pin_->setCheckable(true);
    connect(pin_, &QAction::toggled, mapPane_, &MapPane::setPinned);
}

void MapView::buildTopBar(QHBoxLayout* bar) {
    QToolButton* pin = buttonFor(pin_);
    pin->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addWidget(mode_);
    bar->addWidget(overlay_);
    bar->addWidget(pin);
    bar->addWidget(buttonFor(bookmark_));
    // Hidden until a world needs them, or the window would start wide enough for every kind at once.
    overlay_->hide();
    villages_->setVisible(false);
    overlay_->setMinimumContentsLength(10);
    overlay_->view()->setMinimumWidth(200);
    overlay_->setMaxVisibleItems(20);
    bar->addStretch();
    style_->setShown(static_cast<int>(MapStyle::Game), false);
    style_->allowSqueezing();
    bar->addWidget(style_);
    bar->addWidget(buttonFor(patterns_));
    bar->addWidget(buttonFor(grid_));
    bar->addWidget(buttonFor(villages_));
    connect(mode_, &Segments::chosen, this, &MapView::setMode);
    connect(overlay_, &QComboBox::currentIndexChanged, this, [this](int index) {
        MapLook look = workspace_.look();
        look.overlay = overlayIds_[index];
        workspace_.setLook(look);
    });
    connect(style_, &Segments::chosen, this, [this](int index) {
        MapLook look = workspace_.look();
        look.style = static_cast<MapStyle>(index);
        workspace_.setLook(look);
    });
}

void MapView::buildBottomBar(QHBoxLayout* bar) {
    stageLabel_ = makeLabel("Stage", LabelRole::Muted);
    stages_->allowSqueezing();
    bar->addWidget(stageLabel_);
    bar->addWidget(stages_, 1);
    bar->addStretch();
    for (QAction* action : zoomActions_) {
        bar->addWidget(buttonFor(action));
    }
    connect(stages_, &Segments::chosen, this,
            [this](int index) { workspace_.setStage(static_cast<StageIndex>(index)); });
}

QAction* MapView::addViewAction(const QString& text, const QString& icon, const QKeySequence& key) {
    auto* action = new QAction(icon.isEmpty() ? QIcon() : themedIcon(icon), text, this);
    action->setShortcut(key);
    action->setIconVisibleInMenu(false);
    if (!key.isEmpty()) {
        action->setToolTip(
            QString("%1 (%2)").arg(action->iconText(), key.toString(QKeySequence::NativeText)));
    }
    actions_ += action;
    return action;
}

QAction* MapView::addLookAction(const QString& text, const QString& icon, const QKeySequence& key,
                                bool MapLook::*setting) {
    QAction* action = addViewAction(text, icon, key);
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, setting](bool checked) {
        MapLook look = workspace_.look();
        look.*setting = checked;
        workspace_.setLook(look);
    });
    lookActions_.emplace_back(action, setting);
    return action;
}

void MapView::setMode(int mode) {
    mode_->setCurrent(mode);
    panes_->setCurrentIndex(mode);
    for (QAction* action : zoomActions_ + QList{pin_}) {
        action->setEnabled(mode == oneMapMode);
    }
    if (isVisible()) {
        refreshPanels();
    }
}

void MapView::refreshPanels() {
    side_->showMap(mode_->current() == oneMapMode);
}

bool MapView::isHomeOf(const FigureRequest& request) const {
    return request.as<MapRequest>() != nullptr;
}

} // namespace lw::app
