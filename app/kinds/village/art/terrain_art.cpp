#include "app/kinds/village/art/terrain_art.h"

#include "app/kinds/village/art/terrain_looks.h"
#include "app/kinds/village/village_illustration.h"

#include <QPainter>

namespace lw::app {
namespace {

QImage pictureOfTile(const TileClass& terrain, Color ground, const std::string& artSet, int side) {
    const Map tile{
        .size = {1, 1}, .layers = {{.classes = {terrain}, .cells = {0}}}, .ground = ground, .artSet = artSet};
    QImage image(side, side, QImage::Format_RGB32);
    QPainter painter(&image);
    illustrateVillage(tile)->paint(painter, side, TileRect::at({}, tile.size));
    painter.end();
    return image;
}

} // namespace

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
    return pictureOfTile({.color = color, .art = artId}, ground, {}, side);
}

QImage artSetSwatch(const std::string& artSet, int side) {
    return pictureOfTile({.color = lookOf({.art = "trees"}).natural, .art = "trees"}, {0xF0F4D0}, artSet,
                         side);
}

} // namespace lw::app
