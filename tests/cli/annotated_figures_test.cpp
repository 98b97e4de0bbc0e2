#include "core/io/files/files.h"
#include "tests/cli/program.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QImage>
#include <QXmlStreamReader>
#include <QtTest>
#include <nlohmann/json.hpp>

namespace lw::test {

class AnnotatedFiguresTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    const QString words_ = "<b>Iron</b> & \"co\"";

    Finished cli(const QString& command) const {
        return runCli(QProcess::splitCommand(command + " --project p.landwright"), folder_->path());
    }

    void save(const std::string& clearing) {
        // Raw strings of several lines would hide the class from moc.
        const auto annotated = [&clearing](std::string owner) {
            owner += "'annotations':[{'type':'label','text':'" + clearing +
                     "','at':[0,0]},"
                     "{'type':'label','text':'<b>Iron</b> & \\'co\\'','color':'red','at':[23,23]},"
                     "{'type':'arrow','color':'yellow','at':[-20,10],'to':[-10,10]},"
                     "{'type':'area','color':'blue','at':[-20,-20],'to':[-11,-11]}]}";
            std::ranges::replace(owner, '\'', '"');
            return owner;
        };
        QVERIFY(io::saveProject(
            folder_->filePath("p.landwright"),
            projectWith(
                {annotated("bookmarks=[{'kind':'village','biome':'fenland','seed':'7','note':'Wet start',") +
                     ']',
                 annotated("village.layouts.town={'name':'Town','biome':'plains','seed':'1','paint':[],"
                           "'buildings':[{'building':'hall','x':22,'y':17},"
                           "{'building':'bakery','x':34,'y':22},{'building':'bakery','x':34,'y':26}],")})));
    }

    QStringList textsOf(const QString& map) const {
        QXmlStreamReader svg(cli("map village --style flat --format svg " + map).out);
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text") {
                texts += svg.readElementText();
            }
        }
        return svg.hasError() ? QStringList{svg.errorString()} : texts;
    }

    QImage pictureOf(const QString& map) const {
        cli("map village --style flat -o m.png " + map);
        return QImage(folder_->filePath("m.png")).convertToFormat(QImage::Format_RGB32);
    }

private slots:
    void init() {
        folder_.emplace();
        save("Clearing");
    }

    void aBookmarkedMapHasItsWordsAsText() {
        QCOMPARE(textsOf("--biome fenland --seed 7"), (QStringList{"Clearing", words_}));
        QCOMPARE(textsOf("--bookmark \"wet START\""), (QStringList{"Clearing", words_}));
        QCOMPARE(textsOf("--biome fenland --seed 7 --area 14,14,20x20"), QStringList{"Clearing"});
        QCOMPARE(textsOf("--biome fenland --seed 7 --no-annotations"), QStringList());
        QCOMPARE(textsOf("--biome fenland --seed 8"), QStringList());
        LW_VERIFY_CONTAINS(cli("map village --bookmark Dry").errors, "\"Wet start\"");
        QCOMPARE(cli("map village --bookmark \"Wet start\" --seed 2").status, 2);
    }

    void linesLieOnTheirTilesAndWordsStayInside() {
        const QImage image = pictureOf("--biome fenland --seed 7");
        const QImage plain = pictureOf("--biome fenland --seed 7 --no-annotations");
        // The arrow runs along row 34, and the area's west side is that of column 4.
        QCOMPARE(image.pixel(9 * 20, 34 * 20 + 10), 0xFFFFD23FU);
        QCOMPARE(image.pixel(4 * 20, 9 * 20), 0xFF1B5FC1U);
        QCOMPARE(image.pixel(600, 200), plain.pixel(600, 200));
        // The last tile's label has stepped in from the corner.
        QVERIFY(image.pixel(900, 935) != plain.pixel(900, 935));
        QCOMPARE(image.pixel(959, 935), plain.pixel(959, 935));
    }

    void wordsLeaveAnArrowsTipInSight() {
        const QImage image =
            pictureOf("--biome fenland --seed 7 --set bookmarks.0.annotations.0.at=[-10,10]");
        // Just behind the tip, which is at the middle of tile 14, 34.
        QCOMPARE(image.pixel(14 * 20, 34 * 20 + 10), 0xFFFFD23FU);
    }

    void aSmallerMapLeavesOutWhatIsOffIt() {
        const QString map = "--biome fenland --seed 7 --set village.generator.size=40";
        QCOMPARE(textsOf(map), QStringList{"Clearing"});
        LW_VERIFY_CONTAINS(cli("map village --style flat -o m.png " + map).errors, "1 annotation");
    }

    void aLayoutsKeyCountsTheBuildingsInSight() {
        const QString whole = textsOf("--layout town --legend").join('|');
        LW_VERIFY_CONTAINS(whole, "Buildings|Bakery|2|Ba|Hall|1|Ha");
        // The Plains have none.
        QVERIFY(!whole.contains("Pitch"));
        const QString part = textsOf("--layout town --legend --area 30,20,10x5").join('|');
        QVERIFY2(part.endsWith("Buildings|Bakery|1|Ba"), qPrintable(part));
        QVERIFY(!textsOf("--legend").contains("Buildings"));
    }

    void aPageIsStaleWhenAnAnnotationInItChanges() {
        for (const auto& [page, flag] : {std::pair{"with.md", ""}, {"without.md", " --no-annotations"}}) {
            putFile(folder_->filePath(page),
                    QByteArray("<!-- landwright: map village --layout town --style flat") + flag +
                        " -->\n<!-- /landwright -->\n");
        }
        QCOMPARE(cli("docs with.md without.md").status, 0);
        QCOMPARE(cli("docs with.md --check").status, 0);
        save("Market");
        QCOMPARE(cli("docs with.md --check").status, 1);
        QCOMPARE(cli("docs without.md --check").status, 0);
    }

    void tiledGetsThemAsObjectsThatAreNoBuildings() {
        QCOMPARE(cli("pack -o out --format tmj").status, 0);
        const Json tiled =
            parseJson(contentsOf(folder_->filePath("out/layout-town.tmj")).toStdString()).value();
        QVERIFY(tiled["layers"].back()["name"] == "Annotations");
        const Json& objects = tiled["layers"].back()["objects"];
        QVERIFY(objects[1]["text"]["text"] == words_.toStdString());
        QVERIFY(objects[2]["x"] == 4 * 32 + 16 && objects[2]["polyline"][1]["x"] == 10 * 32);
        QVERIFY(objects[3]["y"] == 4 * 32 && objects[3]["width"] == 10 * 32);

        QCOMPARE(cli("map village --layout town --style flat -o town.tmx").status, 0);
        LW_VERIFY_CONTAINS(contentsOf(folder_->filePath("town.tmx")), "<polyline points=\"0,0 200,0 ");
        const Finished back = cli("map village --from town.tmx --format json");
        QCOMPARE(back.errors, "");
        QCOMPARE(back.json()["markers"].size(), 3U);
    }
};

LW_TEST(AnnotatedFiguresTest)

} // namespace lw::test

#include "annotated_figures_test.moc"
