#include "core/balance/notes/english.h"
#include "core/balance/notes/renames.h"
#include "core/io/results/notes_writer.h"
#include "core/project/step_presets.h"
#include "core/project/templates.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <nlohmann/json.hpp>

namespace lw::test {

class NotesTest : public QObject {
    Q_OBJECT

    static QStringList linesOf(const Project& before, const Project& after,
                               const economy::Conditions& conditions = {}) {
        QStringList lines;
        for (const PatchNoteGroup& group : patchNotes(before, after, conditions).allGroups()) {
            for (const PatchNote& note : group.notes) {
                lines.push_back(QString::fromStdString(note.line()));
            }
        }
        return lines;
    }

    static QStringList linesAfter(const Result<Edits>& edits, const Project& project = Project::defaults()) {
        return linesOf(project, project.with(edits.value()).value());
    }

    static Result<Edits> removalOf(const Project& project, EntryKind kind, const std::string& id) {
        return removeEntry(project, kind, id).map([](const Removal& removal) { return removal.edits; });
    }

private slots:
    // A building makes its amount in its cycle and 3 s of hauling, times the biome's multiplier.
    void oneValueIsOneLine_data() {
        QTest::addColumn<QString>("edit");
        QTest::addColumn<QString>("line");
        // 3 × 3600 / 143 = 75.52, times 1.9 and 2.09.
        QTest::newRow("more") << "village.biomes.mountains.productivity.iron=2.09"
                              << "Mountains: iron mines make 10% more (143.5 to 157.8 an hour)";
        // 3 × 3600 / 153 = 70.59, times 2 and 1.7.
        QTest::newRow("less") << "village.biomes.fenland.productivity.pitch=1.7"
                              << "Fenland: pitch rigs make 15% less (141.2 to 120.0 an hour)";
        QTest::newRow("nothing") << "village.biomes.fenland.productivity.pitch=0"
                                 << "Fenland: pitch rigs no longer make pitch (was 141.2 an hour)";
        QTest::newRow("no site") << "village.biomes.plains.productivity.pitch=0.9"
                                 << "Plains: pitch rigs would make 50% more, but can't be built there";
        // 4 × 3600 / 133 and / 113.
        QTest::newRow("cycle") << "village.buildings.quarry.cycle_seconds=110"
                               << "Quarry: cycle time down from 130 s to 110 s (108.3 to 127.4 an hour)";
        QTest::newRow("cost") << "village.buildings.iron_mine.build_cost.wood=65"
                              << "Iron Mine: build cost in wood up from 50 to 65";
        // 48² × 0.005 and × 0.012, over 4 × 2² tiles a deposit: 0.72 and 1.73.
        QTest::newRow("deposits") << "village.biomes.plains.terrain.iron=0.012"
                                  << "Plains: more iron (from 1 to 2 deposits a map)";
        QTest::newRow("first deposit")
            << "village.biomes.highlands.terrain.pitch=0.01"
            << "Highlands: maps now have pitch (1 deposit), so pitch rigs can now be built";
        // The starting outcrop is stone too, but nothing else lays pitch.
        QTest::newRow("one of two steps") << "village.biomes.plains.steps.stone.enabled=false"
                                          << "Plains: less stone";
        QTest::newRow("the only step") << "village.biomes.fenland.steps.pitch.enabled=false"
                                       << "Fenland: maps no longer have pitch";
        QTest::newRow("realm") << "realm.planning.loss=0.15"
                               << "The loss on goods moved between villages up from 10% to 15%";
        QTest::newRow("world") << "classic.terrains.desert.move=2"
                               << "Desert: move cost up from 1 to 2";
    }

    void oneValueIsOneLine() {
        QFETCH(QString, edit);
        QFETCH(QString, line);
        QCOMPARE(linesOf(Project::defaults(), projectWith({edit.toStdString()})), QStringList{line});
    }

    void aSeaIsWaterWhenThePondHasGone() {
        const Project coast =
            Project::defaults().with(addStep(Project::defaults(), {"shore", "plains"})->edits).value();
        const JsonPath pond("village.biomes.plains.steps.water.enabled");
        QCOMPARE(linesAfter(Edits{Edit::setFlag(pond, false)}, coast),
                 QStringList{"Plains: maps no longer have a pond"});
    }

    void ratesFollowTheConditions() {
        // 3 × 60 / 155 a minute, times 1.9 and 3.8.
        const economy::Conditions conditions{.haul = 10, .period = economy::Period::Minute};
        QCOMPARE(linesOf(Project::defaults(), projectWith({"village.biomes.mountains.productivity.iron=3.8"}),
                         conditions),
                 QStringList{"Mountains: iron mines make 100% more (2.21 to 4.41 a minute)"});
    }

    void aScaledRowIsOneLine() {
        const Project& project = Project::defaults();
        Edits edits;
        for (const village::Biome& biome : project.village().biomes) {
            const JsonPath path = biomePath(biome) / "productivity" / "iron";
            edits.push_back(Edit::setNumber(path, *project.numberAt(path) * 1.2));
        }
        QCOMPARE(linesAfter(edits), QStringList{"All biomes: iron mines make 20% more"});
    }

