#include "core/base/ids.h"
#include "core/project/bookmarks.h"
#include "core/project/layouts.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>
#include <fmt/format.h>

namespace lw::test {

/// A project of the first release must open whole for ever, and its seeds must give the same maps. Never
/// change its two files to make this pass.
class Format1Test : public QObject {
    Q_OBJECT

    static QByteArray dataFile(const QString& ending) {
        return contentsOf(SOURCE_DIR "/tests/data/format-1." + ending);
    }

    static Project fixture() { return Project::parse(dataFile("landwright").toStdString()).value(); }

    /// Only what the release had is hashed, and by id, so that later ones may add layers and markers.
    static QString hashOf(const Map& map) {
        std::string text = fmt::format("{}x{};", map.size.width, map.size.height);
        for (const char* id : {"terrain", "special", "shield", "elevation", "feature", "resource", "quantity",
                               "wonder", "region"}) {
            if (const Layer* layer = findById(map.layers, id)) {
                for (const Layer::Cell cell : layer->cells) {
                    const bool named = !layer->numbers && cell != Layer::none;
                    text +=
                        (named ? layer->classes[static_cast<std::size_t>(cell)].id : std::to_string(cell)) +
                        ',';
                }
            }
        }
        for (const RiverEdge& edge : map.rivers) {
            text += fmt::format("{},{},{};", edge.tile.x, edge.tile.y, static_cast<int>(edge.side));
        }
        for (const char* type : {"building", "hut", "start", "city_state", "site", "spawn"}) {
            for (const Marker& marker : map.markers) {
                if (marker.type == type) {
                    text += fmt::format("{},{},{},{},{},{};", type, marker.id, marker.tile.x, marker.tile.y,
                                        marker.biome, marker.seed.value_or(0));
                }
            }
        }
        return QString::number(fnv1a(text), 16);
    }

private slots:
    void savingChangesNothing() {
        QCOMPARE(QByteArray::fromStdString(fixture().text()), dataFile("landwright"));
    }

    void whatItsAuthorAddedIsUnderstood() {
        const Project project = fixture();
        QCOMPARE(biomeOf(project, "tundra").name, "Tundra «Névé» 凍土");
        QCOMPARE(buildingOf(project, "trapper").name, "Trapper");
        QCOMPARE(project.village().layouts.size(), 2U);
        QVERIFY(project.village().layouts.back().imported);
        QCOMPARE(project.kind("hex").value()->placeables().back().name, "Elder Grove");
        QCOMPARE(project.bookmarks().size(), 3U);
        QCOMPARE(project.bookmarks().front().seed, ~Seed{0});
        QCOMPARE(project.checks().size(), 6U);
        for (const Check& check : project.checks()) {
            QVERIFY2(runCheck(project, check, {}).passed, check.name.c_str());
        }
    }

    void mapsAreTheSame_data() {
        QTest::addColumn<QString>("hash");
        const QList<QByteArray> lines = dataFile("hashes").trimmed().split('\n');
        QVERIFY(lines.size() > 1);
        for (const QByteArray& line : lines) {
            const qsizetype last = line.lastIndexOf(' ');
            QTest::newRow(line.left(last)) << QString(line.mid(last + 1));
        }
    }

    /// A row is named "layout ID" or "KIND SEED [BIOME]".
    void mapsAreTheSame() {
        QFETCH(QString, hash);
        const Project project = fixture();
        const QStringList words = QString(QTest::currentDataTag()).split(' ');
        if (words[0] == "layout") {
            const village::Layout* layout = findById(project.village().layouts, words[1].toStdString());
            QVERIFY(layout);
            QCOMPARE(hashOf(layoutMap(project, *layout)), hash);
            return;
        }
        const std::string kind = words[0].toStdString();
        const std::string biome =
            words.size() > 2 ? words[2].toStdString() : project.kind(kind).value()->variants().front().id;
        QCOMPARE(
            hashOf(generatorOf(project, {kind, biome})->generate(words[1].toULongLong(), StageIndex::Last)),
            hash);
    }
};

LW_TEST(Format1Test)

} // namespace lw::test

#include "format_1_test.moc"
