#include "core/kinds/classic/dice.h"
#include "core/kinds/classic/landforms.h"
#include "tests/support/classic_maps.h"
#include "tests/support/registry.h"

#include <QTest>
#include <fmt/format.h>

namespace lw::test {

class ClassicGameRandomTest : public QObject {
    Q_OBJECT

    static Project gameProject() { return projectWith({"classic.generator.random=game"}); }

private slots:
    void theDrawsAreThoseOfTheGamesCompiler() {
        classic::World world(classic::standardSize);
        world.gameRandom = 1;
        classic::Dice dice({.randomness = classic::Randomness::Game}, world, "any");
        // What rand() is known to give there after srand(1).
        for (const int expected : {41, 18467, 6334, 26500, 19169}) {
            QCOMPARE(dice.below(0x8000), expected);
        }
    }

    /// A real save of the Earth map, on which the poles take the first draws, has this seed and 72 such
    /// tiles.
    void theSeedOfARealSaveGivesItsPolarTundra() {
        classic::World world(classic::standardSize);
        world.gameRandom = 22813;
        classic::freezePoles(gameProject().rules<classic::Rules>().generator, world);
        QCOMPARE(std::ranges::count(world.terrain, classic::Terrain::Tundra), 72);
    }

    /// The hashes come from a separate program, written from the reconstruction of the game's generator.
    void aSeedGivesTheReconstructionsTerrain_data() {
        QTest::addColumn<QString>("hash");
        // The seed, then land mass, temperature, climate and age.
        QTest::newRow("0 1111") << "504856fde1e61a7";
        QTest::newRow("1 1111") << "39344b889462885e";
        QTest::newRow("22813 1111") << "3023e541e37b2dd5";
        QTest::newRow("32767 1111") << "59c23d30f1e774d1";
        QTest::newRow("7 0000") << "a197fbbede3aeff2";
        QTest::newRow("7 2222") << "4aaaf27e4af2d584";
        QTest::newRow("12345 2012") << "458dd5b36d80d414";
    }

    void aSeedGivesTheReconstructionsTerrain() {
        QFETCH(QString, hash);
        const QStringList words = QString(QTest::currentDataTag()).split(' ');
        std::vector<std::string> settings{"classic.generator.random=game"};
        for (const char* key : {"land", "temperature", "climate", "age"}) {
            settings.push_back(
                fmt::format("classic.generator.{}={}", key, words[1][std::ssize(settings) - 1].toLatin1()));
        }
        const Map map = classicMap(projectWith(settings), words[0].toULongLong());
        std::string ids;
        forEachTile(map.size, [&](Tile tile) { ids += terrainIdAt(map, tile); });
        QCOMPARE(QString::number(fnv1a(ids), 16), hash);
        QCOMPARE(markedTiles(map, "start").size(), 7);
    }

    void aSeedPastTheGamesWrapsAndSaysSo() {
        const Map own = classicMap(gameProject(), 7232);
        const Map wrapped = classicMap(gameProject(), 40000);
        QVERIFY(own.warnings.empty() && own.layers == wrapped.layers);
        LW_VERIFY_CONTAINS(wrapped.warnings.at(0).c_str(), "its seed 7232");
    }

    void aWorldWithoutHillsStillEnds() {
        const Map map =
            classicMap(projectWith({"classic.generator.random=game", "classic.generator.land_base=0",
                                    "classic.generator.land_step=0"}),
                       1);
        QVERIFY(markedTiles(map, "spring").empty());
    }

    void onlyTheGamesNumbersNeedFormat2() {
        QCOMPARE(gameProject().numberAt(JsonPath("format")), 2);
        QVERIFY(Project::parse(gameProject().text()).value() == gameProject());
        const Project back =
            gameProject().with({Edit::setText(JsonPath("classic.generator.random"), "own")}).value();
        QCOMPARE(back.text(), Project::defaults().text());
    }
};

LW_TEST(ClassicGameRandomTest)

} // namespace lw::test

#include "classic_game_random_test.moc"
