#include "core/kinds/village/steps/step_runner.h"
#include "core/project/templates.h"
#include "core/survey/condition.h"
#include "core/survey/scan.h"
#include "tests/core/random_steps.h"
#include "tests/core/reference_village.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>
#include <fmt/format.h>
#include <hwy/targets.h>

namespace lw::test {

class VectorTargetsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void everyTargetMatchesTheReference_data() {
        QTest::addColumn<QString>("constants");
        QTest::addColumn<int>("seeds");
        QTest::newRow("default") << "" << 24;
        QTest::newRow("smallest") << "size=32 clear_radius=4 redraw_vanished=true iron_radius=1" << 12;
        QTest::newRow("one whole word")
            << "size=64 meadow_scale=1 detail_share=1 river_bend=4 river_swing=40" << 4;
        QTest::newRow("one column over") << "size=65 trees_scale=64 detail_share=0 stone_radius=9" << 4;
        QTest::newRow("wide discs") << "size=70 pond_base=32 stone_radius=31 iron_radius=20 river_base=20"
                                    << 3;
        QTest::newRow("three strips") << "size=131 contrast=3 inner_threshold=0.6 clear_radius=20" << 1;
    }

    void everyTargetMatchesTheReference() {
        QFETCH(QString, constants);
        QFETCH(int, seeds);
        std::vector<std::string> overrides;
        for (const QString& constant : constants.split(' ', Qt::SkipEmptyParts)) {
            overrides.push_back("village.generator." + constant.toStdString());
        }
        const Project project = projectWith(overrides);
        for (std::size_t biome = 0; biome < project.village().biomes.size(); ++biome) {
            for (int i = 0; i < seeds && !QTest::currentTestFailed(); ++i) {
                compareOnEveryTarget(project, biome, i == 1 ? ~Seed{0} : biome * 1000 + i);
            }
        }
        QStringList names;
        for (const std::int64_t target : targets_) {
            names += hwy::TargetName(target);
        }
        qInfo("Targets: %s", qPrintable(names.join(", ")));
    }

    void randomStepsMatchTheReference() {
        constexpr std::array sizes{48, 48, 48, 32, 33, 47, 63, 64, 65, 48, 48, 130};
        RandomStream random(1, "steps");
        std::map<village::StepType, int> painting;
        for (std::size_t trial = 0; trial < 180; ++trial) {
            const Project project = projectWithRandomSteps(random, sizes[trial % sizes.size()]);
            const Seed seed = random.next();
            compareOnEveryTarget(project, 0, seed);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("trial %1").arg(trial)));

            const village::StepRunner runner(project.village(), project.village().biomes.front());
            village::Draft draft(project.village());
            runner.run(seed, draft);
            draft.ran.forEach([&](std::size_t step) {
                painting[runner.steps()[step].type] += draft.strokes[step].coat.count() > 0 ? 1 : 0;
            });
        }
        QCOMPARE(painting.size(), 8U);
        for (const auto& [type, steps] : painting) {
            QVERIFY2(steps > 40, "Too few steps of some type painted for the comparison to mean much.");
        }
    }

    void frontierMatchesTheReference() {
        for (std::size_t biome = 0; biome < frontierProject().village().biomes.size(); ++biome) {
            compareOnEveryTarget(frontierProject(), biome, biome);
        }
    }

private:
    void compareOnEveryTarget(const Project& project, std::size_t biome, Seed seed) const {
        const auto kind = project.kind("village").value();
        const auto generator = kind->generator(biome);
        const ReferenceVillage expected(project.village(), project.village().biomes[biome], seed);
        const std::vector<MetricInfo> infos = kind->metrics();
        std::vector<MetricIndex> metrics = allMetrics(*kind);
        std::erase_if(metrics, [&](MetricIndex metric) {
            const std::string& id = infos[static_cast<std::size_t>(metric)].id;
            return id.starts_with("sites.") || id.starts_with("capacity.");
        });
        // On a meter that has seen another seed.
        const auto wrongAmong = [&](std::span<const MetricIndex> chosen) {
            const auto meter = generator->meter(chosen, StageIndex::Last);
            std::vector<double> values(chosen.size());
            meter->measure(seed + 1, values);
            meter->measure(seed, values);
            std::string wrong;
            for (std::size_t i = 0; i < chosen.size(); ++i) {
                const std::string& id = infos[static_cast<std::size_t>(chosen[i])].id;
                const auto found = expected.metrics.find(id);
                if (found == expected.metrics.end() ? !std::isnan(values[i]) : values[i] != found->second) {
                    wrong += fmt::format("{} of seed {} is {}; ", id, seed, values[i]);
                }
            }
            return QString::fromStdString(wrong);
        };
        QVERIFY(!targets_.empty());
        for (const std::int64_t target : targets_) {
            hwy::SetSupportedTargetsForTest(target);
            const std::string where =
                fmt::format("{}, biome {}, seed {}", hwy::TargetName(target), biome, seed);
            QVERIFY2(generator->generate(seed, StageIndex::Last).terrain().cells == expected.cells,
                     where.c_str());
            QCOMPARE(wrongAmong(metrics), "");
        }
        // A metric that is measured alone skips work.
        for (const MetricIndex metric : metrics) {
            QCOMPARE(wrongAmong({&metric, 1}), "");
        }
    }

    std::vector<std::int64_t> targets_ = hwy::SupportedAndGeneratedTargets();
};

LW_TEST(VectorTargetsTest)

} // namespace lw::test

#include "vector_targets_test.moc"
