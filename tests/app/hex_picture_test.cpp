#include "app/kinds/hex/art/hex_art.h"
#include "app/kinds/hex/art/hex_land.h"
#include "app/publish/map_request.h"
#include "core/base/ids.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QTest>

namespace lw::test {

class HexPictureTest : public QObject {
    Q_OBJECT

    const Project duel_ = projectWith({"hex.generator.size=duel"});
    const Map world_ = duel_.kind("hex").value()->generator(0)->generate(3, StageIndex::Last);

    static QImage pictureOf(const Map& map, const app::MapLook& look, int tileSize) {
        QImage image(app::TileGeometry(map.shape, tileSize).sizeOf(map.size), QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        app::MapPainter(map).paint(painter, look, tileSize);
        painter.end();
        return image;
    }

    /// The share of pixels that differ plainly.
    static double difference(const QImage& a, const QImage& b) {
        int differing = 0;
        forEachTile(GridSize{a.width(), a.height()}, [&](Tile pixel) {
            const QRgb one = a.pixel(pixel.x, pixel.y);
            const QRgb other = b.pixel(pixel.x, pixel.y);
            differing += std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other)) +
                                     std::abs(qBlue(one) - qBlue(other)) >
                                 120
                             ? 1
                             : 0;
        });
        return 1.0 * differing / (a.width() * a.height());
    }

private slots:
    void aPixelBelongsToTheHexWithTheNearestCentre() {
        for (const GridShape shape : {GridShape::HexOddRows, GridShape::HexEvenRows}) {
            for (const int size : {7, 8, 29, 64}) {
                const app::TileGeometry geometry(shape, size);
                forEachTile(TileRect{{-70, -70}, {90, 90}}, [&](Tile at) {
                    const Tile tile = geometry.tileAt({at.x, at.y});
                    const auto distanceTo = [&](Tile other) {
                        return QLineF(geometry.centreOf(other), {at.x + 0.5, at.y + 0.5}).length();
                    };
                    QVERIFY(geometry.tilesIn(QRect(at.x, at.y, 1, 1)).contains(tile));
                    for (const HexSide side : hexSides) {
                        // Whole pixels make a hex a little irregular.
                        QVERIFY(distanceTo(tile) <
                                distanceTo(HexGrid{.shape = shape}.step(tile, side)) + 1.2);
                    }
                });
            }
        }
    }

    void neighboursShareTheirEdges() {
        for (const GridShape shape : {GridShape::Square, GridShape::HexOddRows, GridShape::HexEvenRows}) {
            const app::TileGeometry geometry(shape, 9);
            const int sides = geometry.sideCount();
            forEachTile(TileRect{{-1, -1}, {1, 1}}, [&](Tile tile) {
                for (int side = 0; side < sides; ++side) {
                    const QLine back =
                        geometry.edgeOf(geometry.across(tile, side), (side + sides / 2) % sides);
                    QCOMPARE(geometry.edgeOf(tile, side), QLine(back.p2(), back.p1()));
                }
            });
        }
    }

    void flatHexesHaveTheirColoursAndLeaveNoGap() {
        Map bare = world_;
        bare.layers.resize(1);
        bare.markers.clear();
        bare.rivers.clear();
        const QImage image = pictureOf(bare, {app::MapStyle::Flat}, 11);
        const app::TileGeometry geometry(bare.shape, 11);
        forEachTile(bare.size, [&](Tile tile) {
            QCOMPARE(image.pixel(geometry.centreOf(tile).toPoint()),
                     0xFF000000U | bare.terrain().classes[bare.terrainAt(tile)].color.rgb);
        });
        forEachTile(GridSize{image.width(), image.height()},
                    [&](Tile pixel) { QCOMPARE(qAlpha(image.pixel(pixel.x, pixel.y)), 255); });
    }

    void theWorldMeetsItselfWithoutASeam() {
        // Land and rivers right across the seam.
        const Map land = projectWith({"hex.generator.size=duel", "hex.generator.sea_level=0.2"})
                             .kind("hex")
                             .value()
                             ->generator(0)
                             ->generate(3, StageIndex{3});
        const QImage image = pictureOf(land, {}, 40);
        const QImage west = image.copy(0, 0, 20, image.height());
        QVERIFY(difference(west, image.copy(40 * land.size.width, 0, 20, image.height())) < 0.001);
        QVERIFY(difference(west, image.copy(40, 0, 20, image.height())) > 0.02);
    }

