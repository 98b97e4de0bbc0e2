#include "core/base/ids.h"
#include "core/project/checks.h"
#include "core/project/layouts.h"
#include "tests/core/map_hash.h"
#include "tests/core/reference_village.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

/// A project with terrains and steps of its own must open whole for ever, and its seeds must give the same
/// maps. Never change its two files to make this pass.
class Format2Test : public QObject {
    Q_OBJECT

    const QByteArray text_ = contentsOf(SOURCE_DIR "/tests/data/format-2.landwright");
    const Project project_ = Project::parse(text_.toStdString()).value();

private slots:
    void savingChangesNothing() { QCOMPARE(QByteArray::fromStdString(project_.text()), text_); }

    void whatItsAuthorAddedIsUnderstood() {
        QCOMPARE(stepOf(project_, "highlands", "cliffs").stream, "scarp");
        QCOMPARE(stepOf(project_, "highlands", "cliffs").whole(village::Setting::Depth), 5);
        QVERIFY(project_.village().layouts.front().walk == (WalkRules{true, true}));
        QVERIFY(buildingOf(project_, "clay_pit").site.uses(SiteRule::Form::Reachable));
        QVERIFY(std::get<SeedCheck>(findById(project_.checks(), "deposits_dry")->test).onEveryBiome());
    }

    void mapsAreTheSame_data() {
        QTest::addColumn<QString>("hash");
        const QList<QByteArray> lines =
            contentsOf(SOURCE_DIR "/tests/data/format-2.hashes").trimmed().split('\n');
        QVERIFY(lines.size() > 1);
        for (const QByteArray& line : lines) {
            const qsizetype last = line.lastIndexOf(' ');
            QTest::newRow(line.left(last)) << QString(line.mid(last + 1));
        }
    }

    /// A row is named "layout ID" or "village SEED BIOME".
    void mapsAreTheSame() {
        QFETCH(QString, hash);
        const QStringList words = QString(QTest::currentDataTag()).split(' ');
        if (words[0] == "layout") {
            QCOMPARE(
                hashOf(layoutMap(project_, *findById(project_.village().layouts, words[1].toStdString()))),
                hash);
            return;
        }
        const Map map = villageMap(project_, words[2].toStdString(), words[1].toULongLong());
        QCOMPARE(hashOf(map), hash);
        QVERIFY(map.terrain().cells ==
                ReferenceVillage(project_.village(), biomeOf(project_, map.variant), map.seed).cells);
    }
};

LW_TEST(Format2Test)

} // namespace lw::test

#include "format_2_test.moc"
