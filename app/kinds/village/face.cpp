#include "app/kinds/village/face.h"

#include "app/kinds/village/art_set_row.h"
#include "app/kinds/village/layout/village_bench.h"
#include "app/kinds/village/steps/step_rule_dialog.h"
#include "app/kinds/village/steps/steps_panel.h"
#include "app/kinds/village/village_illustration.h"
#include "app/kinds/village/village_maps.h"
#include "app/kinds/village/village_panel.h"
#include "app/map_art/building_names.h"
#include "app/map_art/building_painter.h"
#include "app/ui/widgets/basics.h"
#include "core/kinds/village/layout/layout_map.h"
#include "core/kinds/village/village_kind.h"

namespace lw::app {

namespace {

constexpr int smallestNamedFlatTile = 30;

class BuildingMarkings final : public Markings {
public:
    BuildingMarkings(std::span<const Marker> buildings, GridSize size)
        : buildings_(buildings.begin(), buildings.end()), size_(size) {}

    bool paintPlaces(QPainter& painter, MapStyle style, int tileSize, TileRect visible) const override {
        paintBuildings(painter, buildings_, style, tileSize, visible);
        // The flat style has initials, and hides no tile for a name until tiles are large.
        if (style != MapStyle::Flat || tileSize >= smallestNamedFlatTile) {
            if (std::exchange(namedTileSize_, tileSize) != tileSize) {
                names_ = placeBuildingNames(buildings_, size_, tileSize);
            }
            paintBuildingNames(painter, names_, tileSize, visible);
        }
        return true;
    }

private:
    std::vector<Marker> buildings_;
    GridSize size_;
    mutable int namedTileSize_ = 0;
    mutable std::vector<BuildingName> names_;
};

std::unique_ptr<Markings> markVillage(const Map& map) {
    return std::make_unique<BuildingMarkings>(village::buildingsOn(map), map.size);
}

QWidget* makeVillageInputs(Workspace& workspace) {
    auto* inputs = new QWidget;
    QVBoxLayout* column = makeColumn(inputs, 8);
    column->addWidget(makeArtSetRow(workspace));
    column->addWidget(makeStepsPanel(workspace));
    return inputs;
}

} // namespace

KindFace villageFace() {
    return {.id = village::kindId,
            .art = {illustrateVillage, markVillage},
            .extras = {withVillageSource, addVillageParts},
            .outlines = "Outline the &Clearing",
            .makeSidePanel = makeVillagePanel,
            .makeGeneratorPanel = makeVillageInputs,
            .makeWorkbench = makeVillageBench,
            .variants = EntryKind::Biome,
            .remedies = stepRemedies,
            .tabs =
                {
                    {"multipliers", "Multipliers", EntryKind::Good, EntryKind::Biome},
                    {"terrain", "Terrain", EntryKind::Biome},
                    {"terrains", "Terrain types", EntryKind::Terrain},
                    {"buildings", "Buildings", EntryKind::Building},
                    {"civic", "Civic"},
                    {"goods", "Goods", EntryKind::Good},
                    {"biomes", "Biomes", EntryKind::Biome},
                    {"modifiers", "Modifiers", EntryKind::ModifierSet},
                    {"rates", "Rates", EntryKind::Building},
                    {"scores", "Scores", EntryKind::Biome},
                },
            .balance = KindFace::Balance::Economy};
}

} // namespace lw::app
