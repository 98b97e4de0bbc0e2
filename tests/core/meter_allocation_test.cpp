#include "core/project/project.h"
#include "core/project/templates.h"
#include "core/survey/scan.h"
#include "tests/support/registry.h"

#include <QTest>

namespace {

thread_local std::size_t allocationCount = 0;

} // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocationCount;
    return std::malloc(std::max<std::size_t>(size, 1));
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) {
        return memory;
    }
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace lw::test {

class MeterAllocationTest : public QObject {
    Q_OBJECT

private slots:
    void aWarmVillageMeterAllocatesNothing_data() {
        QTest::addColumn<bool>("frontier");
        QTest::newRow("default") << false;
        QTest::newRow("frontier") << true;
    }

    void aWarmVillageMeterAllocatesNothing() {
        QFETCH(bool, frontier);
        const auto kind = (frontier ? frontierProject() : Project::defaults()).kind("village").value();
        const std::vector<MetricIndex> metrics = allMetrics(*kind);
        std::vector<double> values(metrics.size());
        for (std::size_t biome = 0; biome < kind->variants().size(); ++biome) {
            const auto generator = kind->generator(biome);
            const std::size_t cold = allocationCount;
            const auto meter = generator->meter(metrics, StageIndex::Last);
            meter->measure(0, values);
            const std::size_t warm = allocationCount;
            for (Seed seed = 1; seed <= 500; ++seed) {
                meter->measure(seed, values);
            }
            const std::size_t after = allocationCount;
            QVERIFY(warm > cold);
            QCOMPARE(after, warm);
        }
    }
};

LW_TEST(MeterAllocationTest)

} // namespace lw::test

#include "meter_allocation_test.moc"
