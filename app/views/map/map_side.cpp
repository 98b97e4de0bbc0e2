#include "app/views/map/map_side.h"

#include "app/kinds/kinds.h"
#include "app/paint/qt_values.h"
#include "app/ui/map/map_canvas.h"
#include "app/ui/map/side_panel.h"
#include "app/ui/map/tile_inspector.h"
#include "app/ui/widgets/basics.h"
#include "app/views/map/legend_panel.h"
#include "app/views/map/map_pane.h"
#include "core/kinds/village/village_kind.h"
#include "core/map/game_maps.h"

#include <QEvent>
#include <QStackedWidget>

namespace lw::app {
namespace {

constexpr int leastSideWidth = 300;
/// In less, the inspector and the legend close up.
constexpr int roomySideHeight = 640;
constexpr int roomyInspectorHeight = 136;
constexpr int leastInspectorHeight = 96;

} // namespace

MapSide::MapSide(Workspace& workspace, MapPane& pane)
    : workspace_(workspace), pane_(pane), inspector_(new TileInspector), legend_(new LegendPanel),
      key_(new QWidget), panels_(new QStackedWidget), column_(makeColumn(this)) {
    makeColumn(key_)->addWidget(legend_);
    key_->layout()->addWidget(makeRule());
    column_->addWidget(inspector_);
    column_->addWidget(makeRule());
    column_->addWidget(key_);
    column_->addWidget(panels_);
}

void MapSide::showKind() {
    SidePanel*& panel = panelOfKind_[workspace_.kind().id()];
    if (panel == nullptr) {
        panel = makeSidePanel(workspace_);
        panels_->addWidget(panel);
        connect(panel, &SidePanel::picked, &pane_.canvas(), &MapCanvas::select);
        connect(panel, &SidePanel::settlementOpened, this, &MapSide::settlementOpened);
        connect(panel, &SidePanel::clausePicked, &pane_, &MapPane::setLitClause);
        connect(panel, &SidePanel::crowdedChanged, this, [this](bool crowded) {
            crowded_ = crowded;
            shareHeight();
        });
    }
    crowded_ = false;
    showOnly(*panels_, panel);
    shareHeight();
}

void MapSide::showMap(bool oneMap) {
    const auto& pinned = pane_.pinned();
    legend_->setEnabled(!isStandIn(workspace_.map().map()));
    legend_->setMap(workspace_.map(), workspace_.look(), oneMap && pinned ? &pinned->map.map() : nullptr);
    inspect(oneMap);
}

QSize MapSide::minimumSizeHint() const {
    return {leastSideWidth, leastInspectorHeight + 1 + panels_->minimumSizeHint().height()};
}

bool MapSide::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        shareHeight();
    }
    return QWidget::event(event);
}

void MapSide::shareHeight() {
    const auto* panel = static_cast<const SidePanel*>(panels_->currentWidget());
    if (panel == nullptr) {
        return;
    }
    const bool low = height() < roomySideHeight;
    legend_->setCompact(low);
    inspector_->setMinimumHeight(low ? leastInspectorHeight : roomyInspectorHeight);
    const int left = height() - inspector_->minimumHeight() - panels_->minimumSizeHint().height();
    key_->setVisible(!crowded_ && left > legend_->minimumHeight() + 1);
    // Setting one, even to what it is, asks for another layout, and so would never end.
    const auto share = [this](QWidget* widget, int stretch) {
        if (column_->stretch(column_->indexOf(widget)) != stretch) {
            column_->setStretchFactor(widget, stretch);
        }
    };
    share(inspector_, low ? 2 : panel->inspectorShare());
    share(panels_, crowded_ ? 12 : 5);
}

void MapSide::inspect(bool oneMap) {
    const auto& pinned = pane_.pinned();
    const bool onPinned = pane_.inspectsPinned();
    const Map& map = (onPinned ? pinned->map : workspace_.map()).map();
    const std::optional<Tile> tile = pane_.inspectedTile();
    if (!oneMap || !tile || !map.size.contains(*tile) || isStandIn(map)) {
        const bool ofGame = workspace_.project().game() && workspace_.kind().id() == village::kindId;
        inspector_->showHint(
            oneMap ? QString("Point at a tile to see %1. Click it to keep it here while you move "
                             "the sliders.")
                         .arg(ofGame ? "what it is" : "why it is what it is")
                   : "Click a biome to edit its terrain, or double-click to open its map.");
        return;
    }
    const auto generator = onPinned ? pinned->generator : workspace_.shownGenerator();
    std::vector<TileStep> steps =
        generator->explain(map.seed, onPinned ? pinned->stage : workspace_.stage(), *tile);
    if (const auto lit = workspace_.litPlaceable(); lit && !onPinned) {
        const std::string name = workspace_.kind().placeables()[*lit].name;
        const auto refusal = generator->whyNot(map.seed, workspace_.stage(), *lit, *tile);
        steps.insert(steps.begin(), refusal ? TileStep{"Refused", name + ' ' + *refusal, true}
                                            : TileStep{"Eligible", name + " may stand here", true});
    }
    inspector_->showTile(QString("%1 %2, %3: %4")
                             .arg(onPinned ? "Pinned tile" : "Tile")
                             .arg(tile->x)
                             .arg(tile->y)
                             .arg(qt(map.terrain().classes[map.terrainAt(*tile)].name)),
                         steps);
}

} // namespace lw::app
