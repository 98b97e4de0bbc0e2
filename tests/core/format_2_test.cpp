#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/project/added_sections.h"
#include "core/project/checks.h"
#include "core/project/layouts.h"
#include "core/project/options.h"
#include "core/project/worlds.h"
#include "tests/core/map_hash.h"
#include "tests/core/reference_village.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

/// Two projects must open whole for ever, and their seeds must give the same maps: one with terrains and
/// steps of its own, and one that adds everything else of format 2. Never change their files to make this
/// pass.
class Format2Test : public QObject {
    Q_OBJECT

    const QByteArray text_ = contentsOf(SOURCE_DIR "/tests/data/format-2.landwright");
    const Project project_ = Project::parse(text_.toStdString()).value();
    const QByteArray everythingText_ = contentsOf(SOURCE_DIR "/tests/data/format-2-everything.landwright");
    const Project everything_ = Project::parse(everythingText_.toStdString()).value();

    static void addHashRows(const QString& file) {
        QTest::addColumn<QString>("hash");
        const QList<QByteArray> lines = contentsOf(SOURCE_DIR "/tests/data/" + file).trimmed().split('\n');
        QVERIFY(lines.size() > 1);
        for (const QByteArray& line : lines) {
            const qsizetype last = line.lastIndexOf(' ');
            QTest::newRow(line.left(last)) << QString(line.mid(last + 1));
        }
    }

private slots:
    void savingChangesNothing() {
        QCOMPARE(QByteArray::fromStdString(project_.text()), text_);
        QCOMPARE(QByteArray::fromStdString(everything_.text()), everythingText_);
    }

    void everySectionIsUsedAndKnown() {
        for (const AddedSection& added : addedSections()) {
            QVERIFY2(everything_.sections().section(added.key) != nullptr, std::string(added.key).c_str());
        }
        QVERIFY(everything_.doubtfulKeys().empty());
        QCOMPARE(buildingOf(everything_, "iron_mine").outputs.size(), 2U);
        QVERIFY(buildingOf(everything_, "cottage").outputs.empty());
    }

    void everyKindOfMapIsTheSame_data() { addHashRows("format-2-everything.hashes"); }

    /// A row is named "KIND SEED", "KIND world ID" or "village SEED OPTION".
    void everyKindOfMapIsTheSame() {
        QFETCH(QString, hash);
        const std::vector<std::string> words = split(QTest::currentDataTag(), ' ');
        const auto kind = everything_.kind(words[0]).value();
        if (words[1] == "world") {
            const auto file = asMapFile(findWorld(everything_, words[0], words[2]).value());
            QCOMPARE(hashOf(kind->generatorFor({.file = file})->generate(file->seed, StageIndex::Last)),
                     hash);
        } else if (words.size() == 3) {
            const Project option = withOption(everything_, words[2]).value();
            QCOMPARE(hashOf(villageMap(option, "mountains", std::stoull(words[1]))), hash);
        } else {
            QCOMPARE(hashOf(kind->generator(0)->generate(std::stoull(words[1]), StageIndex::Last)), hash);
        }
    }

    void whatItsAuthorAddedIsUnderstood() {
        QCOMPARE(stepOf(project_, "highlands", "cliffs").stream, "scarp");
        QCOMPARE(stepOf(project_, "highlands", "cliffs").whole(village::Setting::Depth), 5);
        QVERIFY(project_.village().layouts.front().walk == (WalkRules{true, true}));
        QVERIFY(buildingOf(project_, "clay_pit").site.uses(SiteRule::Form::Reachable));
        QVERIFY(std::get<SeedCheck>(findById(project_.checks(), "deposits_dry")->test).onEveryBiome());
    }

    void mapsAreTheSame_data() { addHashRows("format-2.hashes"); }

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
