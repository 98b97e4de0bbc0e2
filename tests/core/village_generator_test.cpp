#include "core/base/text.h"
#include "core/kinds/village/steps/step_runner.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class VillageGeneratorTest : public QObject {
    Q_OBJECT

    enum class Stage { Vegetation, Water, Deposits, Starters };

    static constexpr Seed seedCount = 1000;
    static constexpr GridSize grid{48, 48};
    static constexpr TileRect clearing{{16, 16}, {32, 32}};
    const Project& project_ = Project::defaults();

    /// Calls `visit(draft)` for each seed, until a check has failed.
    template <class Visit>
    static void forEachDraft(const Project& project, std::string_view biome, Stage last, Seed seeds,
                             Visit visit) {
        const village::StepRunner runner(project.village(), biomeOf(project, biome));
        village::Draft draft(project.village());
        for (Seed seed = 0; seed < seeds && !QTest::currentTestFailed(); ++seed) {
            runner.run(seed, draft, static_cast<StageIndex>(last));
            visit(draft);
        }
    }

    static int countIn(const BitPlane& plane, TileRect area) {
        BitPlane mask(plane.size());
        mask.setRect(area);
        int count = 0;
        for (std::size_t i = 0; i < mask.words().size(); ++i) {
            count += std::popcount(mask.words()[i] & plane.words()[i]);
        }
        return count;
    }

    static bool isSubset(const BitPlane& part, const BitPlane& whole) {
        return std::ranges::equal(part.words(), whole.words(), [](auto a, auto b) { return (a & ~b) == 0; });
    }

    static void checkRiver(const village::Draft& draft, int narrowest, int widest) {
        const BitPlane& water = draft.terrain[terrains::water];
        const int size = water.size().width;
        std::vector<int> previous;
        for (int along = 0; along < size; ++along) {
            std::vector<int> wet;
            for (int across = 0; across < size; ++across) {
                if (water.test(draft.strokes[2].river == village::RiverHeading::NorthToSouth
                                   ? Tile{across, along}
                                   : Tile{along, across})) {
                    wet.push_back(across);
                }
            }
            QVERIFY(std::ssize(wet) >= narrowest && std::ssize(wet) <= widest);
            QCOMPARE(wet.back() - wet.front() + 1, std::ssize(wet));
            QVERIFY(along == 0 || (wet.front() <= previous.back() && wet.back() >= previous.front()));
            previous = wet;
        }
    }

