#include "core/base/ids.h"
#include "core/base/text.h"
#include "tests/support/hex_maps.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>
#include <fmt/format.h>

namespace lw::test {

/// A released seed must give the same map for ever. If one of these fails, the change needs a new
/// generator version, not a new hash.
class GoldenMapsTest : public QObject {
    Q_OBJECT

private slots:
    void villages_data() {
        QTest::addColumn<QString>("biome");
        QTest::addColumn<QString>("override");
        QTest::addColumn<QString>("hash");
        QTest::newRow("plains") << "plains"
                                << "size=48"
                                << "140af0d8280858f0";
        QTest::newRow("riverlands") << "riverlands"
                                    << "size=48"
                                    << "87d1df29f09b55de";
        QTest::newRow("highlands") << "highlands"
                                   << "size=48"
                                   << "5e51ebb0a4a0ed0f";
        QTest::newRow("mountains") << "mountains"
                                   << "size=48"
                                   << "a2b12d9f9bce6b5b";
        QTest::newRow("wildwood") << "wildwood"
                                  << "size=48"
                                  << "3e2cc8f5553f32c7";
        QTest::newRow("fenland") << "fenland"
                                 << "size=48"
                                 << "f744cd0eb50daa63";
        QTest::newRow("vinelands") << "vinelands"
                                   << "size=48"
                                   << "c819481bf0d4b4e3";
        QTest::newRow("smallest") << "riverlands"
                                  << "size=32"
                                  << "a743736583add9ee";
        QTest::newRow("odd size") << "fenland"
                                  << "size=77"
                                  << "bf4045059553bc83";
        QTest::newRow("largest") << "fenland"
                                 << "size=256"
                                 << "c54dd9558f92e0c7";
        QTest::newRow("redrawn") << "mountains"
                                 << "redraw_vanished=true"
                                 << "c01c1e227dc5ef7a";
    }

    void villages() {
        QFETCH(QString, biome);
        QFETCH(QString, override);
        QFETCH(QString, hash);
        const Project project = projectWith({"village.generator." + override.toStdString()});
        std::string tiles;
        for (const Seed seed : {Seed{0}, Seed{1}, Seed{2}, Seed{7}, Seed{1} << 32U, ~Seed{0}}) {
            const Map map = villageMap(project, biome.toStdString(), seed);
            for (const Layer::Cell cell : map.terrain().cells) {
                tiles += static_cast<char>('0' + cell);
            }
        }
        QCOMPARE(QString::number(fnv1a(tiles), 16), hash);
    }

    void hexWorlds_data() {
        QTest::addColumn<QString>("hash");
        QTest::newRow("size=duel") << "72d4ab7e134f6c59";
        QTest::newRow("size=tiny") << "686c22b1485d579f";
        QTest::newRow("size=small") << "e0d9b414956107c5";
        QTest::newRow("size=standard") << "9aaaf3067815cead";
        QTest::newRow("size=large") << "74d2734ffeb168d0";
        QTest::newRow("size=huge") << "b4e09a42881f35df";
        QTest::newRow("height=45") << "662f4c3fddb25073";
        QTest::newRow("regions=biggest_landmass") << "b5680605b4ea913f";
        QTest::newRow("regions=rectangle") << "3b0a6d36f2a8fe80";
        QTest::newRow("strategic_balance=true") << "7e3930732637c7b3";
        QTest::newRow("ignore_starts=true") << "2802190b9c8b9847";
        QTest::newRow("type=continents") << "f8c9556a31256e7f";
        QTest::newRow("type=continents size=duel") << "b8f4e5f7d1de65c0";
        QTest::newRow("type=continents size=huge resources=abundant") << "df2082c63cacb0d8";
        QTest::newRow("type=continents resources=sparse coastal_starts=true expansions=false")
            << "1e7cbdcb0096518c";
        QTest::newRow("type=pangaea") << "72959413f3d53481";
        QTest::newRow("type=pangaea resources=legendary strategic_balance=true") << "82e746a34d04a9e5";
        QTest::newRow("type=archipelago") << "3e91809d0f7e811e";
        QTest::newRow("type=mirrored") << "282f352f5e4e9282";
        QTest::newRow("type=mirrored width=57 height=45 players=5") << "e2d46bd5bf764ff6";
    }

    void hexWorlds() {
        QFETCH(QString, hash);
        const Project project = hexProject(split(QTest::currentDataTag(), ' '));
        std::string text;
        for (const Seed seed : {Seed{0}, Seed{1}, Seed{7}, ~Seed{0}}) {
            const Map map = hexMap(project, seed);
            for (const char* id :
                 {"terrain", "elevation", "feature", "resource", "quantity", "wonder", "region"}) {
                for (const Layer::Cell cell : findById(map.layers, id)->cells) {
                    text += static_cast<char>('0' + cell);
                }
            }
            for (const RiverEdge& edge : map.rivers) {
                text += fmt::format("{},{},{},{};", edge.tile.x, edge.tile.y, static_cast<int>(edge.side),
                                    edge.clockwise);
            }
            for (const Marker& marker : map.markers) {
                if (marker.type == "start" || marker.type == "city_state") {
                    text += fmt::format("{},{};", marker.tile.x, marker.tile.y);
                }
            }
        }
        QCOMPARE(QString::number(fnv1a(text), 16), hash);
    }
};

LW_TEST(GoldenMapsTest)

} // namespace lw::test

#include "golden_maps_test.moc"
