#pragma once

#include "tests/support/projects.h"
#include "tests/support/terrain_sets.h"

#include <QDir>
#include <QImage>

// Only for tests that link Qt's pictures.
namespace lw::test {

constexpr QRgb paintedGrass = 0xFF30A040;
constexpr QRgb paintedWater = 0xFF2050D0;
constexpr QRgb paintedTree = 0xFF104010;
constexpr QRgb paintedHall = 0xFFC03020;
constexpr int paintedTreeId = 256;

inline QImage plainPicture(QSize size, QRgb color) {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(color);
    return image;
}

/// Each ninth of a tile has the colour of its place, or is magenta, the transparent colour.
inline QImage paintedSheet(const SetTiles& tiles, int margin = 0, int spacing = 0) {
    constexpr std::array<Tile, 8> ninths{{{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}}};
    const int step = setTileSide + spacing;
    QImage sheet = plainPicture(QSize(setColumns, paintedTreeId / setColumns + 1) * step +
                                    QSize(1, 1) * (2 * margin - spacing),
                                0xFFFF00FF);
    const auto fill = [&](int id, Tile ninth, QRgb color) {
        constexpr int side = setTileSide / 3;
        forEachTile(GridSize{side, side}, [&](Tile pixel) {
            sheet.setPixel(margin + id % setColumns * step + ninth.x * side + pixel.x,
                           margin + id / setColumns * step + ninth.y * side + pixel.y, color);
        });
    };
    for (const auto& [id, places] : tiles) {
        const QRgb rest = std::ranges::count(places, 2) > 0 ? paintedWater : paintedGrass;
        fill(id, {1, 1}, rest);
        for (std::size_t place = 0; place < places.size(); ++place) {
            fill(id, ninths[place],
                 places[place] == 0   ? rest
                 : places[place] == 1 ? paintedGrass
                                      : paintedWater);
        }
    }
    fill(paintedTreeId, {1, 1}, paintedTree);
    return sheet;
}

/// "land.tsx", which has grass, water and a see-through tree, and "sprites" with a hall that is taller than
/// wide.
inline void putPaintedArt(const QDir& folder, const SetTiles& tiles = cornerTiles(),
                          const QString& elements = {}) {
    folder.mkpath("sprites");
    putFile(folder.filePath("land.tsx"),
            tilesetOf(tiles, R"(margin="2" spacing="1")",
                      elements + QString(R"(<tile id="%1" type="Trees"/>)").arg(paintedTreeId))
                .toUtf8());
    paintedSheet(tiles, 2, 1).save(folder.filePath("land.png"));
    plainPicture({4 * setTileSide, 5 * setTileSide}, paintedHall).save(folder.filePath("sprites/Hall.png"));
}

} // namespace lw::test
