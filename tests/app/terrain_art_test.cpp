#include "app/kinds/village/art/terrain_art.h"
#include "app/kinds/village/art/terrain_looks.h"
#include "app/map_art/map_painter.h"
#include "core/base/ids.h"
#include "core/kinds/village/terrain.h"
#include "tests/support/registry.h"

#include <QFile>
#include <QPainter>
#include <QTest>

namespace lw::test {

class TerrainArtTest : public QObject {
    Q_OBJECT

    static constexpr int tileSize = 24;
    static constexpr Color ground{0x8FBA5A};

    /// A row a string: grass, water (~), road (#), bridge (=), or a terrain with no art (x).
    static Map mapOf(const QStringList& rows) {
        Layer terrain{.id = "terrain"};
        for (const char* art : {"grass", "water", "road", "bridge"}) {
            terrain.classes.push_back(
                {.id = art, .color = findById(app::terrainArts(), art)->color, .art = art});
        }
        terrain.classes.push_back({.id = "lava", .color = {0xE02010}});
        for (const QChar letter : rows.join("")) {
            terrain.cells.push_back(static_cast<Layer::Cell>(QString(".~#=x").indexOf(letter)));
        }
        return {.kind = "village",
                .size = {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())},
                .layers = {terrain},
                .ground = ground};
    }

    static QImage pictureOf(const Map& map, std::optional<TileRect> visible = {}) {
        QImage image(map.size.width * tileSize, map.size.height * tileSize, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        app::MapPainter(map).paint(painter, {}, tileSize, visible.value_or(TileRect::at({}, map.size)));
        painter.end();
        return image;
    }

    static QColor colorAt(const QImage& image, double x, double y) {
        return image.pixelColor(qRound(x * tileSize), qRound(y * tileSize));
    }
    static bool isEarthy(const QColor& color) {
        return color.red() > color.green() && color.green() > color.blue();
    }

private slots:
    void everyArtHasItsSpritesAndASwatchOfItsOwn() {
        QVERIFY(std::ranges::is_permutation(idsOf(app::terrainArts()), village::artIds()));
        for (const app::Surroundings around :
             {app::Surroundings(), {.dry = true}, {.beach = true}, {.snowy = true}}) {
            for (const app::TerrainArt& art : app::terrainArts()) {
                for (const app::Strewing& strewing : app::lookOf({.art = art.id}, around).strewings) {
                    for (const char* sprite : strewing.sprites) {
                        QVERIFY2(QFile::exists(QString(":/art/village/%1.svg").arg(sprite)), sprite);
                    }
                }
            }
        }
        QList<QImage> swatches;
        for (const app::TerrainArt& art : app::terrainArts()) {
            const QImage swatch = app::terrainSwatch(art.id, {0x808080}, ground, 20);
            QVERIFY2(!swatches.contains(swatch), art.id.c_str());
            swatches += swatch;
        }
    }

    void artTakesItsTerrainsColour() {
        for (const app::TerrainArt& art : app::terrainArts()) {
            const auto redOverBlue = [&art](Color color) {
                const QColor mean = app::terrainSwatch(art.id, color, ground, 32)
                                        .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                        .pixelColor(0, 0);
                return mean.red() - mean.blue();
            };
            QVERIFY2(redOverBlue({0xC03030}) > redOverBlue({0x3030C0}) + 40, art.id.c_str());
        }
        const QColor plain =
            colorAt(pictureOf(mapOf({".....", ".xxx.", ".xxx.", ".xxx.", "....."})), 2.5, 2.5);
        QVERIFY(plain.red() > 0xD0 && plain.green() < 0x40);
    }

    void aRoadJoinsItsNeighboursAndNoOthers() {
        const QImage image = pictureOf(mapOf({".......", ".#####.", "...#...", "...#.#.", "......."}));
        for (const QPointF joint : {QPointF(2, 1.5), {3, 1.5}, {5, 1.5}, {3.5, 2}, {3.5, 3}, {5.5, 3.5}}) {
            QVERIFY(isEarthy(colorAt(image, joint.x(), joint.y())));
        }
        QVERIFY(!isEarthy(colorAt(image, 4.5, 3.5)) && !isEarthy(colorAt(image, 5.5, 2.5)));
    }

    void aRoadOverWaterIsABridgeButOneBesideItIsNot() {
        const QString bank = "..#...";
        QCOMPARE(pictureOf(mapOf({bank, bank, "~~#~~~", "~~##~~", "~~~#~~", "...#..", "...#.."})),
                 pictureOf(mapOf({bank, bank, "~~=~~~", "~~==~~", "~~~=~~", "...#..", "...#.."})));
        QVERIFY(pictureOf(mapOf({".#~~", ".#~~", ".#~~"})) != pictureOf(mapOf({".#~~", ".=~~", ".#~~"})));
    }

    void theKeyOfASnowyMapShowsItsFirs() {
        const auto keyOfTrees = [](const char* art, const char* neighbour) {
            const Map map{.kind = "village",
                          .size = {2, 1},
                          .layers = {{.classes = {{.art = art}, {.art = neighbour}}, .cells = {0, 1}}}};
            return pictureOf(app::MapPainter(map).swatch(0, app::MapStyle::Illustrated).map());
        };
        QCOMPARE(keyOfTrees("trees", "snow"), keyOfTrees("firs", "sand"));
        QVERIFY(keyOfTrees("trees", "sand") != keyOfTrees("firs", "sand"));
    }

    void sixtyFourTerrainsLookTheSameWhateverIsInView() {
        Map map{.kind = "village", .size = {48, 48}, .layers = {{.id = "terrain"}}, .ground = ground};
        Layer& terrain = map.layers.front();
        for (std::size_t index = 0; index < 64; ++index) {
            const app::TerrainArt& art = app::terrainArts()[index % app::terrainArts().size()];
            terrain.classes.push_back(
                {.color = {art.color.rgb ^ static_cast<std::uint32_t>(index)}, .art = art.id});
        }
        forEachTile(map.size, [&](Tile tile) {
            terrain.cells.push_back(static_cast<Layer::Cell>(tile.y / 6 * 8 + tile.x / 6));
        });
        const QImage whole = pictureOf(map);
        // Those along the north, where tall and wide sprites lean in from outside.
        for (int left = 0; left < 44; left += 4) {
            const QRect pixels(left * tileSize, 2 * tileSize, 4 * tileSize, 3 * tileSize);
            QCOMPARE(pictureOf(map, TileRect::at({left, 2}, {4, 3})).copy(pixels), whole.copy(pixels));
        }
    }
};

LW_TEST(TerrainArtTest)

} // namespace lw::test

#include "terrain_art_test.moc"
