#include "core/base/ids.h"
#include "core/project/bookmarks.h"
#include "core/project/layouts.h"
#include "tests/core/map_hash.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

/// A project of the first release must open whole for ever, and its seeds must give the same maps. Never
/// change its two files to make this pass.
class Format1Test : public QObject {
    Q_OBJECT

    static QByteArray dataFile(const QString& ending) {
        return contentsOf(SOURCE_DIR "/tests/data/format-1." + ending);
    }

    static Project fixture() { return Project::parse(dataFile("landwright").toStdString()).value(); }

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
        QCOMPARE(project.kind("hex").value()->placeables().at(10).name, "Elder Grove");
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
