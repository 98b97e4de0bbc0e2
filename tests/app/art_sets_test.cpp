#include "app/kinds/village/art/biome_art.h"
#include "app/kinds/village/art/strewn_sprites.h"
#include "app/map_art/map_painter.h"
#include "core/base/ids.h"
#include "core/kinds/village/art_sets.h"
#include "core/project/entries.h"
#include "core/project/format.h"
#include "tests/app/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QComboBox>
#include <QFile>
#include <QTest>

namespace lw::test {

class ArtSetsTest : public QObject {
    Q_OBJECT

    static constexpr int tileSize = 16;

    static QImage pictureOf(const Map& map, app::MapStyle style = app::MapStyle::Illustrated) {
        return app::MapPainter(map).thumbnail({.style = style}, map.size.width * tileSize);
    }

    /// Sixteen tiles square.
    static Map mapOf(const std::string& artSet, const std::function<village::Terrain(Tile)>& terrainOf) {
        Map map{.kind = "village",
                .size = {16, 16},
                .layers = {{.id = "terrain", .classes = defaultTerrains().classes}},
                .ground = {0x8FBA5A},
                .artSet = artSet};
        forEachTile(map.size, [&](Tile tile) {
            map.layers.front().cells.push_back(static_cast<Layer::Cell>(terrainOf(tile)));
        });
        return map;
    }

    /// The mean over all pixels, from 0 to 255.
    static double greyDistance(const QImage& one, const QImage& other) {
        double sum = 0;
        forEachTile(GridSize{one.width(), one.height()}, [&](Tile pixel) {
            sum += std::abs(qGray(one.pixel(pixel.x, pixel.y)) - qGray(other.pixel(pixel.x, pixel.y)));
        });
        return sum / (one.width() * one.height());
    }

private slots:
    void everySetHasItsSprites() {
        QVERIFY(idsOf(app::biomeArts()) == village::artSetIds());
        for (const app::BiomeArt& art : app::biomeArts()) {
            for (const app::TerrainLook& look : art.looks) {
                for (const app::Strewing& strewing : look.strewings) {
                    for (const char* sprite : strewing.sprites) {
                        QVERIFY2(QFile::exists(QString(":/art/village/%1.svg").arg(sprite)), sprite);
                    }
                }
            }
        }
    }

    void setsDifferInGreyOnOneGroundAndLeaveTheFlatStyleAlone() {
        Map map = villageMap(Project::defaults(), "plains", 7);
        const QImage flat = pictureOf(map, app::MapStyle::Flat);
        QList<QImage> thumbnails;
        for (const std::string& id : village::artSetIds()) {
            map.artSet = id;
            const QImage thumbnail = app::MapPainter(map).thumbnail({}, 192);
            for (const QImage& other : thumbnails) {
                QVERIFY2(greyDistance(thumbnail, other) > 8, id.c_str());
            }
            thumbnails += thumbnail;
            QCOMPARE(pictureOf(map, app::MapStyle::Flat), flat);
        }
    }

    void nothingOnLandCoversARiver() {
        // Rows 7 and 8, less a quarter of a tile at each bank.
        const QRect river(0, 7 * tileSize + 4, 16 * tileSize, 2 * tileSize - 8);
        for (const std::string& id : village::artSetIds()) {
            const auto riverAmid = [&](village::Terrain land) {
                return pictureOf(mapOf(id,
                                       [land](Tile tile) {
                                           return tile.y == 7 || tile.y == 8 ? terrains::water : land;
                                       }))
                    .copy(river);
            };
            const QImage open = riverAmid(terrains::grass);
            for (const village::Terrain land :
                 {terrains::trees, terrains::stone, terrains::iron, terrains::pitch}) {
                QVERIFY2(greyDistance(riverAmid(land), open) < 0.5, id.c_str());
            }
        }
    }

    void treesStandInNoRows() {
        const BitPlane none({32, 32});
        BitPlane wood = none;
        wood.setRect(TileRect::at({}, wood.size()));
        for (const app::BiomeArt& art : app::biomeArts()) {
            const app::TerrainLook& look = art.lookFor({.art = "trees"});
            const app::StrewnSprites trees(
                look, look.natural, wood,
                std::make_shared<const app::StrewingGround>(app::StrewingGround{1, none, none}));
            // In rows, all would stand in the same quarter of their tile.
            std::array<int, 4> quarters{};
            forEachTile(wood.size(), [&](Tile tile) {
                if (const auto tree = trees.on(tile, tileSize)) {
                    ++quarters[static_cast<std::size_t>(4 * (tree->centre.y() + 2)) % 4];
                }
            });
            QVERIFY2(2 * std::ranges::min(quarters) > std::ranges::max(quarters), art.id.c_str());
        }
    }

    void twinDepositsLookUnlikeAndPitchIsNoBlackHole() {
        for (const village::Terrain deposit : {terrains::stone, terrains::iron, terrains::pitch}) {
            const QImage picture = pictureOf(mapOf("mixed", [deposit](Tile tile) {
                return squaredDistance({tile.x % 8, tile.y}, {4, 4}) <= 4 ? deposit : terrains::grass;
            }));
            const QRect core(3 * tileSize, 3 * tileSize, 3 * tileSize, 3 * tileSize);
            QVERIFY(greyDistance(picture.copy(core), picture.copy(core.translated(8 * tileSize, 0))) > 15);
            QImage black(core.size(), QImage::Format_RGB32);
            black.fill(Qt::black);
            QVERIFY(greyDistance(picture.copy(core), black) > 60);
        }
    }

    void aProjectThatStatesASetNeedsFormat2() {
        QCOMPARE(villageMap(Project::defaults(), "fenland", 1).artSet, "reeds");
        QCOMPARE(formatNeeded(Project::defaults()), 1);
        const Project chosen = projectWith({"village.biomes.fenland.art_set=oaks"});
        QCOMPARE(villageMap(chosen, "fenland", 1).artSet, "oaks");
        QCOMPARE(formatNeeded(chosen), 2);
        LW_VERIFY_CONTAINS(problemsWith({"village.biomes.fenland.art_set=oak"}), "oaks");
    }

    void aCopiedOrRenamedBiomeKeepsItsSet() {
        const Project& project = Project::defaults();
        for (const auto change : {duplicateEntry, renameEntry}) {
            const Edits edits = change(project, EntryKind::Biome, "fenland", {"bog", "Bog"}).value();
            QCOMPARE(biomeOf(project.with(edits).value(), "bog").artSet, "reeds");
        }
    }

    void theEditorChoosesTheSetOfOneBiome() {
        Editor editor;
        auto& sets = editor.find<QComboBox>("Art set");
        QCOMPARE(sets.currentText(), "Orchards and tufts");
        QTest::keyClick(&sets, Qt::Key_Down);
        QCOMPARE(editor.workspace.map().map().artSet, "willows");
        QCOMPARE(biomeOf(editor.workspace.project(), "fenland").artSet, "reeds");
        QTest::keyClick(&sets, Qt::Key_Up);
        QCOMPARE(formatNeeded(editor.workspace.project()), 1);
        editor.choose("Undo");
        QCOMPARE(sets.currentText(), "Willows");
        QVERIFY(editor.workspace.setVariant("wildwood"));
        QCOMPARE(sets.currentText(), "Old oaks");
    }
};

LW_TEST(ArtSetsTest)

} // namespace lw::test

#include "art_sets_test.moc"
