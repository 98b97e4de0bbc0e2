#include "app/views/layout/world_bench.h"

#include "app/paint/qt_values.h"
#include "app/ui/annotate/annotation_keeper.h"
#include "app/ui/dialogs.h"
#include "app/ui/export/game_file_export.h"
#include "app/ui/layout/layout_bar.h"
#include "app/ui/layout/paint_panel.h"
#include "app/ui/layout/workbench.h"
#include "app/ui/map/tile_inspector.h"
#include "app/views/layout/place_panel.h"
#include "app/views/layout/world_summary.h"
#include "core/base/ids.h"
#include "core/project/worlds.h"

#include <QApplication>
#include <QCheckBox>
#include <QPainter>
#include <fmt/format.h>

namespace lw::app {
namespace {

/// Lighter than the Map view's highlight, since the whole map is still being worked on and red must stand
/// out.
MapOverlay shadeAllBut(const std::vector<Tile>& tiles, const Map& map) {
    BitPlane lit(map.size);
    std::ranges::for_each(tiles, [&](Tile tile) { lit.set(tile); });
    return [lit, grid = map.hexGrid()](QPainter& painter, int tileSize, TileRect visible) {
        const TileGeometry geometry(grid.shape, tileSize);
        const auto isLit = [&](Tile position) {
            const auto tile = grid.tileAt(position);
            return tile && lit.test(*tile);
        };
        geometry.tint(painter, visible.grown(1),
                      [&](Tile position) { return qRgba(10, 14, 28, isLit(position) ? 0 : 96); });
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing, grid.shape != GridShape::Square);
        painter.setPen(QPen(QColor(0xFFF3B0U), tileSize < 16 ? 1 : 1.6));
        painter.drawLines(geometry.borders(visible.grown(1), isLit));
        painter.restore();
    };
}

/// Outlines the flagged tiles, over `under`. A flag of few tiles is ringed too, so that no sign hides it.
MapOverlay flagsOverlay(const std::vector<Flag>& flags, const Map& map, const MapOverlay& under) {
    constexpr std::size_t mostRinged = 4;
    BitPlane flagged(map.size);
    std::vector<Tile> ringed;
    for (const Flag& flag : flags) {
        std::ranges::for_each(flag.tiles, [&](Tile tile) { flagged.set(tile); });
        if (flag.tiles.size() <= mostRinged) {
            std::ranges::copy(flag.tiles, std::back_inserter(ringed));
        }
    }
    return [flagged, ringed, under, grid = map.hexGrid()](QPainter& painter, int tileSize, TileRect visible) {
        if (under) {
            under(painter, tileSize, visible);
        }
        const TileGeometry geometry(grid.shape, tileSize);
        const QList<QLine> borders = geometry.borders(visible.grown(1), [&](Tile position) {
            const auto tile = grid.tileAt(position);
            return tile && flagged.test(*tile) && std::ranges::count(ringed, *tile) == 0;
        });
        const double radius = std::max(0.7 * tileSize, 13.0);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(Qt::white, 4, Qt::SolidLine, Qt::RoundCap),
                                QPen(QColor(0xE0192BU), 2.2, Qt::SolidLine, Qt::RoundCap)}) {
            painter.setPen(pen);
            painter.drawLines(borders);
            for (const Tile tile : ringed) {
                painter.drawEllipse(geometry.centreOf(tile), radius, radius);
            }
        }
        painter.restore();
    };
}

class WorldBench final : public Workbench {
public:
    WorldBench(Workspace& workspace, const std::string& kind);

    bool isHomeOf(const MapRequest& /*request*/) const override { return false; }
    std::optional<ExportSubject> describeMap(MapRequest& request) const override {
        request.options.look = look();
        request.overlay.reset();
        request.area = canvas().selectedArea();
        return request.area ? ExportSubject::Selection : ExportSubject::Map;
    }

protected:
    void refresh() override;
    void inspect() override;

private:
    void connectBar();
    void showWorlds();
    /// Without what would be in the way of the tools.
    MapLook look() const;

    Workspace& workspace_;
    WorldEditor editor_;
    LayoutBar* bar_;
    PlacePanel* place_;
    QCheckBox* lightGrounds_;
    PaintPanel* paint_;
    WorldSummary* summary_;
    /// The world that was last pointed out as made from the seed in sight.
    std::string mentioned_;
};

WorldBench::WorldBench(Workspace& workspace, const std::string& kind)
    : workspace_(workspace), editor_(workspace, kind), bar_(new LayoutBar("World")),
      place_(new PlacePanel(editor_)), lightGrounds_(new QCheckBox("Light up its ground")),
      paint_(new PaintPanel(workspace.document(), editor_, lightGrounds_)), summary_(new WorldSummary) {
    lightGrounds_->setAccessibleName(lightGrounds_->text());
    lightGrounds_->setChecked(true);
    connectBar();
    assemble({"layout-" + qt(kind), bar_, "Place", place_, &place_->tool(), paint_, summary_},
             std::make_unique<AnnotationKeeper>(workspace));
    connect(&editor_, &WorldEditor::changed, this, &LivePanel::invalidate);
    connect(&editor_, &WorldEditor::remarked, this, [this](const QString& text) { remark(text); });
    connect(lightGrounds_, &QCheckBox::toggled, this, &LivePanel::invalidate);
    // What was picked up from the keyboard mustn't outlast edits that are made elsewhere.
    connect(qApp, &QApplication::focusChanged, &editor_, [this](const QWidget* left) {
        if (left == &canvas()) {
            place_->tool().release({});
        }
    });
    connect(summary_, &WorldSummary::picked, &canvas(), &MapCanvas::select);
}