    void aStripPaintedAloneMatchesTheWhole() {
        const app::MapLook look{.outlines = true};
        const QImage whole = pictureOf(world_, look, 32);
        const app::MapPainter map(world_);
        QImage strips = whole;
        strips.fill(Qt::black);
        QPainter painter(&strips);
        forEachTile(GridSize{whole.width() / 150 + 1, whole.height() / 130 + 1}, [&](Tile part) {
            const QRect area(150 * part.x, 130 * part.y, 150, 130);
            painter.setClipRect(area);
            map.paint(painter, look, 32, map.geometry(32).tilesIn(area));
        });
        painter.end();
        QVERIFY(difference(whole, strips) < 0.0002);
    }

    void everyShippedWonderResourceAndFeatureHasArt() {
        for (const auto& [layer, prefix] :
             {std::pair{"wonder", "wonder_"}, {"resource", "resource_"}, {"feature", ""}}) {
            for (const TileClass& shown : findById(world_.layers, layer)->classes) {
                QVERIFY2(app::hexPicture(prefix + shown.id) != nullptr || app::coverOfFeature(shown.id),
                         shown.id.c_str());
            }
        }
    }

    void idsWithoutArtAreStillShown() {
        for (const char* id : {"feature", "resource", "wonder"}) {
            Map map = world_;
            Layer& layer = *std::ranges::find(map.layers, id, &Layer::id);
            std::ranges::fill(layer.cells, Layer::none);
            const QImage without = pictureOf(map, {}, 20);
            layer.classes = {{"new", "New", {0xB58DB0}}};
            layer.cells[map.size.indexOf({0, 12})] = 0;
            QVERIFY2(difference(without, pictureOf(map, {}, 20)) > 0, id);
        }
    }

    void theSvgLooksLikeThePng() {
        const app::MapRequest request{
            .kind = "hex", .seed = 3, .area = TileRect::at({8, 5}, {18, 12}), .options = {.tileSize = 40}};
        const app::Figure figure = mapPicture(requestedMaps(duel_, request).value(), request.options, {});
        const std::string svg = figureSvg(figure).value();
        QVERIFY(svg.find("<image") == std::string::npos);
        QImage drawn(figure.size, QImage::Format_ARGB32);
        drawn.fill(Qt::white);
        QPainter painter(&drawn);
        QSvgRenderer(QByteArray::fromStdString(svg)).render(&painter);
        painter.end();
        QVERIFY(difference(drawn, figureImage(figure).value()) < 0.02);
    }

    void aPictureRemembersTheSizeOfItsWorld() {
        const Project custom = projectWith({"hex.generator.size=tiny", "hex.generator.width=50"});
        for (const auto& [made, opened] : {std::pair{&custom, &duel_}, {&duel_, &custom}}) {
            const auto recipe =
                io::Recipe::parse(requestedMaps(*made, app::MapRequest{.kind = "hex"})->recipe.text());
            QVERIFY(opened->with(recipe->editsFor(*opened)) == *made);
        }
    }

    void theKeyListsWhatTheAreaShows() {
        const Marker& start = *std::ranges::find(world_.markers, "start", &Marker::type);
        const app::MapPainter map(world_);
        const auto lists = [&](TileRect area, int tileSize, const char* name) {
            return std::ranges::count(map.signs({}, tileSize, area), name, &app::MapSign::name) == 1;
        };
        const TileRect all = TileRect::at({}, world_.size);
        QVERIFY(lists({start.tile, start.tile}, 20, "Start") &&
                !lists({start.tile, start.tile}, 20, "City-state"));
        QVERIFY(lists(all, 20, "Fish") && lists(all, 20, "Hill") && !lists(all, 20, "Bonus resource"));
        QVERIFY(!lists(all, 8, "Fish") && lists(all, 8, "Bonus resource"));
    }

    void sheetsAndSitesNameWhatTheyShow() {
        const auto stages =
            app::requestedMaps(duel_, {.kind = "hex", .sheet = app::Sheet::Stages, .overlay = "region"});
        QCOMPARE(stages->scene.panels.size(), duel_.kind("hex").value()->stages().size());
        QVERIFY(figureImage(mapPicture(*stages, {.tileSize = 4, .legend = true}, {})));

        const auto sites = app::requestedMaps(duel_, {.kind = "hex", .overlay = "wonder.cerro_de_potosi"});
        QVERIFY(sites->scene.panels.front().overlay != nullptr);
        LW_VERIFY_CONTAINS(sites->scene.notes.join(' '), "Cerro de Potosi may stand on the");
        const auto unknown = app::requestedMaps(duel_, {.kind = "hex", .overlay = "wonder.atlantis"});
        LW_VERIFY_CONTAINS(QString::fromStdString(describe(unknown.error())), "wonder.mt_fuji");
    }
};

LW_TEST(HexPictureTest)

} // namespace lw::test

#include "hex_picture_test.moc"
