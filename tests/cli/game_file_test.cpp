#include "tests/cli/program.h"
#include "tests/support/needs.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <nlohmann/json.hpp>

namespace lw::test {

class GameFileTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    const QString source_ =
        "interface Biome {\n"
        "  id: string; name: string; description: string; groundColor: number; music?: string;\n"
        "  productivity: Record<string, number>; terrain: Record<string, number>;\n"
        "}\n"
        "const POOR = 0.5; // café\n"
        "\n"
        "export const biomes: Biome[] = [\n"
        "  {\n"
        "    id: 'plains', // the first\n"
        "    name: 'Greenvale',\n"
        "    description: 'Farms.',\n"
        "    productivity: { wheat: 1.35, iron: POOR },\n"
        "    terrain: { meadow: 0.35, trees: 0.12, water: 0.04, stone: 0.02, iron: 0.005, pitch: 0 },\n"
        "    groundColor: 0x8fba5a,\n"
        "    music: 'pastoral',\n"
        "  },\n"
        "  { id: 'deep-forest', name: 'Deep Forest', description: '', productivity: {}, terrain: {}, "
        "groundColor: 0x102030 },\n"
        "];\n"
        "export const ranks = [{ id: 'freeman', level: 4 }];\n";

    QString pathOf(const QString& name) const { return folder_->filePath(name); }
    Finished cli(const QString& command) const {
        return runCli((command + " --project p.landwright").split(' '), folder_->path());
    }

    void bringInStep(const QByteArray& bytes) {
        putFile(pathOf("index.ts"), bytes);
        QCOMPARE(cli("import game index.ts").status, 0);
        QCOMPARE(cli("export -o index.ts --check").status, 1);
        QCOMPARE(contentsOf(pathOf("index.ts")), bytes);
        QCOMPARE(cli("export -o index.ts").status, 0);
        QCOMPARE(cli("export -o index.ts --check").status, 0);
    }

private slots:
    void init() {
        folder_.emplace();
        QCOMPARE(runCli({"new", "p.landwright"}, folder_->path()).status, 0);
    }

    void oneEditChangesOneValue_data() {
        QTest::addColumn<QString>("encoding");
        QTest::addColumn<bool>("mark");
        QTest::newRow("UTF-8") << "UTF-8" << false;
        QTest::newRow("with a mark") << "UTF-8" << true;
        QTest::newRow("UTF-16") << "UTF-16LE" << true;
        QTest::newRow("Latin") << "ISO-8859-1" << false;
    }

    void oneEditChangesOneValue() {
        QFETCH(QString, encoding);
        QFETCH(bool, mark);
        const auto encoded = [&](const QString& text) -> QByteArray {
            return QStringEncoder(qPrintable(encoding)).encode(text);
        };
        const QString start = (mark ? QString(QChar(QChar::ByteOrderMark)) : QString()) +
                              QString(source_).replace("\n", "\r\n");
        bringInStep(encoded(start));
        QByteArray inStep = contentsOf(pathOf("index.ts"));
        QVERIFY(inStep.startsWith(encoded(start.section("terrain: {},", 0, 0))));
        QCOMPARE(inStep.count(encoded("\n")), inStep.count(encoded("\r\n")));
        const QString edit = " --set village.biomes.plains.productivity.wheat=2";
        LW_VERIFY_CONTAINS(
            cli("export -o index.ts --check" + edit).errors,
            "index.ts: line 12: plains.productivity.wheat is 1.35 in the file, and 2 in the project");
        QCOMPARE(cli("export -o index.ts" + edit).status, 0);
        QCOMPARE(contentsOf(pathOf("index.ts")),
                 inStep.replace(encoded("wheat: 1.35, iron: POOR"), encoded("wheat: 2, iron: POOR")));
    }

    void aConstantIsReportedAndTheRestWritten() {
        bringInStep(source_.toUtf8());
        const Finished run = cli("export -o index.ts --set village.biomes.plains.productivity.iron=0.7 "
                                 "--set village.biomes.plains.productivity.wheat=2");
        QCOMPARE(run.status, 1);
        LW_VERIFY_CONTAINS(run.errors, "line 12: plains.productivity.iron is 0.5 in the file");
        LW_VERIFY_CONTAINS(contentsOf(pathOf("index.ts")), "{ wheat: 2, iron: POOR }");
    }

    void aFileWithoutBiomesIsLeftAlone() {
        putFile(pathOf("other.ts"), "export const ranks = [];\n");
        QCOMPARE(cli("export -o other.ts").status, 2);
        QCOMPARE(contentsOf(pathOf("other.ts")), "export const ranks = [];\n");
        QCOMPARE(cli("export --check").status, 2);
        QCOMPARE(cli("export --check -o none.ts").status, 1);
        QVERIFY(!QFile::exists(pathOf("none.ts")));
    }

    void jsonStaysJson() {
        putFile(pathOf("b.json"), R"({"version": 3, "biomes": [{"id": "plains", "music": "x"}]})");
        QCOMPARE(cli("export -o b.json").status, 0);
        const Json written = parseJson(contentsOf(pathOf("b.json")).toStdString()).value();
        QVERIFY(written["version"] == 3 && written["biomes"][0]["music"] == "x");
        QVERIFY(written["biomes"][0]["productivity"]["iron"] == 0.5);
        QCOMPARE(written["biomes"].size(), Project::defaults().village().biomes.size());
    }

    void theCompilerReadsWhatTheProjectHolds() {
        LW_NEEDS(TypeScript);
        bringInStep(source_.toUtf8());
        const QString edits = " --set village.biomes.plains.name=It's\\\"${é}` --set "
                              "village.biomes.deep_forest.productivity.wood=1e-7";
        QCOMPARE(cli("export -o index.ts" + edits).status, 0);
        QProcess node;
        node.setWorkingDirectory(folder_->path());
        node.start("sh", {"-c", "tsc --strict --lib es5 --skipLibCheck index.ts && "
                                "node -p 'JSON.stringify(require(\"./index.js\").biomes)'"});
        node.waitForFinished(120'000);
        const QByteArray printed = node.readAllStandardOutput();
        QVERIFY2(node.exitCode() == 0, printed + node.readAllStandardError());
        std::map<std::string, nlohmann::json> inGame;
        for (nlohmann::json biome : nlohmann::json::parse(printed.toStdString())) {
            biome.erase("music");
            biome["groundColor"] = Color{biome["groundColor"].get<std::uint32_t>()}.hex();
            inGame[biome["id"].get<std::string>()] = biome;
        }
        const nlohmann::json ours = nlohmann::json::parse(cli("export" + edits).out.toStdString());
        QCOMPARE(inGame.size(), ours.size());
        for (nlohmann::json biome : ours) {
            // A terrain value of 0 may be left out.
            nlohmann::json& theirs = inGame[biome["id"].get<std::string>()];
            for (const auto& value : biome["terrain"].items()) {
                theirs["terrain"].emplace(value.key(), 0);
            }
            QCOMPARE(theirs.dump(), biome.dump());
        }
    }
};

LW_TEST(GameFileTest)

} // namespace lw::test

#include "game_file_test.moc"