void WorldBench::connectBar() {
    if (const GameFormat* format = gameFormatOf(editor_.kind())) {
        auto* play = new QToolButton;
        play->setText(QString("Export to %1…").arg(format->game));
        play->setAccessibleName(QString("Export as a %1").arg(format->name));
        play->setToolTip(play->accessibleName());
        connect(play, &QToolButton::clicked, this, [this] { exportGameFile(workspace_, this); });
        bar_->addLast(play);
    }
    connect(bar_, &LayoutBar::chosen, this, [this](int item) {
        if (item == 0) {
            mentioned_ = editor_.world().id;
            return workspace_.closeMapFile();
        }
        succeeded(this, "The world can't be shown.",
                  workspace_.openWorld(worldsOf(workspace_.project(), editor_.kind())[item - 1].id));
    });
    connect(bar_, &LayoutBar::renamed, this, [this](const QString& name) {
        EditedWorld world = editor_.world();
        world.name = name.toStdString();
        editor_.store("Rename World", world);
    });
    connect(bar_, &LayoutBar::copyRequested, this, [this] {
        EditedWorld copy = editor_.world();
        makeDistinct(workspace_.project(), copy);
        editor_.store("Copy World", copy);
    });
    connect(bar_, &LayoutBar::deleteRequested, this, [this] {
        succeeded(this, "The world can't be deleted.",
                  workspace_.document().apply("Delete World",
                                              editsToRemoveWorld(workspace_.project(), editor_.world().id)));
    });
}

void WorldBench::showWorlds() {
    const EditedWorld* edited = editor_.edited();
    const bool generated = !workspace_.subject().file;
    const std::vector<WorldEntry> worlds = worldsOf(workspace_.project(), editor_.kind());
    std::vector<ComboItem> items{{generated || edited != nullptr ? "As generated" : "As in the file"}};
    for (const WorldEntry& world : worlds) {
        items.push_back({qt(world.name)});
    }
    bar_->showItems(items, edited != nullptr ? findById(worlds, edited->id) - worlds.data() + 1 : 0,
                    edited != nullptr ? qt(edited->name) : QString());
    const auto kin = std::ranges::find_if(worlds, [&](const WorldEntry& world) {
        return generated && !world.fromFile && world.seed == workspace_.seed();
    });
    if (const std::string id = kin != worlds.end() ? kin->id : "";
        std::exchange(mentioned_, id) != id && !id.empty()) {
        remark(qt(fmt::format("This is the seed as generated. Your edited {} is in the list above.",
                              inQuotes(kin->name))));
    }
}

MapLook WorldBench::look() const {
    const MapLook& shared = workspace_.look();
    return {.style = shared.style, .patterns = shared.patterns, .grid = shared.grid, .art = shared.art};
}

void WorldBench::refresh() {
    if (workspace_.kind().id() != editor_.kind()) {
        return;
    }
    if (workspace_.stage() != StageIndex::Last) {
        return workspace_.setStage(StageIndex::Last);
    }
    const Map& map = workspace_.map().map();
    showWorlds();
    place_->refresh();
    showPage(workspace_.kind(), map, place_->hint());
    std::optional<std::vector<Tile>> lit = page() == Page::Place ? place_->litTiles() : std::nullopt;
    if (const PaintTool::Settings& paint = paint_->tool().settings; page() == Page::Paint) {
        lit = editor_.editing().sitesFor(editor_.world(), paint.group, paint.swatch.id);
        lightGrounds_->setVisible(lit.has_value());
        if (!lightGrounds_->isChecked() || paint.mode == PaintTool::Mode::Erase) {
            lit.reset();
        }
    }
    canvas().setMap(workspace_.map(), look(),
                    flagsOverlay(editor_.flags(), map, lit ? shadeAllBut(*lit, map) : MapOverlay()));
    summary_->showWorld(map, editor_.flags());
    inspect();
}

void WorldBench::inspect() {
    const Map& map = workspace_.map().map();
    const std::optional<Tile> tile = canvas().pointedAt();
    if (!tile || !map.size.contains(*tile) || map.kind != editor_.kind()) {
        return inspector().showHint(
            editor_.edited() != nullptr
                ? "Point at a tile to see what it yields, and any rule that it breaks."
                : "Your first change makes this a world of its own, saved in the project.");
    }
    std::vector<TileStep> steps;
    for (const Flag& flag : editor_.flags()) {
        if (std::ranges::count(flag.tiles, *tile) > 0) {
            steps.push_back({"Broken", flag.text, true});
        }
    }
    std::ranges::move(workspace_.shownGenerator()->explain(map.seed, StageIndex::Last, *tile),
                      std::back_inserter(steps));
    inspector().showTile(qt(fmt::format("Tile {}, {}: {}", tile->x, tile->y,
                                        map.terrain().classes[map.terrainAt(*tile)].name)),
                         steps);
}

} // namespace

Workbench* makeWorldBench(Workspace& workspace, const std::string& kind) {
    return new WorldBench(workspace, kind);
}

} // namespace lw::app
