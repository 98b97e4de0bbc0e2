#include "core/base/ids.h"
#include "core/economy/achievable.h"
#include "core/io/generator/reply_reader.h"
#include "core/kinds/village/game_generator.h"
#include "core/map/game_maps.h"
#include "core/planner/room.h"
#include "core/project/checks.h"
#include "core/project/game_command.h"
#include "core/project/references.h"
#include "tests/support/registry.h"

#include <QTest>
#include <nlohmann/json.hpp>

namespace lw::test {

/// Its maps are grass, with as many tiles of the last terrain as the seed says.
class CountingGame final : public village::GameGenerator {
public:
    village::GameTiles tiles(const village::Rules& rules, const village::Biome& /*biome*/,
                             Seed seed) const override {
        village::GameTiles made{std::vector<Layer::Cell>(rules.generator.grid().area())};
        std::fill_n(made.cells.begin(), seed, static_cast<Layer::Cell>(rules.terrains.size() - 1));
        return made;
    }
    void noteVillageId(const std::string& /*id*/) const override {}
    std::vector<std::string> options() const override { return {}; }
};

class GameGeneratorTest : public QObject {
    Q_OBJECT

    const Project joined_ = Project::defaults().withGame(std::make_shared<CountingGame>());

    /// The terrains' ids, or the error.
    static QString reading(const QByteArray& line, const std::vector<std::string>& assignments = {}) {
        const village::Terrains& terrains = Project::defaults().village().terrains;
        const auto cells = io::ReplyReader(terrains, assignments).read(line.toStdString(), 2);
        if (!cells) {
            return QString::fromStdString(describe(cells.error()));
        }
        QStringList ids;
        for (const Layer::Cell cell : *cells) {
            ids += QString::fromStdString(terrains.classes[cell].id);
        }
        return ids.join(' ');
    }

private slots:
    void readsAnswersAsLanguagesPrintThem_data() {
        QTest::addColumn<QByteArray>("line");
        QTest::newRow("JavaScript") << QByteArray(R"({"tiles":[["trees","trees"],["water","grass"]]})");
        QTest::newRow("Python") << QByteArray(R"({"tiles": [["trees", "trees"], ["water", "grass"]]})");
        QTest::newRow("Windows") << QByteArray(
            "\xEF\xBB\xBF{\"tiles\":[[\"Trees\",\"TREES\"],[\"water\",\"grass\"]]}\r");
        QTest::newRow("other keys") << QByteArray(
            R"({"error":null,"tiles":[["trees","tr\u0065es"],["water","grass"]],"ms":2})");
        QTest::newRow("numbers that begin alike") << QByteArray(R"({"tiles":[[1,1],[12,120]]})");
        QTest::newRow("ids with JSON's signs")
            << QByteArray("{\"tiles\":[[\"a\\\",]\",\"a\\\",]\"],[\"水\",120]]}");
    }

    void readsAnswersAsLanguagesPrintThem() {
        QFETCH(QByteArray, line);
        QCOMPARE(reading(line, {"1=trees", "10..19=water", "a\",]=trees", "水=water", "*=grass"}),
                 "trees trees water grass");
    }

    void refusesOtherAnswers_data() {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* line, const char* error) {
            QTest::newRow(line) << QByteArray(line) << error;
        };
        row("hello", "printed 'hello', which is no JSON object");
        row(R"({"tiles":[["grass","grass"],["grass","grass"]]} x)", "no JSON object");
        row("{\"tiles\":[[\"grass\",\"grass\"],[\"grass\",\"grass\"]", "no JSON object");
        row(R"({"tiles":[["grass","grass"],["grass","grass"]],"error":"half done"})", "refused: half done");
        row(R"({"map":[]})", R"(an answer has "tiles")");
        row(R"({"tiles":["grass","grass"]})", "rows that are lists");
        row(R"({"tiles":[["grass","grass"]]})", "gave 1 row, but the size is 2");
        row(R"({"tiles":[["grass","grass","grass"],["grass"]]})", "gave 3 tiles in row 0");
        row(R"({"tiles":[["grass","grass"],["lava","grass"]]})",
            "tile 0, 1 the id 'lava', which has no terrain");
        row(R"({"tiles":[["grass"," grass "],["grass","grass"]]})", "the id 'grass' with spaces around it");
        row(R"({"tiles":[["grass",0],["grass","grass"]]})", "tile 1, 0 the id '0'");
        row(R"({"tiles":[["grass",null],["grass","grass"]]})", "neither text nor a whole number");
    }

