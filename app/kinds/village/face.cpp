#include "app/kinds/village/face.h"

#include "app/kinds/village/layout/village_bench.h"
#include "app/kinds/village/steps/step_rule_dialog.h"
#include "app/kinds/village/steps/steps_panel.h"
#include "app/kinds/village/village_illustration.h"
#include "app/kinds/village/village_maps.h"
#include "app/kinds/village/village_panel.h"
#include "app/map_art/building_painter.h"
#include "core/kinds/village/layout/layout_map.h"
#include "core/kinds/village/village_kind.h"

namespace lw::app {

namespace {

class BuildingMarkings final : public Markings {
public:
    explicit BuildingMarkings(std::span<const Marker> buildings)
        : buildings_(buildings.begin(), buildings.end()) {}

    bool paintPlaces(QPainter& painter, MapStyle style, int tileSize, TileRect visible) const override {
        paintBuildings(painter, buildings_, style, tileSize, visible);
        return true;
    }

private:
    std::vector<Marker> buildings_;
};

std::unique_ptr<Markings> markVillage(const Map& map) {
    return std::make_unique<BuildingMarkings>(village::buildingsOn(map));
}

} // namespace

KindFace villageFace() {
    return {.id = village::kindId,
            .art = {illustrateVillage, markVillage},
            .extras = {withVillageSource, addVillageParts},
            .outlines = "Outline the &Clearing",
            .makeSidePanel = makeVillagePanel,
            .makeGeneratorPanel = makeStepsPanel,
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
