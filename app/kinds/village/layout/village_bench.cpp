#include "app/kinds/village/layout/village_bench.h"

#include "app/kinds/village/layout/build_panel.h"
#include "app/kinds/village/layout/import/open_village_button.h"
#include "app/kinds/village/layout/ledger_panel.h"
#include "app/kinds/village/layout/village_surface.h"
#include "app/paint/qt_values.h"
#include "app/ui/annotate/annotation_keeper.h"
#include "app/ui/dialogs.h"
#include "app/ui/layout/layout_bar.h"
#include "app/ui/layout/paint_panel.h"
#include "app/ui/layout/workbench.h"
#include "app/ui/map/tile_inspector.h"
#include "core/base/ids.h"
#include "core/economy/cost_words.h"
#include "core/economy/site_rates.h"
#include "core/kinds/village/layout/hauls.h"
#include "core/kinds/village/layout/layout_map.h"
#include "core/kinds/village/village_kind.h"
#include "core/project/layouts.h"

#include <QMenu>
#include <fmt/format.h>

namespace lw::app {
namespace {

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

/// The first annotation on an untouched map starts a layout, as the first building does.
class LayoutAnnotations final : public AnnotationKeeper {
public:
    explicit LayoutAnnotations(LayoutEditor& editor)
        : AnnotationKeeper(editor.workspace()), editor_(editor) {}

    std::optional<AnnotatedMap> shown() const override { return editor_.annotated(); }

protected:
    std::optional<NewHome> newHome() const override {
        if (editor_.layout() != nullptr) {
            return std::nullopt;
        }
        const village::Layout fresh = editor_.layoutOrFresh();
        AnnotatedMap map = editor_.annotated();
        map.layout = fresh.id;
        return NewHome{
            editor_.editsToKeep(fresh), map,
            qt(fmt::format("Started the layout {}, to keep its annotations.", inQuotes(fresh.name)))};
    }

    Result<void> goTo(const std::string& layout) override {
        editor_.choose(findById(editor_.rules().layouts, layout));
        return {};
    }

private:
    LayoutEditor& editor_;
};

class VillageBench final : public Workbench {
public:
    explicit VillageBench(Workspace& workspace);

    bool isHomeOf(const MapRequest& request) const override {
        return request.layout || findById(editor_.rules().buildings, request.overlay.value_or("")) != nullptr;
    }
    std::optional<ExportSubject> describeMap(MapRequest& request) const override;
    bool showFigure(const FigureRequest& request) override;

protected:
    void refresh() override;
    void inspect() override;

private:
    void connectBar();
    void addWalkRule(QMenu& menu, const QString& name, bool WalkRules::*rule);
    void inspectTile(Tile tile);

