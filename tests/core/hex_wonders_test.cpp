#include "core/base/ids.h"
#include "core/project/entries.h"
#include "tests/core/reference_wonders.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>
#include <fmt/format.h>

#include <set>

namespace lw::test {

class HexWondersTest : public QObject {
    Q_OBJECT

    static Project withGibraltar(const std::string& size, bool scripted, const std::string& type = "plates") {
        return projectWith(
            {"hex.generator.size=" + size, "hex.generator.type=" + type,
             std::string("hex.wonders.rock_of_gibraltar.variant=") + (scripted ? "scripted" : "described")});
    }

    /// The terrain and elevation that each tile should have once the wonder is there, where they change.
    static std::map<Tile, std::string> changesBy(const Marker& wonder, const PlainHexes& before) {
        const std::string& id = wonder.id;
        std::map<Tile, std::string> changes;
        std::vector<Tile> covered{wonder.tile};
        if (id == "great_barrier_reef") {
            covered.push_back(before.around(wonder.tile)[1]);
        }
        bool needsRock = id == "rock_of_gibraltar";
        const bool atSea = needsRock || id == "great_barrier_reef" || id == "krakatoa";
        for (const Tile own : atSea ? covered : std::vector<Tile>()) {
            for (const Tile tile : before.around(own)) {
                if (before.isWater(tile)) {
                    changes[tile] = "coast flat";
                } else if (std::exchange(needsRock, false)) {
                    changes[tile] = fmt::format("{} mountain", before.at("terrain", tile));
                }
            }
        }
        const std::map<std::string, std::string> centres{
            {"mt_fuji", "grass mountain"},          {"krakatoa", "grass mountain"},
            {"great_barrier_reef", "coast flat"},   {"rock_of_gibraltar", "grass flat"},
            {"el_dorado", "plains flat"},           {"fountain_of_youth", "plains flat"},
            {"king_solomons_mines", "plains flat"}, {"lake_victoria", "plains flat"}};
        for (const Tile own : covered) {
            changes[own] =
                centres.contains(id) ? centres.at(id) : fmt::format("{} mountain", before.at("terrain", own));
        }
        return changes;
    }

private slots:
    void everyPlacedWonderPassesThePlainCheckAndMakesItsChanges_data() {
        QTest::addColumn<int>("leastKinds");
        // Gibraltar counts once for each of its rules.
        QTest::newRow("plates") << 11;
        QTest::newRow("continents") << 17;
        QTest::newRow("pangaea") << 16;
        QTest::newRow("archipelago") << 10;
        QTest::newRow("mirrored") << 12;
    }

    void everyPlacedWonderPassesThePlainCheckAndMakesItsChanges() {
        QFETCH(int, leastKinds);
        const std::string type = QTest::currentDataTag();
        std::set<std::string> seen;
        for (const std::string& size : hexSizeIds) {
            const std::array projects{withGibraltar(size, false, type), withGibraltar(size, true, type)};
            for (Seed seed = 1;
                 seed <= (size == "large" || size == "huge" ? 30U : 80U) / (type == "plates" ? 1 : 3);
                 ++seed) {
                const bool scripted = seed % 2 == 1;
                const PlainHexes before(hexMap(projects[seed % 2], seed, "normalise"));
                const PlainHexes after(hexMap(projects[seed % 2], seed, "wonders"));
                ReferenceWonders reference(before, scripted);
                std::map<Tile, std::string> changes;
                // The east of a mirrored world is held to be the west's reflection elsewhere.
                const auto isCopy = [&](Tile tile) {
                    return type == "mirrored" && 2 * tile.x >= before.map().size.width;
                };
                for (const Marker& wonder : after.markers("wonder")) {
                    if (isCopy(wonder.tile)) {
                        continue;
                    }
                    const std::string where = fmt::format("{} on {} seed {}", wonder.id, size, seed);
                    QVERIFY2(reference.allows(wonder.id, wonder.tile), where.c_str());
                    QVERIFY2(after.at("wonder", wonder.tile) == wonder.id &&
                                 after.at("feature", wonder.tile).empty(),
                             where.c_str());
                    QVERIFY2(wonder.id != "great_barrier_reef" ||
                                 after.at("wonder", after.around(wonder.tile)[1]) == wonder.id,
                             where.c_str());
                    changes.merge(changesBy(wonder, before));
                    seen.insert(wonder.id +
                                (wonder.id == "rock_of_gibraltar" && scripted ? " scripted" : ""));
                }
                for (const auto& [tile, expected] : changes) {
                    QCOMPARE(fmt::format("{} {}", after.at("terrain", tile), after.at("elevation", tile)),
                             expected);
                }
                for (const Tile tile : changedTiles(before.map(), after.map())) {
                    QVERIFY(changes.contains(tile) || isCopy(tile));
                }
            }
        }
        QVERIFY2(std::ssize(seen) >= leastKinds, qPrintable(QString::number(seen.size())));
        QCOMPARE(seen.contains("lake_victoria"), type != "plates");
    }

