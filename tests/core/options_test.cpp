#include "core/base/ids.h"
#include "core/project/entry_lists.h"
#include "core/project/options.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <nlohmann/json.hpp>

using namespace lw;
using namespace lw::test;

class OptionsTest : public QObject {
    Q_OBJECT

    const std::string iron_ = "village.biomes.mountains.productivity.iron";
    const std::string stone_ = "village.biomes.plains.productivity.stone";

    static Project keeping(const Project& changed, const Project& main = Project::defaults()) {
        return saveOption(main, newOption(main, nextOptionName(main)).value(), changed).value();
    }

    static Project edited(const Project& project, const Result<Edits>& edits) {
        return project.with(edits.value()).value();
    }

private slots:
    void anOptionHoldsOnlyWhatDiffers() {
        const Project whole = keeping(projectWith({iron_ + "=2.5"}));
        QCOMPARE(
            formatJsonLine(*whole.find(JsonPath("options"))),
            formatJsonLine(Json::parse(
                R"({"a": {"name": "A", "changes": {"village": {"biomes": {"mountains": {"productivity": {"iron": 2.5}}}}}}})")));
        QCOMPARE(whole.numberAt(JsonPath("format")), 2);
        QVERIFY(*removeOption(whole, "a") == Project::defaults());
    }

    void everyKindOfChangeComesBackFromTheFile() {
        const Project& main = Project::defaults();
        std::vector<std::string> backwards = idsOf(main.village().goods);
        std::ranges::reverse(backwards);
        for (const Project& changed :
             {main, projectWith({"village.goods.iron.worth=7", "village.buildings.iron_mine.site=null"}),
              projectWith({iron_ + R"(={"assumed": 3})"}),
              projectWith({"village.biomes.plains.steps.iron.radius=3"}),
              addEntries(main, EntryKind::Biome, {"Tundra"})->project,
              removeEntries(main, EntryKind::Good, {"iron", "apples"})->project,
              edited(main, renameEntry(main, EntryKind::Biome, "plains", {"steppe", "Steppe"})),
              edited(main, reorderEntries(main, EntryKind::Good, backwards))}) {
            const auto back = withOption(*Project::parse(keeping(changed).text()), "a");
            QVERIFY2(back, back ? "" : describe(back.error()).c_str());
            QCOMPARE(formatJson(back->json()), formatJson(changed.json()));
        }
    }

    void optionsFollowTheMainProject() {
        Project whole = keeping(projectWith({iron_ + "=2.5", stone_ + "=3"}));
        whole = edited(whole, Edits{*Edit::parse("village.goods.wood.worth=9"), *Edit::parse(iron_ + "=1")});
        whole = edited(whole, renameEntry(whole, EntryKind::Good, "iron", {"ore", "Ore"}));
        whole = removeEntries(whole, EntryKind::Biome, {"plains"})->project;
        const Project option = withOption(whole, "a").value();
        QCOMPARE(option.numberAt(JsonPath("village.goods.wood.worth")), 9);
        QCOMPARE(option.numberAt(JsonPath("village.biomes.mountains.productivity.ore")), 2.5);
        QVERIFY(option.find(JsonPath("village.biomes.plains")) == nullptr);
    }

    void adoptingOneKeepsTheOthers() {
        const Project whole = keeping(projectWith({stone_ + "=3"}), keeping(projectWith({iron_ + "=2.5"})));
        const Project adopted = adoptOption(whole, "a").value();
        QCOMPARE(optionsOf(adopted), (std::vector<Option>{{"b", "B"}}));
        QVERIFY(withoutOptions(adopted) == projectWith({iron_ + "=2.5"}));
        QVERIFY(*withOption(adopted, "b") == projectWith({iron_ + "=2.5", stone_ + "=3"}));
    }

    void oneThatNoLongerFitsSaysWhyWhenItIsUsed() {
        const Project whole = projectWith(
            {R"(options={"old": {"name": "Old", "changes": {"village": {"goods": {"wood": {"worth": -1}}}}}})"});
        LW_VERIFY_CONTAINS(describe(withOption(whole, "old").error()).c_str(), "option Old doesn't fit");
        LW_VERIFY_CONTAINS(describe(withOption(whole, "odl").error()).c_str(), "old");
        QVERIFY(!newOption(whole, "OLD"));
        QVERIFY(!newOption(whole, "Main"));
        LW_VERIFY_CONTAINS(problemsWith({R"(options={"a": {"name": "A", "changes": 5}})"}),
                           "options.a.changes");
        LW_VERIFY_CONTAINS(problemsWith({R"(options={"a": {"name": "A", "removes": [1]}})"}),
                           "options.a.removes.0");
    }
};

LW_TEST(OptionsTest)
#include "options_test.moc"
