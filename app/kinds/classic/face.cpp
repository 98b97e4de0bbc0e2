#include "app/kinds/classic/face.h"

#include "app/kinds/classic/classic_illustration.h"
#include "app/kinds/classic/classic_signs.h"
#include "app/ui/map/paged_panel.h"
#include "core/kinds/classic/world_map.h"

namespace lw::app {

namespace {

SidePanel* makeClassicPanel(Workspace& workspace) {
    auto* panel = new PagedPanel(workspace);
    panel->addPlaces("City sites");
    panel->addCharts("Charts");
    panel->addVillages();
    return panel;
}

} // namespace

KindFace classicFace() {
    return {.id = classic::kindId,
            .art = {illustrateClassic, markClassic},
            .makeSidePanel = makeClassicPanel,
            .tabs =
                {
                    {"classic-terrain", "Terrain", {}, {}, "classic-specials"},
                    {"classic-improvements", "Improvements"},
                    {"classic-governments", "Governments"},
                    {"classic-records", "Names and codes"},
                    {"classic-sites", "Village sites", {}, EntryKind::Biome, "classic-biomes"},
                    {"spawns", "Spawns"},
                },
            .comparisons = {"classic-terrain", "classic-specials"}};
}

} // namespace lw::app
