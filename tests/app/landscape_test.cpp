#include "app/kinds/classic/classic_land.h"
#include "app/map_art/landscape/landscape.h"
#include "app/map_art/map_painter.h"
#include "core/kinds/classic/world_map.h"
#include "core/map/overlay.h"
#include "core/realm/settlements.h"
#include "tests/support/classic_maps.h"
#include "tests/support/registry.h"

#include <QPainter>
#include <QTest>

namespace lw::test {

class LandscapeTest : public QObject {
    Q_OBJECT

    static constexpr int tilePixels = 32;

    const Map classic_ = classicMap(Project::defaults(), 1);
    const Map hex_ = Project::defaults().kind("hex").value()->generator(0)->generate(1, StageIndex::Last);

    template <class Paint>
    static QImage painted(QSize size, Paint paint) {
        QImage image(size, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(painter);
        painter.end();
        return image;
    }

    static QImage pictureOf(const Map& map, const app::MapLook& look = {}, int tileSize = tilePixels) {
        return painted(app::TileGeometry(map.shape, tileSize).sizeOf(map.size),
                       [&](QPainter& painter) { app::MapPainter(map).paint(painter, look, tileSize); });
    }

    template <class Counts>
    static int countPixels(const QImage& image, Counts counts) {
        int count = 0;
        forEachTile(GridSize{image.width(), image.height()},
                    [&](Tile pixel) { count += counts(QPoint(pixel.x, pixel.y)) ? 1 : 0; });
        return count;
    }

    static bool isBlue(QRgb color) { return qBlue(color) > qRed(color) + 30; }

    /// The sizes of the connected patches of water, or of land, leaving out specks.
    static std::vector<int> patchesOf(const QImage& image, bool water) {
        BitPlane seen({image.width(), image.height()});
        std::vector<int> sizes;
        forEachTile(seen.size(), [&](Tile start) {
            int size = 0;
            for (std::vector<Tile> open{start}; !open.empty();) {
                const Tile at = open.back();
                open.pop_back();
                if (seen.size().contains(at) && !seen.test(at) && isBlue(image.pixel(at.x, at.y)) == water) {
                    seen.set(at);
                    ++size;
                    for (const Tile step : classic::sideSteps) {
                        open.push_back(at + step);
                    }
                }
            }
            if (size > 40) {
                sizes.push_back(size);
            }
        });
        return sizes;
    }

    /// `~` is sea, `r` river, and anything else grassland.
    Map classicOf(const std::vector<std::string>& rows) const {
        Map map{.kind = classic_.kind,
                .size = {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())},
                .layers = {{classic_.terrain().id, classic_.terrain().classes}},
                .ground = classic_.ground};
        forEachTile(map.size, [&](Tile tile) {
            const char symbol = rows[tile.y][tile.x];
            map.layers[0].cells.push_back(static_cast<Layer::Cell>(symbol == '~' ? classic::Terrain::Ocean
                                                                   : symbol == 'r'
                                                                       ? classic::Terrain::River
                                                                       : classic::Terrain::Grassland));
        });
        return map;
    }

