#include "core/base/random.h"
#include "core/grid/packing.h"
#include "core/grid/tally_kernels.h"
#include "core/placement/hex_site_finder.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>
#include <hwy/targets.h>

namespace lw::test {

/// What works on many tiles at once, against plain loops over one tile at a time.
class BulkPlacementTest : public QObject {
    Q_OBJECT

    using Form = SiteRule::Form;

    static SiteRule randomRule(RandomStream& random, int depth) {
        SiteRule rule{depth == 0 ? Form::Count : static_cast<Form>(random.below(4))};
        if (rule.form != Form::Count) {
            for (int parts = rule.form == Form::Not ? 1 : random.below(4); parts > 0; --parts) {
                rule.parts.push_back(randomRule(random, depth - 1));
            }
            return rule;
        }
        CountClause& clause = rule.clause;
        clause.classes.add(9 * static_cast<std::size_t>(random.below(8)));
        if (random.below(3) == 0) {
            clause.without.add(9 * static_cast<std::size_t>(random.below(8)));
        }
        clause.within = random.below(random.below(6) == 0 ? 4 : 2);
        clause.from = random.below(clause.within + 1);
        clause.atLeast = random.below(2 + 4 * clause.within);
        if (random.below(2) == 0) {
            clause.atMost = clause.atLeast + random.below(12);
        }
        return rule;
    }

    static int packedOneByOne(const BitPlane& corners, GridSize footprint) {
        std::vector<Tile> taken;
        corners.forEachInRowOrder([&](Tile corner) {
            if (std::ranges::none_of(taken, [&](Tile other) {
                    return std::abs(other.x - corner.x) < footprint.width &&
                           corner.y - other.y < footprint.height;
                })) {
                taken.push_back(corner);
            }
        });
        return static_cast<int>(taken.size());
    }

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void theHexFinderListsTheTilesWhereARuleHolds() {
        RandomStream random(1, "hex rules");
        int mixed = 0;
        for (int trial = 0; trial < 400; ++trial) {
            const HexMesh mesh({{8 + random.below(70), 2 + random.below(6)},
                                trial % 2 == 0 ? GridShape::HexOddRows : GridShape::HexEvenRows,
                                trial % 3 != 0});
            std::vector<ClassSet> tiles(mesh.area());
            std::ranges::generate(tiles, [&random] { return ClassSet{random.next()}; });
            const SiteRule rule = randomRule(random, 2);
            const auto second = trial % 5 < 2 ? std::optional(hexSides[random.below(6)]) : std::nullopt;
            HexSiteFinder finder(mesh);
            finder.load(tiles);
            std::vector<int> expected;
            int candidates = 0;
            for (int tile = 0; tile < mesh.area(); ++tile) {
                if (random.below(10) == 0 || (second && mesh.beside(tile, *second) == HexMesh::none)) {
                    finder.exclude(tile);
                    continue;
                }
                ++candidates;
                if (HexSites(mesh, tiles).holds(rule, {tile, second})) {
                    expected.push_back(tile);
                }
            }
            std::vector<int> found;
            finder.list(found, rule, second);
            QVERIFY2(found == expected, qPrintable(QString("trial %1").arg(trial)));
            mixed += !expected.empty() && std::ssize(expected) < candidates ? 1 : 0;
        }
        QVERIFY2(mixed > 150, "Too few rules held on only some tiles for the comparison to mean much.");
    }

    void aTallyEqualsAPlainCountOnEveryTarget() {
        RandomStream random(1, "tallies");
        for (int trial = 0; trial < 60; ++trial) {
            const Window window{{1 + random.below(16), 1 + random.below(16)}, random.below(5)};
            const GridSize size{64 - window.margin - trial % 2 * random.below(40),
                                64 - trial % 3 * random.below(20)};
            const int threshold = 1 + random.below(8);
            const TileRect reach = TileRect::at({}, window.footprint).grown(window.margin);
            BitPlane tiles(size);
            for (int left = size.area() * threshold / reach.size().area(); left > 0; --left) {
                tiles.set({random.below(size.width), random.below(size.height)});
            }
            BitPlane expected(size);
            forEachTile(size, [&](Tile corner) {
                int count = 0;
                forEachTile(TileRect{corner + reach.first, corner + reach.last}.clippedTo(size),
                            [&](Tile tile) { count += tiles.test(tile) ? 1 : 0; });
                if (count >= threshold) {
                    expected.set(corner);
                }
            });
            QVERIFY(canTally(size, window, threshold));
            for (const std::int64_t target : targets_) {
                hwy::SetSupportedTargetsForTest(target);
                BitPlane corners(size);
                corners.setRect(TileRect::at({}, size));
                combineTallied(corners, WordOp::And, tiles, window, threshold);
                QVERIFY2(corners == expected, hwy::TargetName(target));
            }
        }
    }

    void packingsAreCountedAlikeOnEveryTarget() {
        RandomStream random(1, "packings");
        for (int trial = 0; trial < 30; ++trial) {
            const GridSize size{trial % 3 == 0 ? 64 : 5 + random.below(60),
                                trial % 4 == 0 ? 64 : 5 + random.below(30)};
            std::vector<BitPlane> planes(1 + random.below(20), BitPlane(size));
            std::vector<int> counts(planes.size());
            std::vector<int> expected(planes.size());
            std::vector<Packing> packings(planes.size());
            for (std::size_t index = 0; index < planes.size(); ++index) {
                for (int left = random.below(size.area()); left > 0; --left) {
                    planes[index].set({random.below(size.width), random.below(size.height)});
                }
                packings[index] = {
                    &planes[index], {1 + random.below(8), 1 + random.below(8)}, &counts[index]};
                expected[index] = packedOneByOne(planes[index], packings[index].footprint);
            }
            for (const std::int64_t target : targets_) {
                hwy::SetSupportedTargetsForTest(target);
                std::ranges::fill(counts, -1);
                countPackings(packings);
                QVERIFY2(counts == expected, hwy::TargetName(target));
            }
        }
    }

    void hexWorldsAreAlikeOnEveryTarget() {
        for (const char* setting : {"size=duel", "width=37"}) {
            const Project project = projectWith({std::string("hex.generator.") + setting});
            const auto generator = project.kind("hex").value()->generator(0);
            const Map best = generator->generate(3, StageIndex::Last);
            for (const std::int64_t target : targets_) {
                hwy::SetSupportedTargetsForTest(target);
                QVERIFY2(generator->generate(3, StageIndex::Last) == best, hwy::TargetName(target));
            }
            hwy::SetSupportedTargetsForTest(0);
        }
    }

private:
    std::vector<std::int64_t> targets_ = hwy::SupportedAndGeneratedTargets();
};

LW_TEST(BulkPlacementTest)

} // namespace lw::test

#include "bulk_placement_test.moc"
