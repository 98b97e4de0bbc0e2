#include "tests/cli/program.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>
#include <nlohmann/json.hpp>

namespace lw::test {

class FiguresTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// The file's path, or nothing if the command failed.
    QString made(const QString& command, const QString& file, const QStringList& more = {}) const {
        const Finished run = runCli(command.split(' ') + more + QStringList{"-o", file}, folder_.path());
        if (run.status != 0 || !run.errors.isEmpty()) {
            qWarning() << run.errors;
            return {};
        }
        return folder_.filePath(file);
    }

    QImage picture(const QString& command) const {
        return QImage(made(command, "p.png")).convertToFormat(QImage::Format_ARGB32);
    }

    static QStringList svgTexts(const QString& path) {
        QXmlStreamReader xml(contentsOf(path));
        QStringList texts;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text") {
                texts += xml.readElementText();
            }
        }
        return xml.hasError() ? QStringList() : texts;
    }

    /// Where a flat map of one pixel a tile is in the picture.
    static std::optional<QPoint> placeOf(const Map& map, const QImage& image) {
        for (int y = 0; y + map.size.height <= image.height(); ++y) {
            for (int x = 0; x + map.size.width <= image.width(); ++x) {
                int tile = 0;
                while (tile < map.size.area() &&
                       (image.pixel(x + tile % map.size.width, y + tile / map.size.width) & 0xFFFFFFU) ==
                           map.terrain().classes[map.terrain().cells[tile]].color.rgb) {
                    ++tile;
                }
                if (tile == map.size.area()) {
                    return QPoint(x, y);
                }
            }
        }
        return std::nullopt;
    }

    static double shareThatDiffers(const QImage& a, const QImage& b) {
        int differing = 0;
        for (int y = 0; y < a.height(); ++y) {
            for (int x = 0; x < a.width(); ++x) {
                differing += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 64 ? 1 : 0;
            }
        }
        return 1.0 * differing / (a.width() * a.height());
    }

    static void addEachFigure() {
        for (const char* command :
             {"map village --biome fenland --legend --coordinates --grid --outlines",
              "map village --biome fenland --area 10,4,16x12 --legend --coordinates",
              "map village --sheet stages --style flat --legend", "chart production", "table multipliers"}) {
            QTest::newRow(command) << QString(command);
        }
    }

