#include "tests/cli/program.h"
#include "tests/cli/rendered_page.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace lw::test {

/// A game's whole page about its biomes is made of empty marks, filled, and read back by real parsers.
class BiomePageTest : public QObject {
    Q_OBJECT

    /// Each command, with the table that the game's designers wrote. A dot is a blank cell.
    static QList<std::pair<QString, QString>> tables() {
        QString biomes = "Biome | Id | Description (in game)";
        for (const auto& [name, id] : {std::pair{"Greenvale Plains", "plains"},
                                       {"Riverlands", "riverlands"},
                                       {"Highlands", "highlands"},
                                       {"Mountain Foothills", "mountains"},
                                       {"Wildwood", "wildwood"},
                                       {"Fenland", "fenland"},
                                       {"Sunlit Vinelands", "vinelands"}}) {
            biomes +=
                QString("\n%1 | %2 | %3")
                    .arg(name, id, QString::fromStdString(biomeOf(Project::defaults(), id).description));
        }
        return {
            {"table biomes full-names=rows columns='id,description=Description (in game)'", biomes},
            {"table multipliers columns=heading=Resource,* blank=1 skip-blank-rows=yes",
             "Resource | Plains | Riverlands | Highlands | Mountains | Wildwood | Fenland | Vinelands\n"
             "Apples | 1.25 | . | 0.75 | 0.6 | 1.1 | 0.8 | 1.35\n"
             "Cheese | 1.3 | . | 1.15 | 0.7 | . | 0.85 | .\n"
             "Meat | . | . | 1.1 | . | 1.5 | . | .\n"
             "Bread | 1.3 | . | . | 0.7 | . | . | .\n"
             "Vegetables | 1.25 | 1.2 | 0.85 | 0.6 | 0.8 | . | 1.1\n"
             "Fish | . | 1.6 | . | . | . | 1.3 | .\n"
             "Wheat | 1.35 | . | 0.85 | 0.6 | 0.8 | 0.8 | 1.1\n"
             "Hops | 1.1 | 1.25 | . | 0.7 | . | . | 0.8\n"
             "Ale | . | 1.15 | . | . | . | 1.1 | 0.85\n"
             "Wine | . | . | 0.5 | 0.4 | . | . | 1.9\n"
             "Wood | . | . | . | 0.8 | 1.7 | . | 0.9\n"
             "Stone | 0.7 | 0.8 | 1.4 | 1.8 | 0.8 | 0.5 | .\n"
             "Iron | 0.5 | 0.7 | 1.3 | 1.9 | . | 0.6 | 0.7\n"
             "Pitch | 0.6 | 1.2 | . | . | . | 2 | .\n"
             "Charcoal | . | . | . | 1.1 | 1.35 | . | .\n"
             "Salt | . | 1.2 | . | . | . | 1.6 | ."},
            {"table outputs rows=iron_mine,vineyard,pitch_rig full-names=rows",
             "Building | Neutral | Best biome | Worst biome\n"
             "Iron Mine (3 per 140 s) | 75.5 iron/h | Mountains 143.5 | Plains 37.8\n"
             "Vineyard (2 per 240 s) | 29.6 wine/h | Vinelands 56.3 | Mountains 11.9\n"
             "Pitch Rig (3 per 150 s) | 70.6 pitch/h | Fenland 141.2 | Riverlands 84.7 (only other option)"},
            {"table terrain", "Biome | Meadow | Trees | Water | Stone | Iron | Pitch\n"
                              "Plains | 0.35 | 0.12 | 0.04 | 0.02 | 0.005 | 0\n"
                              "Riverlands | 0.25 | 0.12 | 0.14 | 0.02 | 0.008 | 0.012\n"
                              "Highlands | 0.1 | 0.1 | 0.03 | 0.06 | 0.02 | 0\n"
                              "Mountains | 0.04 | 0.08 | 0.02 | 0.1 | 0.04 | 0\n"
                              "Wildwood | 0.08 | 0.38 | 0.04 | 0.02 | 0.008 | 0\n"
                              "Fenland | 0.12 | 0.1 | 0.16 | 0.008 | 0.004 | 0.04\n"
                              "Vinelands | 0.3 | 0.08 | 0.03 | 0.03 | 0.008 | 0"},
            {"table clumps full-names=columns", "Biome | Stone (r 3) | Iron (r 2) | Pitch (r 2)\n"
                                                "Plains | 1 | 1 | 0\n"
                                                "Riverlands | 1 | 1 | 2\n"
                                                "Highlands | 4 | 3 | 0\n"
                                                "Mountains | 6 | 6 | 0\n"
                                                "Wildwood | 1 | 1 | 0\n"
                                                "Fenland | 1 | 1 | 6\n"
                                                "Vinelands | 2 | 1 | 0"}};
    }

