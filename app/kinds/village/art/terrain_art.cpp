#include "app/kinds/village/art/terrain_art.h"

#include "app/kinds/village/art/terrain_looks.h"
#include "app/kinds/village/village_illustration.h"

#include <QPainter>

namespace lw::app {

const std::vector<TerrainArt>& terrainArts() {
    static const std::vector<TerrainArt> arts = [] {
        std::vector<TerrainArt> all;
        for (const TerrainLook& look : terrainLooks()) {
            all.push_back({look.id, look.name, look.natural});
        }
        return all;
    }();
    return arts;
}

QImage terrainSwatch(const std::string& artId, Color color, Color ground, int side) {
    const Map tile{.size = {1, 1},
                   .layers = {{.classes = {{.color = color, .art = artId}}, .cells = {0}}},
                   .ground = ground};
    QImage image(side, side, QImage::Format_RGB32);
    QPainter painter(&image);
    illustrateVillage(tile)->paint(painter, side, TileRect::at({}, tile.size));
    painter.end();
    return image;
}

} // namespace lw::app