    void aRenameOrRemovalTakesWhatFollowsAlong() {
        const Project& project = Project::defaults();
        QCOMPARE(linesAfter(renameEntry(project, EntryKind::Good, "iron", {"ore", "Ore"})),
                 QStringList{"Iron: now called Ore"});
        QCOMPARE(linesAfter(removalOf(project, EntryKind::Good, "iron")),
                 QStringList{"Iron: good removed, along with iron mines; swordsmiths no longer need it"});
        QCOMPARE(linesAfter(addEntry(project, EntryKind::Biome, {"steppe", "Steppe"})),
                 QStringList{"Steppe: new biome"});
    }

    void whatIsRenamedIsStillCompared() {
        const Project raised = projectWith({"village.biomes.mountains.productivity.iron=2.09"});
        const Project renamed =
            raised.with(renameEntry(raised, EntryKind::Biome, "mountains", {"peaks", "Peaks"}).value())
                .value();
        QCOMPARE(linesOf(Project::defaults(), renamed),
                 QStringList({"Mountains: now called Peaks",
                              "Peaks: iron mines make 10% more (143.5 to 157.8 an hour)"}));
    }

    void everyKindOfEntryComesAndGoesInOneLine() {
        const Project& project = frontierProject();
        for (const EntryKind kind : notes::everyEntryKind()) {
            const std::vector<std::string> ids = entryIds(project, kind);
            const std::string& id = ids[ids.size() * 3 / 5];
            for (const Result<Edits>& edits :
                 {duplicateEntry(project, kind, id, {"other", "Other"}),
                  renameEntry(project, kind, id, {"other", "Other"}), removalOf(project, kind, id)}) {
                const QStringList lines = linesAfter(edits, project);
                QVERIFY2(lines.size() == 1, qPrintable(id.c_str() + lines.join('\n')));
            }
        }
    }

    void anotherGameHasItsOwnWords() {
        Project game = blankProject();
        for (const auto& [kind, name] : {std::pair{EntryKind::Biome, EntryName{"luna", "Luna"}},
                                         {EntryKind::Good, {"oxygen", "Oxygen"}},
                                         {EntryKind::Building, {"refinery", "Ice Refinery"}}}) {
            game = game.with(addEntry(game, kind, name).value()).value();
        }
        game = game.with({Edit::setNumber(JsonPath("village.buildings.refinery.amount"), 5),
                          Edit::setNumber(JsonPath("village.buildings.refinery.cycle_seconds"), 60)})
                   .value();
        const Project after =
            game.with({Edit::setNumber(JsonPath("village.biomes.luna.productivity.oxygen"), 0.75)}).value();
        QCOMPARE(linesOf(game, after, {.haul = 0}),
                 QStringList{"Luna: ice refineries make 25% less (300.0 to 225.0 an hour)"});
    }

    void noLineShowsAPath() {
        for (const Project* other : {&frontierProject(), &blankProject()}) {
            const QStringList lines =
                linesOf(Project::defaults(), *other) + linesOf(*other, Project::defaults());
            QVERIFY(lines.size() > 20);
            QCOMPARE(lines.filter(QRegularExpression("[a-z][._][a-z]|[{\"]")), QStringList());
        }
    }

    void playersAreNotToldWhatTheyCannotSee() {
        const PatchNotes told =
            patchNotes(Project::defaults(),
                       projectWith({"village.goods.salt.color=#aabbcc", "checks.plains_iron.share=0.5"}));
        QCOMPARE(told.designersTally, "1 check and 1 colour");
        QCOMPARE(io::notesAsMarkup(told, io::Markup::Markdown, io::Readers::Players),
                 "No changes that players can see.\n");
        QCOMPARE(io::notesAsText(patchNotes(Project::defaults(), Project::defaults()), io::Readers::Players),
                 "No changes.\n");
    }

    void namesStayText() {
        const PatchNotes told =
            patchNotes(Project::defaults(), projectWith({"village.goods.salt.name=*[[a]]* <i>{{b}}"}));
        const auto written = [&](io::Markup markup) {
            return io::notesAsMarkup(told, markup, io::Readers::Players);
        };
        QCOMPARE(written(io::Markup::Markdown),
                 "### Renamed\n\n- **Salt:** now called \\*\\[\\[a\\]\\]\\* &lt;i&gt;\\{\\{b\\}\\}\n");
        QCOMPARE(written(io::Markup::Wikitext),
                 "=== Renamed ===\n* '''Salt:''' now called *&#91;&#91;a&#93;&#93;* "
                 "&lt;i&gt;&#123;&#123;b&#125;&#125;\n");
        LW_VERIFY_CONTAINS(written(io::Markup::Html).c_str(), "now called *[[a]]* &lt;i&gt;{{b}}</li>");
    }

    void namesGetEnglishPlurals() {
        for (const auto& [name, plural] : {std::pair{"Dairy", "dairies"},
                                           {"Salt Works", "salt works"},
                                           {"Fisherman", "fishermen"},
                                           {"Hall of Heroes", "Halls of Heroes"},
                                           {"Roman Bath", "Roman Baths"},
                                           {"Mine Mk II", "Mine Mk II buildings"},
                                           {"Шахта", "Шахта buildings"}}) {
            QCOMPARE(notes::pluralOf(name, "building"), plural);
        }
    }
};

LW_TEST(NotesTest)

} // namespace lw::test

#include "notes_test.moc"
