#include "core/base/ids.h"
#include "core/project/entries.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>
#include <nlohmann/json.hpp>

#include <random>

namespace lw::test {

class SectionsTest : public QObject {
    Q_OBJECT

    static std::size_t bytesIn(const SectionsChange& change) {
        std::size_t bytes = 0;
        for (const SectionsChange::Part& part : change.parts) {
            bytes += part.section.json ? part.section.json->dump().size() : 0;
            for (const JsonSplice& splice : part.splices) {
                bytes += splice.members->dump().size();
            }
        }
        return bytes;
    }

    /// From few keys and values, so that two of them have much in common.
    static Json randomJson(std::mt19937& random, int depth) {
        const auto form = depth == 3 ? 0 : depth == 0 ? 2 : random() % 4;
        if (form >= 2) {
            return random() % 2;
        }
        Json json = form == 0 ? Json::object() : Json::array();
        for (auto count = random() % 4; count > 0; --count) {
            (form == 0 ? json[std::string(1, "ab.c"[random() % 4])] : json.emplace_back()) =
                randomJson(random, depth - 1);
        }
        return json;
    }

private slots:
    void anEditSharesWhatItLeavesAlone() {
        const Project& before = Project::defaults();
        const Project after = projectWith({"classic.terrains.forest.food=2"});
        for (const char* key : {"village", "hex", "realm", "checks"}) {
            QCOMPARE(after.sections().section(key), before.sections().section(key));
        }
        QCOMPARE(&after.village(), &before.village());
        QCOMPARE(*after.kind("hex"), *before.kind("hex"));
        QVERIFY(*after.kind("classic") != *before.kind("classic"));
        QCOMPARE(after.numberAt(JsonPath("classic.terrains.forest.food")), 2);
        QCOMPARE(before.numberAt(JsonPath("classic.terrains.forest.food")), 1);
    }

    void whatDependsOnAnEditedSectionFollowsIt() {
        const Project renamed = projectWith({"village.biomes.plains.short_name=Prairie"});
        const Map world = renamed.kind("hex").value()->generator(0)->generate(1, StageIndex::Last);
        const auto plains = std::ranges::find(world.markers, "plains", &Marker::biome);
        QVERIFY(plains != world.markers.end());
        LW_VERIFY_CONTAINS(plains->label.c_str(), "Prairie");

        const Project marked = projectWith(
            {R"(bookmarks=[{"kind": "village", "biome": "spare", "seed": "1"}])",
             "village.biomes.spare=" + Project::defaults().find(JsonPath("village.biomes.plains"))->dump()});
        const auto removed = marked.with({Edit::remove(JsonPath("village.biomes.spare"))});
        QVERIFY(!removed);
        QCOMPARE(removed.error().front().place, "bookmarks.0.biome");
    }

    void warningsOutlastAnEditElsewhere() {
        Json json = Project::defaults().json();
        json["hex"]["wonder"] = 1;
        json["vilage"] = json["village"];
        json.erase("village");
        const Project edited = Project::parse(json.dump())
                                   ->with({Edit::setNumber(JsonPath("classic.terrains.forest.food"), 2)})
                                   .value();
        QCOMPARE(edited.doubtfulKeys().size(), 2);
        QCOMPARE(edited.doubtfulKeys()[0].place, "hex.wonder");
        LW_VERIFY_CONTAINS(edited.doubtfulKeys()[1].message.c_str(), R"(did you mean "village")");
    }

    void aChangeLeadsToTheOtherExactly() {
        // NOLINTNEXTLINE(cert-msc32-c,cert-msc51-cpp): the same cases on every run.
        std::mt19937 random(1);
        for (int round = 0; round < 3000; ++round) {
            const Sections from(randomJson(random, 3));
            const Json to = randomJson(random, 3);
            QCOMPARE(from.after(from.changeTo(Sections(to))).joined(Sections::Implied::Include).dump(),
                     to.dump());
        }
    }

    void aChangeHoldsOnlyWhatDiffers() {
        const Project& before = Project::defaults();
        const Project cell = projectWith({"village.biomes.fenland.productivity.iron=0.7"});
        QCOMPARE(bytesIn(cell.sections().changeTo(before.sections())), std::string(R"({"iron":0.6})").size());

        const Project fewer = before.with(removeEntry(before, EntryKind::Biome, "highlands")->edits).value();
        const SectionsChange back = fewer.sections().changeTo(before.sections());
        QCOMPARE(fewer.after(back).text(), before.text());
        QVERIFY(bytesIn(back) < before.json().dump().size() / 20);
    }

    void aSectionThatIsLeftOutIsTheDefault() {
        const Project bare = Project::parse(R"({"format": 1})").value();
        for (const char* key : {"village", "classic", "hex", "realm"}) {
            QVERIFY2(*bare.find(JsonPath(key)) == *Project::defaults().find(JsonPath(key)), key);
        }
        QCOMPARE(bare.text(), "{\n  \"format\": 2\n}\n");

        const Project edited =
            bare.with({Edit::setNumber(JsonPath("classic.terrains.forest.food"), 2)}).value();
        const Json saved = Json::parse(edited.text());
        QCOMPARE(saved.size(), 2);
        QCOMPARE(saved["classic"]["terrains"]["forest"]["food"].get<int>(), 2);
        QCOMPARE(edited.after(edited.sections().changeTo(bare.sections())).text(), bare.text());
    }

    void whatIsSavedOpensAsTheSameProject() {
        const Project marked =
            Project::parse(R"({"format": 1})")
                ->with({Edit::parse(R"(bookmarks=[{"kind": "hex", "seed": "1"}])").value()})
                .value();
        QVERIFY(Project::parse(marked.text()) == marked);
    }

    void whatTheFirstReleaseRefusesIsFormat2() {
        QCOMPARE(projectWith({"checks.plains_iron.seeds=5..99"}).numberAt(JsonPath("format")), 1);
        for (const char* change : {"checks.plains_iron.seeds=5,17,90..99", "realm.sites.hex=null",
                                   "checks.mountains_mine.guard=village.terrains.meadow.slider > 0"}) {
            QVERIFY2(projectWith({change}).numberAt(JsonPath("format")) == 2, change);
        }
    }

    void theDefaultRealmFitsOtherBiomesAndGoods() {
        Project own = Project::defaults();
        own = own.with(removeEntry(own, EntryKind::Biome, "wildwood")->edits).value();
        own = own.with(removeEntry(own, EntryKind::Good, "bread")->edits).value();
        Json json = own.json();
        json.erase("realm");
        const Project read = Project::parse(json.dump()).value();
        QVERIFY(*read.find(JsonPath("realm")) == *own.find(JsonPath("realm")));
    }
};

LW_TEST(SectionsTest)

} // namespace lw::test

#include "sections_test.moc"