private slots:
    void everyFigureHasItsExactSizeAndGround_data() {
        QTest::addColumn<QString>("command");
        addEachFigure();
    }

    void everyFigureHasItsExactSizeAndGround() {
        QFETCH(QString, command);
        const QImage dark = picture(command + " --size 701x403 --ground dark");
        QCOMPARE(dark.size(), QSize(701, 403));
        QVERIFY(qAlpha(dark.pixel(700, 402)) == 255 && qGray(dark.pixel(700, 402)) < 60);
        QCOMPARE(qAlpha(picture(command + " --size 701x403 --ground transparent").pixel(1, 1)), 0);
    }

    void svgLooksLikePngInAnotherRenderer_data() { everyFigureHasItsExactSizeAndGround_data(); }

    void svgLooksLikePngInAnotherRenderer() {
        QFETCH(QString, command);
        const QString svg = made(command + " --size 900x640", "p.svg");
        QVERIFY(!contentsOf(svg).contains("<image"));
        QCOMPARE(QProcess::execute("rsvg-convert", {svg, "-o", folder_.filePath("r.png")}), 0);
        const QImage rendered(folder_.filePath("r.png"));
        QCOMPARE(rendered.size(), QSize(900, 640));
        // What differs is the edges of letters.
        const double share = shareThatDiffers(rendered, picture(command + " --size 900x640"));
        QVERIFY2(share < 0.01, qPrintable(QString::number(share)));
    }

    void theDisplayScaleChangesNoPixel() {
        QProcess scaled;
        scaled.setEnvironment({"QT_SCALE_FACTOR=1.5", "QT_FONT_DPI=144", "HOME=" + folder_.path()});
        for (const QString command :
             {"map village --legend --tile-size 6", "chart production --size 500x300"}) {
            scaled.start(PROGRAM_DIR "/landwright-cli", command.split(' ') << "--format=png");
            QVERIFY(scaled.waitForFinished());
            QCOMPARE(QImage::fromData(scaled.readAllStandardOutput()).convertToFormat(QImage::Format_ARGB32),
                     picture(command));
        }
    }

    void aSelectionIsAPartOfTheWhole() {
        const QImage part = picture("map village --tile-size 10 --grid --area 5,3,12x9");
        QCOMPARE(part.size(), QSize(120, 90));
        QCOMPARE(shareThatDiffers(part, picture("map village --tile-size 10 --grid").copy(50, 30, 120, 90)),
                 0);
    }

    void aSelectionsLegendCountsItsOwnTiles() {
        // The clearing is all grass.
        const QStringList texts = svgTexts(made("map village --area 16,16,17x17 --legend", "p.svg"));
        QCOMPARE(texts, QStringList({"Grass", "289", "100.0%"}));
    }

    void sheetsHoldTheirMapsInOrder() {
        const Project& project = Project::defaults();
        const QString flat = "map village --style flat --tile-size 1 ";
        const QImage biomes = picture(flat + "--sheet biomes --seed 7 --columns 7");
        const QImage seeds = picture(flat + "--biome fenland --seeds 5..8 --columns 1");
        const QImage stages = picture(flat + "--biome fenland --sheet stages");
        QPoint last(-1, -1);
        for (const village::Biome& biome : project.village().biomes) {
            QVERIFY(
                std::exchange(last, placeOf(villageMap(project, biome.id, 7), biomes).value_or(last)).x() <
                last.x());
        }
        QPoint lastSeed(-1, -1);
        QPoint lastStage(-1, -1);
        for (int i = 0; i < 4; ++i) {
            const auto seed = placeOf(villageMap(project, "fenland", 5 + i), seeds);
            const auto stage = placeOf(villageMap(project, "fenland", 1, StageIndex{i}), stages);
            QVERIFY(seed && stage && seed->y() > lastSeed.y() && stage->x() > lastStage.x());
            lastSeed = *seed;
            lastStage = *stage;
        }
    }

    void anExportedMapCanBeReadAgain() {
        const QString command = "map village --biome fenland --seed 4";
        const Json original = Json::parse(contentsOf(made(command, "m.json")).toStdString());
        for (const QString file : {"m.json", "m.csv", "m.tmx", "m.tmj"}) {
            made(command, file);
            const Json read =
                runCli({"map", "village", "--from", file, "--format", "json"}, folder_.path()).json();
            QVERIFY(read["layers"] == original["layers"] &&
                    read["metrics"]["sites.quarry"] == original["metrics"]["sites.quarry"]);
        }
        putFile(folder_.filePath("n.csv"), QByteArray("1,7,7,7\n").repeated(4));
        LW_VERIFY_CONTAINS(runCli({"map", "village", "--from", "n.csv"}, folder_.path()).errors, "n.csv");
        QCOMPARE(contentsOf(made("map village --from n.csv --tile 1=water --tile 7=iron", "o.csv")),
                 QByteArray("water,iron,iron,iron\n").repeated(4));
    }

    void anOverlayMarksEachSite() {
        const QString command = "map village --biome mountains --style flat --tile-size 9";
        const int sites = runCli(command.split(' ') << "--format=json").json()["metrics"]["sites.iron_mine"];
        const QImage plain = picture(command);
        const QImage marked = picture(command + " --overlay iron_mine");
        int changed = 0;
        forEachTile(GridSize{48, 48}, [&](Tile tile) {
            // Outlines lie along the sides, so only a tint reaches the middle.
            const QPoint middle(tile.x * 9 + 4, tile.y * 9 + 4);
            changed += plain.pixel(middle) != marked.pixel(middle) ? 1 : 0;
        });
        QVERIFY(sites > 0);
        QCOMPARE(changed, sites);
    }

    void picturesCarryTheirRecipes() {
        const QString command = "map village --biome mountains --seed 18446744073709551615 --tile-size 2 "
                                "--set village.biomes.mountains.terrain.iron=0.05";
        const Json png = Json::parse(QImage(made(command, "p.png")).text("Landwright").toStdString());
        QVERIFY(png["kind"] == "village" && png["biome"] == "mountains" && png["generator"] == 1);
        QVERIFY(png["seed"] == "18446744073709551615");
        QVERIFY(png["values"]["village.biomes.mountains.terrain.iron"] == 0.05);
        QXmlStreamReader xml(contentsOf(made(command, "p.svg")));
        while (!xml.atEnd() && xml.name() != u"metadata") {
            xml.readNext();
        }
        QVERIFY(Json::parse(xml.readElementText().toStdString()) == png);
    }

    void namesStayTextInSvg() {
        const QString name = "<b>A&B|\"c\" Холм 平原";
        for (const QString command : {"map village --sheet biomes --style flat",
                                      "chart production --size 1600x500", "table terrain"}) {
            const QStringList texts =
                svgTexts(made(command, "p.svg",
                              {"--set", "village.biomes.plains.name=" + name, "--set",
                               "village.biomes.plains.short_name=" + name, "--title", "]]> --> \x01'"}));
            QVERIFY2(texts.contains(name), qPrintable(texts.join('\n')));
            QVERIFY(!texts.filter("]]> -->").isEmpty());
        }
    }

    void badFiguresWriteNothing_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("map village --sheet biomes --tile-size 100 -o m.svg") << "at most 16384";
        QTest::newRow("map village --seeds 1..100 --columns 100 --tile-size 16384 -o m.png")
            << "at most 16384";
        QTest::newRow("table rates --size 16385x100 -o t.png") << "to 16384 pixels";
        QTest::newRow("map village --tile-size 4000 -o m.tmx")
            << "the tileset: the picture would be 28000x4000";
        QTest::newRow("map village -o absent/m.tmj") << "absent/m.tmj: can't be written";
        QTest::newRow("map village --area 40,40,9x2 -o m.png") << "beyond the map, which is 48x48";
        QTest::newRow("map village --area 1,2 -o m.png") << "X,Y,WxH";
        QTest::newRow("map village --seeds 1..101 -o m.png") << "at most 100 seeds";
        QTest::newRow("map village --seeds 1..3 --sheet biomes -o m.png") << "can't be combined";
        QTest::newRow("map village --size 90x90 --tile-size 3 -o m.png") << "can't be combined";
        QTest::newRow("map village --sheet stages -o m.csv") << "is for pictures";
        QTest::newRow("map village --layout keep -o m.png") << "unknown layout";
        QTest::newRow("map village --overlay castle -o m.png") << "unknown building";
        QTest::newRow("map village --from absent.csv -o m.png") << "absent.csv: can't be read";
        QTest::newRow("report --baseline absent.json -o r.html") << "absent.json: can't be read";
    }

    void badFiguresWriteNothing() {
        QFETCH(QString, message);
        const QTemporaryDir folder;
        const Finished run = runCli(QString(QTest::currentDataTag()).split(' '), folder.path());
        QCOMPARE(run.status, 2);
        LW_VERIFY_CONTAINS(run.errors, message);
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void aTilesetThatCantBeWrittenLeavesNoMap() {
        const QTemporaryDir folder;
        // The tileset's name would be longer than a file's can be.
        QCOMPARE(runCli({"map", "village", "-o", QString(244, 'm') + ".tmx"}, folder.path()).status, 2);
        QVERIFY(QDir(folder.path()).isEmpty(QDir::Files));
    }
};

LW_TEST(FiguresTest)

} // namespace lw::test

#include "figures_test.moc"
