#include "core/balance/findings.h"
#include "tests/support/large_projects.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class LargeProjectsTest : public QObject {
    Q_OBJECT

private slots:
    void theyAreSoundAndAlwaysTheSame() {
        const Project project = tenTimesProject();
        QCOMPARE(project.village().biomes.size(), 64U);
        QCOMPARE(project.village().goods.size(), 210U);
        QVERIFY(project == tenTimesProject());
        for (const Finding& finding : findings(project)) {
            QVERIFY2(finding.severity != Severity::Error, finding.message.c_str());
        }
    }
};

LW_TEST(LargeProjectsTest)

} // namespace lw::test

#include "large_projects_test.moc"
