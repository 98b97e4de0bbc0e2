#include "tests/fourth_kind/app/face.h"

#include "app/map_art/flat_style.h"
#include "tests/fourth_kind/core/isles.h"

#include <QPainter>

namespace lw::isles {
namespace {

class Beacons final : public app::Illustration {
public:
    explicit Beacons(Map map) : map_(std::move(map)) {}

    void paint(QPainter& painter, int tileSize, TileRect visible) const override {
        app::paintFlatTiles(painter, map_, tileSize, visible);
        forEachTile(visible, [&](Tile tile) {
            if (map_.terrainAt(tile) == Land) {
                painter.fillRect(tile.x * tileSize + tileSize / 4, tile.y * tileSize + tileSize / 4,
                                 tileSize / 2, tileSize / 2, QColor(beaconColor));
            }
        });
    }

private:
    Map map_;
};

std::unique_ptr<app::Illustration> illustrateIsles(const Map& map) {
    return std::make_unique<Beacons>(map);
}

} // namespace

app::KindFace face() {
    return {.id = kindId, .art = {illustrateIsles}};
}

} // namespace lw::isles