    /// The worked examples. {A <- B} is the designers' figure A, and the mark B that must give it.
    static inline const QStringList sentences{
        QString("No biome changes {Flour, Bows, Pikes, Swords and Gold <- value goods(min(multiplier(good, "
                "biome)) == 1 and max(multiplier(good, biome)) == 1)}."),
        QString("A burner in the Wildwood makes {1.35 <- value rate(charcoal_burner, wildwood) / "
                "rate(charcoal_burner, neutral)} times as much, from {1.35 <- value input(charcoal_burner, "
                "wildwood, wood) / input(charcoal_burner, neutral, wood)} times the wood."),
        QString("Pitch lies in the {Riverlands and Fenland <- value biomes(clumps(pitch, biome) > 0)}, so "
                "the Plains' {0.6 <- table multipliers cell=pitch,plains} yields {none <- rate pitch_rig "
                "biome=plains}."),
        QString("Iron ranges from the {Plains <- value short_name(worst_biome(iron))} at {0.5 <- value "
                "min(multiplier(iron, biome))} to the {Mountain Foothills <- value best_biome(iron)} at {1.9 "
                "<- value max(multiplier(iron, biome))}, which is {3.8 <- value spread(iron) decimals=1} "
                "times as much: {143.5 <- rate iron_mine biome=mountains haul=2} an hour."),
        QString(
            "With flour, {2 <- value village.buildings.bakery.boost.factor} times {1.3 <- value "
            "multiplier(bread, plains)} gives {2.6 <- value rate(bakery, plains, boost=1) / rate(bakery, "
            "neutral)} times the bread, beside {1.35 <- value multiplier(wheat, plains)} times the wheat."),
        QString("A side has {48 <- value village.generator.size} tiles, and {8 <- value "
                "village.generator.clear_radius - 1} around the middle stay clear. The grove is {14 <- value "
                "village.generator.clear_radius + village.generator.starter_gap} away."),
        QString(
            "Meadow falls by {1.4 <- value village.generator.meadow_slope} from a threshold of 1, to {0.51 "
            "<- value threshold(meadow, plains)} or {0.944 <- value threshold(meadow, mountains)}."),
        QString("From {0.18 <- value village.generator.band_base} and {0.55 <- value "
                "village.generator.band_slope} come woods {5.4 <- value min(band_depth(biome)) decimals=1}, "
                "{5.9 <- value band_depth(plains) decimals=1} and {9.3 <- value band_depth(wildwood) "
                "decimals=1} tiles deep."),
        QString("Water above {0.08 <- value village.generator.river_above} gives the {Riverlands and Fenland "
                "<- value biomes(terrain(water, biome) > village.generator.river_above)} rivers {7 <- value "
                "river_width(riverlands) decimals=0} and {7.5 <- value river_width(fenland) decimals=1} "
                "tiles wide."),
        QString("Ponds reach {4 <- value pond_radius(plains)} tiles in the {Plains, Highlands, Wildwood and "
                "Vinelands <- value biomes(pond_radius(biome) == 4)}, and {3 <- value "
                "pond_radius(mountains)} in the Mountains."),
        QString(
            "The Fenland has {6 <- value clumps(pitch, fenland)} clumps of pitch, at {2.0 <- value "
            "multiplier(pitch, fenland) decimals=1}, and the {Fenland <- value short_name(best_biome(salt))} "
            "makes most salt, within {1 <- value village.buildings.salt_works.site.within} tile of water."),
        QString("Meadow adds up to {30 <- value 100 * village.production.meadow_bonus}%, and a windmill "
                "keeps {3 <- value village.buildings.windmill.site.within} tiles from trees."),
        QString("Every {3 <- value realm.ranks_per_village} ranks bring a village: {2 <- table ranks "
                "cell=freeman,villages} for a {Freeman <- value realm.ranks.freeman.name} at {4 <- value "
                "realm.ranks.freeman.rank}, {3 <- value villages(7)} at 7, {4 <- value villages(10)} at 10, "
                "and {10 <- table ranks cell=sovereign,villages} at the top."),
        QString("Deer roam the {Plains, Wildwood, Highlands and Riverlands <- value "
                "realm.spawns.deer_herd.biomes}, and barrows lie in the {Plains, Highlands, Fenland and "
                "Vinelands <- value realm.spawns.barrow.biomes}.")};

    static inline const QRegularExpression example{R"(\{(.*?) <- (.*?)\})"};

    static QByteArray emptyPage(const QString& suffix) {
        QString page;
        for (const auto& table : tables()) {
            page += "<!-- landwright: " + table.first + " -->\n<!-- /landwright -->\n\n";
        }
        for (QString sentence : sentences) {
            sentence.replace(example, R"(<!-- landwright: \2 --><!-- /landwright -->)");
            page += (suffix == "html" ? "<p>" + sentence + "</p>" : sentence) + "\n\n";
        }
        return page.toUtf8();
    }

private slots:
    void everyTableAndExampleRefreshesItself_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < pageParsers().size(); ++index) {
            QTest::newRow(qPrintable(pageParsers()[index].name())) << index;
        }
    }

    void everyTableAndExampleRefreshesItself() {
        QFETCH(int, index);
        const PageParser& parser = pageParsers()[index];
        const QTemporaryDir folder;
        const QString path = folder.filePath("biomes." + parser.suffix);
        putFile(path, emptyPage(parser.suffix));
        const Finished run = runCli({"docs", path});
        QVERIFY2(run.status == 0, qPrintable(run.errors));
        QCOMPARE(runCli({"docs", "--check", path}).status, 0);

        const RenderedPage page = parser.render(path);
        QCOMPARE(page.tables.size(), tables().size());
        for (int table = 0; table < page.tables.size(); ++table) {
            QCOMPARE(page.tables[table].split('\n'), tables()[table].second.replace("| .", "| ").split('\n'));
        }
        QCOMPARE(page.paragraphs, QStringList(sentences).replaceInStrings(example, R"(\1)"));

        // 3 iron in 143 seconds times 2.1, and 2.1 / 0.5.
        QCOMPARE(runCli({"docs", path, "--set", "village.biomes.mountains.productivity.iron=2.1"}).status, 0);
        const RenderedPage richer = parser.render(path);
        LW_VERIFY_CONTAINS(richer.tables[1], "Iron | 0.5 | 0.7 | 1.3 | 2.1 |");
        LW_VERIFY_CONTAINS(richer.tables[2], "| Mountains 158.6 |");
        LW_VERIFY_CONTAINS(richer.paragraphs[3], "at 2.1, which is 4.2 times as much: 158.6 an hour");
    }
};

LW_TEST(BiomePageTest)

} // namespace lw::test

#include "biome_page_test.moc"