    LayoutEditor editor_;
    VillageSurface surface_;
    LayoutBar* bar_;
    BuildPanel* build_;
    LedgerPanel* ledger_;
};

VillageBench::VillageBench(Workspace& workspace)
    : editor_(workspace), surface_(editor_), bar_(new LayoutBar("Layout")), build_(new BuildPanel(editor_)),
      ledger_(new LedgerPanel) {
    connectBar();
    auto* paint =
        new PaintPanel(workspace.document(), surface_,
                       makeParagraph("Paint lies over the generated map, and stays when the sliders move. "
                                     "Erase brings the generated tiles back."));
    assemble({"layout", bar_, "Build", build_, &build_->tool(), paint, ledger_},
             std::make_unique<LayoutAnnotations>(editor_));
    connect(&editor_, &LayoutEditor::remarked, this, [this](const QString& text) { remark(text); });
    connect(&editor_, &LayoutEditor::changed, this, &LivePanel::invalidate);
    connect(ledger_, &LedgerPanel::removeIdleRequested, &editor_, &LayoutEditor::removeIdleBuildings);
    connect(build_, &BuildPanel::choiceChanged, this, &LivePanel::invalidate);
}

void VillageBench::connectBar() {
    QToolButton* walking = bar_->addButton("Walking", "What the layout asks of walking");
    walking->setPopupMode(QToolButton::InstantPopup);
    walking->setMenu(new QMenu(walking));
    addWalkRule(*walking->menu(), "Buildings Must Be Reachable", &WalkRules::reachable);
    addWalkRule(*walking->menu(), "Haul Follows the Walk", &WalkRules::haul);
    bar_->addLast(new OpenVillageButton(editor_));
    connect(bar_, &LayoutBar::chosen, this,
            [this](int item) { editor_.choose(item > 0 ? &editor_.rules().layouts[item - 1] : nullptr); });
    connect(bar_, &LayoutBar::renamed, this, [this](const QString& name) {
        editor_.edit("Rename Layout", [&](village::Layout& layout) { layout.name = name.toStdString(); });
    });
    connect(bar_, &LayoutBar::copyRequested, this, [this] {
        village::Layout copy = *editor_.layout();
        const village::Layout fresh =
            newLayout(editor_.workspace().project(), copy.name, copy.biome, copy.seed);
        copy.id = fresh.id;
        copy.name = fresh.name;
        editor_.store("Copy Layout", copy);
    });
    connect(bar_, &LayoutBar::deleteRequested, this, [this] {
        succeeded(this, "The layout can't be deleted.",
                  editor_.workspace().document().apply("Delete Layout",
                                                       {Edit::remove(layoutPath(*editor_.layout()))}));
    });
}

void VillageBench::addWalkRule(QMenu& menu, const QString& name, bool WalkRules::*rule) {
    QAction* action = menu.addAction(name);
    action->setCheckable(true);
    connect(&menu, &QMenu::aboutToShow, this, [this, action, rule] {
        action->setChecked(editor_.layout() != nullptr && editor_.layout()->walk.*rule);
    });
    connect(action, &QAction::triggered, this, [this, name, rule](bool checked) {
        editor_.edit(name, [&](village::Layout& layout) { layout.walk.*rule = checked; });
    });
}

std::optional<ExportSubject> VillageBench::describeMap(MapRequest& request) const {
    request.stage.reset();
    request.layout = editor_.layout() != nullptr ? std::optional(editor_.layout()->id) : std::nullopt;
    request.overlay = page() == Page::Place ? build_->litBuilding() : std::nullopt;
    request.area = canvas().selectedArea();
    return request.area ? ExportSubject::Selection : ExportSubject::Map;
}

bool VillageBench::showFigure(const FigureRequest& request) {
    const auto* map = request.as<MapRequest>();
    if (map == nullptr || !isVisible()) {
        return false;
    }
    editor_.choose(findById(editor_.rules().layouts, map->layout.value_or("")));
    build_->lightUp(map->overlay);
    canvas().selectArea(map->area);
    return true;
}

void VillageBench::refresh() {
    const Workspace& workspace = editor_.workspace();
    const village::Rules& rules = editor_.rules();
    std::vector<ComboItem> items{{"New layout"}};
    for (const village::Layout& layout : rules.layouts) {
        items.push_back({qt(layout.name) + (layout.imported ? " (from a file)" : ""),
                         qt(rules.biomes[layout.biome].color)});
    }
    const village::Layout* current = editor_.layout();
    bar_->showItems(items, current != nullptr ? current - rules.layouts.data() + 1 : 0,
                    current != nullptr ? qt(current->name) : QString());
    build_->refresh();
    canvas().setMap(editor_.map(), workspace.look(),
                    page() == Page::Place ? build_->overlay() : MapOverlay());
    ledger_->showVillage(rules, editor_.map().map(), workspace.conditions());
    showPage(**workspace.project().kind(village::kindId), editor_.map().map(),
             "Click to place · drag a building to move it · Delete removes it");
    inspect();
}

void VillageBench::inspect() {
    const Map& map = editor_.map().map();
    const std::optional<Tile> tile = canvas().pointedAt();
    if (!tile || !map.size.contains(*tile)) {
        inspector().showHint(
            page() == Page::Place
                ? "Point at a site to see what the building would make there, or which rule refuses it."
                : "Point at a tile to see why it is what it is.");
    } else if (const auto aim = page() == Page::Place ? build_->tool().aimAt(*tile) : std::nullopt) {
        inspector().showTile(
            qt(fmt::format("{} at {}, {}", aim->building.label, aim->building.tile.x, aim->building.tile.y)),
            siteSteps(editor_.workspace(), map, *aim));
    } else {
        inspectTile(*tile);
    }
}

void VillageBench::inspectTile(Tile tile) {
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
    inspector().showTile(
        qt(fmt::format("Tile {}, {}: {}", tile.x, tile.y, map.terrain().classes[map.terrainAt(tile)].name)),
        steps);
}

} // namespace

Workbench* makeVillageBench(Workspace& workspace) {
    return new VillageBench(workspace);
}

} // namespace lw::app
