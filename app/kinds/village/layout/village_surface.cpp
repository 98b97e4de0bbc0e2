#include "app/kinds/village/layout/village_surface.h"

#include "core/kinds/village/layout/clearing.h"
#include "core/kinds/village/sites.h"

namespace lw::app {

std::vector<SwatchGroup> VillageSurface::palette() const {
    SwatchGroup group{"terrain", "Terrain"};
    for (const TileClass& terrain : editor_.rules().terrains.classes) {
        group.swatches.push_back({terrain.id, terrain.name, terrain.color});
    }
    return {group};
}

std::string VillageSurface::firstSwatch() const {
    const village::Terrains& terrains = editor_.rules().terrains;
    return terrains[terrains.fertile.value_or(terrains.ground)].id;
}

bool VillageSurface::isProtected(Tile tile) const {
    return village::unpaintableArea(editor_.map().map(), editor_.layout()).contains(tile);
}

void VillageSurface::beginStroke(Tile tile) {
    before_ = editor_.layoutOrFresh();
    begunInClearing_ = isProtected(tile);
}

bool VillageSurface::showStroke(const QString& description, const std::optional<PaintChoice>& choice,
                                const Stroke& stroke, Gesture gesture) {
    const TileRect clearing = village::clearingOf(editor_.map().map());
    const auto terrain = choice ? editor_.rules().terrains.find(choice->swatch) : std::nullopt;
    village::Layout layout = before_;
    bool changed = false;
    for (const Tile tile : stroke.tiles) {
        changed |= village::paintTile(layout, clearing, tile, terrain);
    }
    if (changed) {
        editor_.store(description, layout, gesture);
    }
    if (begunInClearing_) {
        emit editor_.remarked("The clearing is protected from paint.");
    }
    return changed;
}

} // namespace lw::app