private slots:
    void everyMapKeepsItsGuarantees() {
        for (const village::Biome& biome : project_.village().biomes) {
            int mapsWithPitch = 0;
            forEachDraft(project_, biome.id, Stage::Starters, seedCount, [&](const village::Draft& draft) {
                QCOMPARE(countIn(draft.terrain[terrains::grass], clearing), 17 * 17);
                int tiles = 0;
                for (const BitPlane& plane : draft.terrain.values) {
                    tiles += plane.count();
                }
                QCOMPARE(tiles, grid.area());
                mapsWithPitch += draft.terrain[terrains::pitch].count() > 0 ? 1 : 0;
            });
            const bool hasPitch = biome.id == "riverlands" || biome.id == "fenland";
            QVERIFY(hasPitch ? mapsWithPitch > 980 : mapsWithPitch == 0);
        }
    }

    void groveAndOutcropStandFourteenTilesOut() {
        for (const village::Biome& biome : project_.village().biomes) {
            forEachDraft(project_, biome.id, Stage::Starters, seedCount, [](const village::Draft& draft) {
                const auto starters = std::span(draft.patches).last(3);
                QVERIFY(starters[0].type == village::PatchType::Grove &&
                        starters[1].type == village::PatchType::Grove);
                QVERIFY(starters[2].type == village::PatchType::Outcrop);
                for (const village::Patch& patch : starters) {
                    QCOMPARE(std::lround(std::hypot(patch.centre.x - 24, patch.centre.y - 24)), 14);
                    QVERIFY(draft.terrain[patch.terrain].test(patch.centre));
                }
                QVERIFY(!overlap(draft.strokes.back().coat, draft.strokes.back().secondCoat));
            });
        }
    }

    void riversCrossTheMapSixToEightWide() {
        for (const char* biome : {"riverlands", "fenland"}) {
            int southward = 0;
            forEachDraft(project_, biome, Stage::Water, seedCount, [&](const village::Draft& draft) {
                checkRiver(draft, 6, 8);
                southward += draft.strokes[2].river == village::RiverHeading::NorthToSouth ? 1 : 0;
            });
            QVERIFY(southward > 400 && southward < 600);
        }
    }

    void thinRiversStayJoinedOnWideMaps() {
        const Project project =
            projectWith({"village.generator.size=130", "village.generator.river_base=0.5",
                         "village.generator.river_slope=0", "village.generator.river_bend=4",
                         "village.generator.river_swing=20", "village.generator.clear_radius=1"});
        forEachDraft(project, "fenland", Stage::Water, 40,
                     [](const village::Draft& draft) { checkRiver(draft, 1, 12); });
    }

    void meanMeadowFollowsTheTerrainValues() {
        std::map<Millionths, double> meanByValue;
        for (const village::Biome& biome : project_.village().biomes) {
            forEachDraft(project_, biome.id, Stage::Vegetation, 2 * seedCount,
                         [&](const village::Draft& draft) {
                             meanByValue[biome.terrain[terrains::meadow]] +=
                                 draft.terrain[terrains::meadow].count() / (2.0 * seedCount);
                         });
        }
        double previous = 5;
        for (const auto& [value, mean] : meanByValue) {
            QVERIFY2(mean > previous, qPrintable(QString("%1 tiles at %2").arg(mean).arg(value.toDouble())));
            previous = mean;
        }
    }

    void edgeWoodsAreDenserThanInner() {
        for (const village::Biome& biome : project_.village().biomes) {
            const TileRect inner = TileRect::at({}, grid).grown(biome.id == "wildwood" ? -10 : -6);
            forEachDraft(project_, biome.id, Stage::Vegetation, seedCount, [&](const village::Draft& draft) {
                const int inside = countIn(draft.terrain[terrains::trees], inner);
                const int edge = draft.terrain[terrains::trees].count() - inside;
                QVERIFY(1.0 * edge / (grid.area() - inner.size().area()) >
                        1.0 * inside / (inner.size().area() - 17 * 17));
            });
        }
    }

    void steppingThroughEqualsAFullRun() {
        const village::StepRunner runner(project_.village(), biomeOf(project_, "fenland"));
        village::Draft stepped(project_.village());
        village::Draft direct(project_.village());
        for (Seed seed = 0; seed < 200; ++seed) {
            runner.begin(seed, stepped);
            std::size_t step = 0;
            for (const int stage : {0, 1, 2, 3}) {
                for (; step < runner.steps().size() && runner.runs(step, StageIndex{stage}); ++step) {
                    runner.paint(step, stepped);
                    runner.finish(step, stepped);
                }
                runner.layCoats(stepped);
                runner.run(seed, direct, StageIndex{stage});
                QVERIFY(stepped.terrain == direct.terrain);
                QCOMPARE(direct.terrain[terrains::water].count() > 0, stage > 0);
            }
        }
    }

    void raisingAValueNeverRemovesItsTiles() {
        for (const std::size_t step : {0, 1, 4}) {
            village::Biome biome = biomeOf(project_, "plains");
            Millionths& value = biome.steps[step].value;
            village::Draft draft(project_.village());
            BitPlane before(grid);
            for (value = {}; value <= Millionths::whole(1); value.count += 25'000) {
                village::StepRunner(project_.village(), biome).run(11, draft);
                QVERIFY(isSubset(before, draft.strokes[step].coat));
                before = draft.strokes[step].coat;
            }
            QVERIFY(before.count() > grid.area() / 2);
        }
    }

    void theIronSliderMovesNothingElse() {
        const Project richer = projectWith({"village.biomes.plains.terrain.iron=0.05"});
        for (Seed seed = 0; seed < 50; ++seed) {
            const Map after = villageMap(richer, "plains", seed);
            const std::vector<Tile> changed = changedTiles(villageMap(project_, "plains", seed), after);
            QVERIFY(!changed.empty());
            for (const Tile tile : changed) {
                QCOMPARE(after.terrainAt(tile), static_cast<int>(terrains::iron));
            }
        }
    }

    void aLoneClumpVanishesAsOftenAsGeometrySays() {
        // Its centre must fall in the middle 13x13 of the clearing: 7.3% of 48x48.
        int vanished = 0;
        forEachDraft(project_, "plains", Stage::Deposits, 20'000, [&](const village::Draft& draft) {
            vanished += draft.terrain[terrains::iron].count() == 0 ? 1 : 0;
        });
        QVERIFY2(std::abs(vanished - 20'000 * 169 / 2304) < 150, qPrintable(QString::number(vanished)));
    }

    void aVanishedClumpIsReportedOrRedrawn() {
        const Project redrawing = projectWith({"village.generator.redraw_vanished=true"});
        int reported = 0;
        for (Seed seed = 0; seed < 300; ++seed) {
            const Map map = villageMap(project_, "plains", seed);
            const bool warned =
                std::ranges::count(map.warnings, "No iron: its one clump fell in the clearing") == 1;
            QCOMPARE(warned, std::ranges::find(map.markers, "iron", &Marker::id)->dropped);
            reported += warned ? 1 : 0;
            const Map redrawn = villageMap(redrawing, "plains", seed);
            QVERIFY(std::ranges::none_of(redrawn.markers, &Marker::dropped));
            QCOMPARE(redrawn == map, std::ranges::none_of(map.markers, &Marker::dropped));
        }
        QVERIFY(reported > 5);
    }

    void explanationsEndInTheTilesTerrain() {
        const auto generator = project_.kinds().front()->generator(5);
        const Map map = generator->generate(3, StageIndex::Last);
        const std::array<QStringList, 7> words{{{"grass"},
                                                {"Meadow: "},
                                                {"Trees: ", "grove"},
                                                {"river"},
                                                {"Stone clump", "outcrop"},
                                                {"Iron clump"},
                                                {"Pitch clump"}}};
        forEachTile(grid, [&](Tile tile) {
            const std::vector<TileStep> steps = generator->explain(3, StageIndex::Last, tile);
            QCOMPARE(std::ranges::count(steps, true, &TileStep::decisive), 1);
            const QString reason =
                QString::fromStdString(std::ranges::find(steps, true, &TileStep::decisive)->text);
            QVERIFY2(std::ranges::any_of(words[map.terrainAt(tile)],
                                         [&](const QString& word) { return reason.contains(word); }),
                     qPrintable(reason));
        });
    }

    void explainedNoiseAgreesWithThePaintedMeadow() {
        const auto generator = project_.kinds().front()->generator(0);
        forEachDraft(project_, "plains", Stage::Vegetation, 2, [&](const village::Draft& draft) {
            forEachTile(grid, [&](Tile tile) {
                const std::string text = generator->explain(draft.seed, StageIndex{0}, tile).front().text;
                const double noise = parseNumber(text.substr(text.find("noise ") + 6, 5)).value();
                QVERIFY2(draft.strokes.front().coat.test(tile) ? noise >= 0.51 : noise <= 0.51, text.c_str());
            });
        });
    }

    void anyAllowedValuesGiveAWholeMapOrARefusal() {
        RandomStream random(1, "extremes");
        const std::vector<Parameter> parameters = project_.kinds().front()->parameters(0);
        int accepted = 0;
        for (int trial = 0; trial < 400; ++trial) {
            Edits edits;
            for (const Parameter& parameter : parameters) {
                const std::array values{parameter.allowed.min, parameter.allowed.max, parameter.slider.max};
                if (random.below(4) == 0) {
                    const double value = values[random.below(3)];
                    edits.push_back(parameter.type == ParameterType::Switch
                                        ? Edit::setFlag(parameter.path, value != 0)
                                        : Edit::setNumber(parameter.path, value));
                }
            }
            const auto project = project_.with(edits);
            if (!project) {
                const std::string& place = project.error().front().place;
                QVERIFY2(place.ends_with("_radius") || place.ends_with(".gap"),
                         describe(project.error()).c_str());
                continue;
            }
            ++accepted;
            const Map map = villageMap(*project, "plains", random.next());
            const std::vector<int> counts = tileCounts(map.terrain());
            QVERIFY(counts[indexOf(terrains::trees)] > 0 && counts[indexOf(terrains::stone)] > 0);
            QVERIFY(counts[indexOf(terrains::grass)] >= map.zones.front().area.size().area());
        }
        QVERIFY(accepted > 150);
    }

    void villageIdsHashByFnv1a() {
        // The algorithm's published test vectors.
        QCOMPARE(fnv1a(""), 0xCBF29CE484222325);
        QCOMPARE(fnv1a("a"), 0xAF63DC4C8601EC8C);
        QCOMPARE(fnv1a("foobar"), 0x85944171F73967E8);
    }
};

LW_TEST(VillageGeneratorTest)

} // namespace lw::test

#include "village_generator_test.moc"
