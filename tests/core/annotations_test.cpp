#include "core/balance/diff.h"
#include "core/balance/merge.h"
#include "core/kinds/village/layout/layout_map.h"
#include "core/project/annotated_maps.h"
#include "core/project/bookmark_changes.h"
#include "core/project/layouts.h"
#include "core/project/worlds.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <nlohmann/json.hpp>

namespace lw::test {

class AnnotationsTest : public QObject {
    Q_OBJECT

    using Type = Annotation::Type;
    using Annotations = std::vector<Annotation>;

    static constexpr GridSize gridSize{48, 48};
    const AnnotatedMap generated_{{"village", "fenland"}, 7};
    const AnnotatedMap built_{{"village", "plains"}, 9, "layout_1"};
    const Annotation label_{Type::Label, {24, 20}, {24, 20}, "Hall"};
    const Annotation arrow_{Type::Arrow, {5, 6}, {9, 12}, "", Annotation::Ink::Red};
    const Annotation area_{Type::Area, {40, 3}, {30, 8}, "Fields", Annotation::Ink::Yellow};

    static Project changed(const Project& project, const AnnotatedMap& map, std::size_t index,
                           const std::optional<Annotation>& annotation) {
        return project.with(editsToAnnotate(project, map, gridSize, index, annotation)).value();
    }

    static Project withLayout() {
        const Project& project = Project::defaults();
        return project.with(layoutEdits(project.village(), newLayout(project, "Start", 0, 9))).value();
    }

    /// Nothing if there is a conflict.
    static std::optional<Annotations> merged(const Divergence& sides, const AnnotatedMap& map) {
        const Merge merge = mergeProjects(sides);
        return merge.conflicts().empty() ? std::optional(annotationsOf(merge.project.value(), map, gridSize))
                                         : std::nullopt;
    }

private slots:
    void theFirstOneBookmarksItsMapAndAllSurviveSaving() {
        Project project = changed(Project::defaults(), generated_, 0, label_);
        project = changed(changed(project, generated_, 1, arrow_), generated_, 2, area_);
        project = Project::parse(project.text()).value();
        QCOMPARE(project.bookmarks().size(), 1U);
        QVERIFY(annotationsOf(project, generated_, gridSize) == (Annotations{label_, arrow_, area_}));
        QCOMPARE(project.find(JsonPath("bookmarks.0.annotations.1"))->dump(),
                 R"({"type":"arrow","color":"red","at":[-19,-18],"to":[-15,-12]})");
        QVERIFY(project.doubtfulKeys().empty());
        QVERIFY(annotationsOf(project, {generated_.source, 8}, gridSize).empty());

        project = project.with(editsToSave(project, {generated_.source, 7, "A note"})).value();
        project = project.with(editsToKeepChangedMap(project, 0)).value();
        QVERIFY(annotationsOf(changed(project, generated_, 1, std::nullopt), generated_, gridSize) ==
                (Annotations{label_, area_}));
    }

    void onlyAProjectThatHasOneIsOfFormat2() {
        const Project plain = withLayout();
        const Project annotated = changed(plain, built_, 0, label_);
        QCOMPARE(plain.numberAt(JsonPath("format")), 1);
        QCOMPARE(annotated.numberAt(JsonPath("format")), 2);
        QCOMPARE(valueChanges(plain, annotated).back().path.text(), "village.layouts.layout_1.annotations");
        QCOMPARE(changed(annotated, built_, 0, std::nullopt).text(), plain.text());

        const Project typed = projectWith({R"(bookmarks=[{"kind":"village","biome":"fenland","seed":"7"}])"});
        QCOMPARE(typed.numberAt(JsonPath("format")), 1);
        QCOMPARE(changed(typed, generated_, 0, label_).numberAt(JsonPath("format")), 2);
    }