    /// Seven hexes each way, all alike.
    Map hexesOf(const char* elevation, const char* feature) const {
        Map map{.kind = hex_.kind, .size = {7, 7}};
        map.shape = hex_.shape;
        for (const auto& [layer, id] :
             {std::pair{"terrain", "grass"}, {"elevation", elevation}, {"feature", feature}}) {
            const std::vector<TileClass>& classes = findById(hex_.layers, layer)->classes;
            const auto cell = static_cast<Layer::Cell>(indexOfId(classes, id, layer).value());
            map.layers.push_back({layer, classes, std::vector(map.size.area(), cell)});
        }
        return map;
    }

private slots:
    void nothingThatGrowsOrRisesStandsOverTheSea() {
        for (const GridShape shape : {GridShape::Square, GridShape::HexOddRows}) {
            app::LandGrid grid = app::classicLand(classic_);
            grid.shape = shape;
            for (app::LandTile& tile : grid.tiles) {
                tile.cover = tile.water ? app::Cover::None : tile.cover;
            }
            const TileRect area = TileRect::at({}, {40, 25});
            const QSize size = app::TileGeometry(shape, 24).sizeOf({40, 25});
            const QImage props = painted(
                size, [&](QPainter& painter) { app::Landscape(grid, {}).paintProps(painter, 24, area); });
            for (app::LandTile& tile : grid.tiles) {
                tile = {.color = tile.water ? 0xFF0000FFU : 0xFFFF0000U, .water = tile.water};
            }
            const QImage ground =
                painted(size, [&](QPainter& painter) { app::Landscape(grid, {}).paint(painter, 24, area); });
            const auto isProp = [&](QPoint at) { return qAlpha(props.pixel(at)) > 200; };
            const int all = countPixels(props, isProp);
            const int wet =
                countPixels(props, [&](QPoint at) { return isProp(at) && isBlue(ground.pixel(at)); });
            QVERIFY(all > 10'000);
            QVERIFY2(wet < all / 1000, qPrintable(QString("%1 of %2").arg(wet).arg(all)));
        }
    }

    void theMiddleOfATileKeepsItsGround() {
        app::LandGrid grid = app::classicLand(classic_);
        for (std::size_t index = 0; index < grid.tiles.size(); ++index) {
            const bool water = grid.tiles[index].water;
            grid.tiles[index] = {.color = water            ? 0xFF0000FFU
                                          : index % 3 == 0 ? 0xFFFF0000U
                                                           : 0xFF00FF00U,
                                 .water = water};
        }
        const QImage image = painted({16 * grid.size.width, 16 * grid.size.height}, [&](QPainter& painter) {
            app::Landscape(grid, {}).paint(painter, 16, TileRect::at({}, grid.size));
        });
        forEachTile(grid.size, [&](Tile tile) {
            const QRgb shown = image.pixel(16 * tile.x + 8, 16 * tile.y + 8);
            const app::LandTile& land = grid.tiles[grid.size.indexOf(tile)];
            QCOMPARE(qBlue(shown) > std::max(qRed(shown), qGreen(shown)), land.water);
            QVERIFY(land.water || (qRed(shown) > qGreen(shown)) == (land.color == 0xFFFF0000U));
        });
    }

    void aRiverOpensIntoTheSeaAndRunsInNoWheel() {
        const QImage image = pictureOf(classicOf({"........~~", //
                                                  ".rrr....~~", //
                                                  "..rrr...~~", //
                                                  "..rrrrrr~~", //
                                                  "........~~"}));
        const std::vector<int> waters = patchesOf(image, true);
        QCOMPARE(waters.size(), 1U);
        QCOMPARE(patchesOf(image, false).size(), 1U);
        const QImage dry = pictureOf(classicOf(std::vector<std::string>(5, "........~~")));
        QVERIFY(waters.front() > patchesOf(dry, true).front() + tilePixels * tilePixels);
    }

    void aHillShowsUnderItsForest() {
        for (const int tileSize : {10, 16, 40}) {
            // A hill's face is lighter than any crown.
            const auto lightShare = [&](const char* elevation) {
                const QImage image = pictureOf(hexesOf(elevation, "forest"), {}, tileSize);
                return 1.0 * countPixels(image, [&](QPoint at) { return qRed(image.pixel(at)) > 135; }) /
                       (image.width() * image.height());
            };
            const double more = lightShare("hill") - lightShare("flat");
            QVERIFY2(more > 0.08, qPrintable(QString("%1 more at %2 pixels").arg(more).arg(tileSize)));
        }
    }

    void aRegionHasTheHueOfItsKey() {
        const QImage image = pictureOf(hex_, {.overlay = "region"}, 12);
        const Layer regions = classified(*findOverlay(hex_, "region"));
        int land = 0;
        int matching = 0;
        forEachTile(hex_.size, [&](Tile tile) {
            const Layer::Cell region = regions.cells[hex_.size.indexOf(tile)];
            if (region != Layer::none && !hex_.terrain().classes[hex_.terrainAt(tile)].sea) {
                const QColor shown =
                    image.pixelColor(app::TileGeometry(hex_.shape, 12).centreOf(tile).toPoint());
                const int turn = std::abs(shown.hue() - QColor(regions.classes[region].color.rgb).hue());
                ++land;
                matching += std::min(turn, 360 - turn) < 15 && shown.saturation() > 60 ? 1 : 0;
            }
        });
        // The rest have a mountain, a resource or a start in the middle.
        QVERIFY2(matching > land / 2, qPrintable(QString("%1 of %2").arg(matching).arg(land)));
    }

    void beforeThereAreRegionsTheLandKeepsItsColours() {
        const Map early = Project::defaults().kind("hex").value()->generator(0)->generate(1, StageIndex{1});
        Map plain = early;
        std::erase_if(plain.layers, [](const Layer& layer) { return layer.id == "region"; });
        QCOMPARE(pictureOf(early, {}, 6), pictureOf(plain, {}, 6));
    }

    void aClassicKeyNamesWhatItsSizeShows() {
        const auto lists = [this](int tileSize, const char* name) {
            const auto key = app::MapPainter(classic_).signs({}, tileSize, TileRect::at({}, classic_.size));
            return std::ranges::count(key, name, &app::MapSign::name) == 1;
        };
        QVERIFY(lists(20, "Start") && lists(20, "Hut") && lists(20, "Fish") && lists(20, "Shield"));
        QVERIFY(lists(10, "Special") && !lists(10, "Fish") && !lists(20, "Special") && !lists(20, "City"));
        QVERIFY(lists(3, "Start") && !lists(3, "Hut"));
    }

    void onAWholeWorldSitesGiveWayToStarts() {
        for (const Map* world : {&hex_, &classic_}) {
            Map bare = *world;
            std::erase_if(bare.markers, [](const Marker& marker) { return marker.type == "start"; });
            const QImage both = pictureOf(*world, {.villages = true}, 10);
            const auto areaOver = [&both](const QImage& without) {
                return countPixels(both, [&](QPoint at) { return both.pixel(at) != without.pixel(at); });
            };
            const auto countOf = [world](const char* type) { return std::ssize(markedTiles(*world, type)); };
            const auto site = areaOver(pictureOf(*world, {}, 10)) / countOf(realm::settlementMarker);
            const auto start = areaOver(pictureOf(bare, {.villages = true}, 10)) / countOf("start");
            QVERIFY2(site > 10 && start > 5 * site, qPrintable(QString("%1, %2").arg(site).arg(start)));
        }
    }
};

LW_TEST(LandscapeTest)

} // namespace lw::test

#include "landscape_test.moc"
