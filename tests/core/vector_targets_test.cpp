#include "core/survey/condition.h"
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
        const auto kind = project.kind("village").value();
        const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
        QVERIFY(!targets.empty());
        for (std::size_t biome = 0; biome < kind->variants().size(); ++biome) {
            const auto generator = kind->generator(biome);
            for (int i = 0; i < seeds; ++i) {
                const Seed seed = i == 1 ? ~Seed{0} : biome * 1000 + i;
                const ReferenceVillage expected(project.village().generator,
                                                project.village().biomes[biome].terrain, seed);
                for (const std::int64_t target : targets) {
                    hwy::SetSupportedTargetsForTest(target);
                    const std::string where =
                        fmt::format("{}, biome {}, seed {}", hwy::TargetName(target), biome, seed);
                    QVERIFY2(generator->generate(seed, StageIndex::Last).terrain().cells == expected.cells,
                             where.c_str());
                    QCOMPARE(wrongMetrics(*kind, *generator, seed, expected), "");
                }
            }
        }
        QStringList names;
        for (const std::int64_t target : targets) {
            names += hwy::TargetName(target);
        }
        qInfo("Targets: %s", qPrintable(names.join(", ")));
    }

private:
    /// Each metric is measured alone, which skips work, on a meter that has seen another seed.
    static QString wrongMetrics(const MapKind& kind, const Generator& generator, Seed seed,
                                const ReferenceVillage& expected) {
        static const QStringList ids =
            QString("grass meadow trees water stone iron pitch distance.meadow distance.trees "
                    "distance.water distance.stone distance.iron distance.pitch clipped.stone "
                    "clipped.iron clipped.pitch reachable cut_off")
                .split(' ');
        const std::vector<MetricInfo> infos = kind.metrics();
        QString wrong;
        for (const QString& id : ids) {
            const std::array metric{findMetric(infos, id.toStdString()).value()};
            const auto meter = generator.meter(metric, StageIndex::Last);
            std::array<double, 1> value{};
            meter->measure(seed + 1, value);
            meter->measure(seed, value);
            const auto found = expected.metrics.find(id.toStdString());
            if (found == expected.metrics.end() ? !std::isnan(value[0]) : value[0] != found->second) {
                wrong += QString("%1 of seed %2 is %3; ").arg(id).arg(seed).arg(value[0]);
            }
        }
        return wrong;
    }
};

LW_TEST(VectorTargetsTest)

} // namespace lw::test

#include "vector_targets_test.moc"
