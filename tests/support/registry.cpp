#include "tests/support/registry.h"

#include <QFileInfo>
#include <QTest>

#include <map>

namespace lw::test {
namespace {

std::map<QString, std::unique_ptr<QObject> (*)()>& registeredTests() {
    static std::map<QString, std::unique_ptr<QObject> (*)()> tests;
    return tests;
}

} // namespace

bool registerTest(const char* file, std::unique_ptr<QObject> (*make)()) {
    return registeredTests()
        .emplace(QFileInfo(file).baseName().chopped(QStringView(u"_test").size()), make)
        .second;
}

int runTests(int argc, char** argv) {
    // The same cases on every run. RC_PARAMS="seed=N max_success=M" tries others.
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1");
    }
    if (argc < 2) {
        int failures = 0;
        for (const auto& [name, make] : registeredTests()) {
            failures += QTest::qExec(make().get(), argc, argv);
        }
        return failures == 0 ? 0 : 1;
    }
    const auto test = registeredTests().find(argv[1]);
    if (test == registeredTests().end()) {
        qCritical("No test file is called %s_test.cpp, or it lacks LW_TEST.", argv[1]);
        return 2;
    }
    return QTest::qExec(test->second().get(), argc - 1, argv + 1);
}

} // namespace lw::test