    void refusesOtherAnswers() {
        QFETCH(QByteArray, line);
        QFETCH(QString, error);
        QVERIFY2(reading(line).contains(error), qPrintable(reading(line)));
    }

    void editsKeepTheGameAndFilesDoNot() {
        const Project edited = joined_.with({*Edit::parse("village.generator.size=64")}).value();
        const Map map = edited.kind("village").value()->generator(0)->generate(5, StageIndex::Last);
        QCOMPARE(map.size, (GridSize{64, 64}));
        QCOMPARE(tileCounts(map.terrain()).back(), 5);
        QCOMPARE(map.generatorVersion, gameGeneratorVersion);
        QCOMPARE(edited.after(edited.sections().changeTo(joined_.sections())).game(), joined_.game());
        QCOMPARE(joined_.text(), Project::defaults().text());
        QCOMPARE(joined_.withGame(nullptr).kinds(), Project::defaults().kinds());

        const Project named = joined_.with({editToRemember({"node game.js"})}).value();
        QCOMPARE(named.kinds().front(), joined_.kinds().front());
        QVERIFY(!Project::parse(named.text()).value().game());
    }

    void whatCannotBeKnownIsHidden() {
        const auto kind = joined_.kind("village").value();
        QCOMPARE(kind->stages().size(), 1U);
        QVERIFY(kind->placeables().empty());
        QVERIFY(kind->generator(0)->explain(1, StageIndex::Last, {0, 0}).empty());
        QVERIFY(kind->generator(0)->generate(1, StageIndex::Last).markers.empty());
        const std::vector<MetricInfo> metrics = kind->metrics();
        QVERIFY(findById(metrics, "walk.iron") && !findById(metrics, "clipped.iron") &&
                !findById(metrics, "covered.iron"));
        for (const Parameter& parameter : kind->parameters(0)) {
            QVERIFY(parameter.consequence.empty() && parameter.ticks.empty());
        }
        const Check check{.name = "Whole",
                          .test = SeedCheck{{"village", "plains"}, "clipped.iron == 0", 1, {1, 5}}};
        const Project checked = joined_.with(editsToSave(joined_, check)).value();
        const CheckResult result = runCheck(checked, checked.checks().back(), {});
        QVERIFY(!result.passed && result.summary.starts_with("can't be judged"));
    }

    void plansAndOutputsStandOnItsMaps() {
        const village::Rules& rules = joined_.village();
        const std::size_t mine = indexOfId(rules.buildings, "iron_mine", "building").value();
        const std::size_t mountains = indexOfId(rules.biomes, "mountains", "biome").value();
        const village::Rules& own = Project::defaults().village();
        QVERIFY(planner::typicalRoom(own, own.biomes[mountains]).capacity[mine] > 0);
        QCOMPARE(planner::typicalRoom(rules, rules.biomes[mountains]).capacity[mine], 0);
        QCOMPARE(economy::achievableOutputs(rules, rules.buildings[mine], {}, 5)[mountains].mapsWithSite, 0);
    }

    void projectRemembersTheCommand() {
        const GameCommand game{"node 'my game.js'", {"1..9=pitch", "a=b=pitch", "*=grass"}, 30};
        const Project project = Project::parse(joined_.with({editToRemember(game)}).value().text()).value();
        QCOMPARE(rememberedGameCommand(project), game);
        QCOMPARE(project.numberAt(JsonPath("format")), 2);
        QCOMPARE(programWords(game.command).value(), (std::vector<std::string>{"node", "my game.js"}));

        Json json = project.json();
        changeEntryId(json, EntryKind::Terrain, "pitch", "tar");
        QCOMPARE(rememberedGameCommand(Project::parse(json.dump()).value())->tiles.front(), "1..9=tar");
        eraseEntry(json, EntryKind::Terrain, "tar");
        QCOMPARE(json[gameCommandKey]["tiles"].dump(), R"({"grass":["*"]})");
        for (const char* command : {"", "  ", "node 'a", "node a\nb", "node a\xE2\x80\xA8z"}) {
            QVERIFY2(!project.with({editToRemember({command})}), command);
        }
    }
};

LW_TEST(GameGeneratorTest)

} // namespace lw::test

#include "game_generator_test.moc"