    void aLayoutAndItsAnnotationsMoveWithTheCentre() {
        const Project project = changed(withLayout(), built_, 0, label_);
        const Tile hall = project.village().layouts[0].buildings[0].corner;
        for (const int side : {32, 49, 100}) {
            Project resized =
                project.with({Edit::setNumber(JsonPath("village.generator.size"), side)}).value();
            // Saving the layout writes its buildings anew.
            resized = resized.with(layoutEdits(resized.village(), resized.village().layouts[0])).value();
            const Map map = layoutMap(resized, resized.village().layouts[0]);
            const Tile shift{side / 2 - 24, side / 2 - 24};
            QCOMPARE(village::buildingsOn(map).front().tile, hall + shift);
            QVERIFY(std::ranges::all_of(village::buildingsOn(map), &std::string::empty, &Marker::problem));
            QVERIFY(annotationsOf(resized, built_, map.size) == Annotations{label_.moved(shift)});
        }
    }

    void aWorldKeepsThemThroughItsEdits() {
        const Project& blank = Project::defaults();
        const auto kind = blank.kind("classic").value();
        EditedWorld world = newWorld(blank, kind->generator(0)->generate(5, StageIndex::Last), nullptr);
        const AnnotatedMap map{{"classic", kind->variants().front().id}, 5, world.id};
        Project project = changed(blank.with(worldEdits(blank, world)).value(), map, 0, area_);
        world.name = "Renamed";
        project = project.with(worldEdits(project, world)).value();
        QVERIFY(annotationsOf(project, map, gridSize) == Annotations{area_});
        QVERIFY(project.bookmarks().empty());
    }

    void twoPeoplesWorkMerges() {
        const Project base = withLayout();
        for (const AnnotatedMap& map : {generated_, built_}) {
            const Project one = changed(base, map, 0, label_);
            QVERIFY(merged({base, one, changed(base, map, 0, arrow_)}, map) == (Annotations{label_, arrow_}));
            QVERIFY(merged({one, changed(one, map, 1, area_), changed(one, map, 1, arrow_)}, map) ==
                    (Annotations{label_, area_, arrow_}));
            QVERIFY(merged({one, changed(one, map, 0, std::nullopt), changed(one, map, 1, arrow_)}, map) ==
                    Annotations{arrow_});

            Annotation reworded = label_;
            reworded.text = "Keep";
            const Project moved = changed(one, map, 0, label_.moved({2, 0}));
            QVERIFY(merged({one, moved, changed(one, map, 0, reworded)}, map) ==
                    Annotations{reworded.moved({2, 0})});
            QVERIFY(!merged({one, moved, changed(one, map, 0, label_.moved({0, 3}))}, map));
            QVERIFY(!merged({one, moved, changed(one, map, 0, std::nullopt)}, map));
        }
    }

    void aBadOneIsRefusedWithItsPlace_data() {
        QTest::addColumn<QString>("items");
        QTest::addColumn<QString>("problem");
        const QString label = R"({"type":"label","at":[0,0],"text":"%1"})";
        QTest::newRow("type") << R"({"type":"ring","at":[0,0]})"
                              << "annotations.0.type";
        QTest::newRow("no words") << R"({"type":"label","at":[0,0]})"
                                  << "annotations.0.text: is missing";
        QTest::newRow("no head") << R"({"type":"arrow","at":[0,0]})"
                                 << "annotations.0.to: is missing";
        QTest::newRow("no length") << R"({"type":"arrow","at":[1,2],"to":[1,2]})"
                                   << "point nowhere";
        QTest::newRow("half") << R"({"type":"area","at":[0.5,0],"to":[1,1]})"
                              << "annotations.0.at.0";
        QTest::newRow("colour") << R"({"type":"area","at":[0,0],"to":[1,1],"color":"mauve"})"
                                << "purple";
        QTest::newRow("long") << label.arg(QString(maxAnnotationLetters + 1, 'x')) << "1 to 120 characters";
        QTest::newRow("many") << QStringList(101, label.arg("x")).join(',') << "has 101 items";
    }

    void aBadOneIsRefusedWithItsPlace() {
        QFETCH(QString, items);
        QFETCH(QString, problem);
        LW_VERIFY_CONTAINS(problemsWith({R"(bookmarks=[{"kind":"classic","seed":"7","annotations":[)" +
                                         items.toStdString() + "]}]"}),
                           problem);
    }
};

LW_TEST(AnnotationsTest)

} // namespace lw::test

#include "annotations_test.moc"