    void theLitTilesAreExactlyThoseThatThePlainCheckAllows() {
        for (const auto& [size, seed, scripted] :
             {std::tuple{"duel", 1, false}, {"duel", 2, true}, {"tiny", 3, true}, {"standard", 4, false}}) {
            const Project project = withGibraltar(size, scripted);
            const auto kind = project.kind("hex").value();
            const auto generator = kind->generator(0);
            const PlainHexes before(hexMap(project, seed, "normalise"));
            ReferenceWonders reference(before, scripted);
            for (std::size_t index = 0; index < kind->placeables().size(); ++index) {
                const std::string id = kind->placeables()[index].id;
                std::vector<Tile> expected;
                forEachTile(before.map().size, [&](Tile tile) {
                    if (reference.allows(id, tile)) {
                        expected.push_back(tile);
                    }
                });
                const Eligibility found = generator->eligibility(seed, StageIndex::Last, index);
                QVERIFY2(found.tiles == expected, id.c_str());
                int left = before.map().size.area();
                for (int step = 0; step < std::ssize(found.funnel); ++step) {
                    left -= found.funnel[step].removed;
                    QCOMPARE(found.funnel[step].left, left);
                    QCOMPARE(std::ranges::count(found.refusedBy, step), found.funnel[step].removed);
                }
                QCOMPARE(left, std::ssize(expected));
            }
        }
    }

    void aTileNamesTheClauseThatTheFunnelRemovesItBy() {
        const auto kind = hexProject({"size=tiny"}).kind("hex").value();
        const auto generator = kind->generator(0);
        const std::size_t mesa = indexOfId(kind->placeables(), "grand_mesa", "wonder").value();
        const Eligibility found = generator->eligibility(5, StageIndex::Last, mesa);
        const std::set<int> steps(found.refusedBy.begin(), found.refusedBy.end());
        QVERIFY(steps.size() >= 8 && steps.contains(Layer::none));
        for (const int step : steps) {
            const int tile =
                static_cast<int>(std::ranges::find(found.refusedBy, step) - found.refusedBy.begin());
            const auto refusal = generator->whyNot(5, StageIndex::Last, mesa, {tile % 56, tile / 56});
            QVERIFY(step == Layer::none
                        ? !refusal
                        : refusal->starts_with("needs " + found.funnel[step].clause + "; here there"));
        }
    }

    void wondersAreDrawnByWeight() {
        // With one wonder a map, and these two possible on every map, the draw alone decides.
        std::vector<std::string> settings{"hex.generator.size=tiny", "hex.generator.wonders=1"};
        for (const Placeable& wonder : Project::defaults().kind("hex").value()->placeables()) {
            settings.push_back(fmt::format("hex.wonders.{}.weight={}", wonder.id,
                                           wonder.id == "krakatoa"             ? 3
                                           : wonder.id == "great_barrier_reef" ? 1
                                                                               : 0));
        }
        const Project project = projectWith(settings);
        std::map<std::string, int> counts;
        for (Seed seed = 1; seed <= 200; ++seed) {
            ++counts[PlainHexes(hexMap(project, seed, "wonders")).markers("wonder").at(0).id];
        }
        // Three standard deviations of the binomial either side of 150.
        QVERIFY(counts.size() == 2 && std::abs(counts["krakatoa"] - 150) <= 18);
    }

    void anAddedWonderIsPlacedByItsOwnRule() {
        Project project = hexProject({"wonders=11", "wonder_spacing_divisor=20"});
        project =
            project.with(addEntry(project, entriesCalled("wonder"), {"sunken_city", "Sunken City"}).value())
                .value();
        const JsonPath rule = findById(project.kind("hex").value()->placeables(), "sunken_city")->rulePath;
        project =
            project
                .with({Edit::parse(rule.text() + R"(={"count": ["ocean"], "within": 2, "at_least": 19})")
                           .value()})
                .value();
        project =
            project
                .with(renameEntry(project, entriesCalled("wonder"), "sunken_city", {"atlantis", "Atlantis"})
                          .value())
                .value();
        const PlainHexes world(hexMap(project, 1, "wonders"));
        const std::vector<Marker> wonders = world.markers("wonder");
        const Marker* added = findById(wonders, "atlantis");
        QVERIFY(added != nullptr && added->label == "Atlantis");
        const PlainHexes before(hexMap(project, 1, "normalise"));
        forEachTile(world.map().size, [&](Tile tile) {
            QVERIFY(world.distance(tile, added->tile) > 2 || before.at("terrain", tile) == "ocean");
        });
        QCOMPARE(hexMetric(project, world.map(), "wonder.atlantis"), 1);
        project =
            project.with(removeEntry(project, entriesCalled("wonder"), "atlantis").value().edits).value();
        QVERIFY(project == hexProject({"wonders=11", "wonder_spacing_divisor=20"}));
    }

    void aWonderThatCannotBePlacedSaysWhy() {
        const Project project =
            projectWith({"hex.generator.wonders=10", "hex.generator.wonder_spacing_divisor=1",
                         "hex.wonders.el_dorado.weight=0", R"(hex.wonders.krakatoa.site={"any": []})"});
        const QString warning = QString::fromStdString(hexMap(project, 1).warnings.at(0));
        LW_VERIFY_CONTAINS(warning, " of 10 wonders found a place. No tile is eligible for ");
        LW_VERIFY_CONTAINS(warning.section("No eligible", 0, 0), "Krakatoa");
        LW_VERIFY_CONTAINS(warning, "No eligible tile is 53 from the other wonders for ");
        LW_VERIFY_CONTAINS(warning, "The weight is 0 for El Dorado.");
    }

    void withoutRulesAWonderStillKeepsOffTheStarts() {
        const Project project =
            projectWith({"hex.generator.size=duel", "hex.generator.start_to_wonder=0", "hex.wonder_site=null",
                         "hex.generator.wonders=10",
                         R"(hex.wonders.el_dorado.site={"count": ["near_start"], "at_least": 1})"});
        QCOMPARE(hexMetric(project, hexMap(project, 1), "wonder.el_dorado"), 0);
    }
};

LW_TEST(HexWondersTest)

} // namespace lw::test

#include "hex_wonders_test.moc"
