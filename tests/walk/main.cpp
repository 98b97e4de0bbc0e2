// CTest starts this under xvfb-run, so that it has an X server to itself.
#include "app/ui/appearance.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

int main(int argc, char** argv) {
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
        qputenv(variable, home.path().toUtf8());
    }
    qputenv("QT_QPA_PLATFORM", "xcb");
    // Dialogs get the keyboard from a window manager, and Qt asks what it supports only once, at the start.
    QProcess windowManager;
    windowManager.start("openbox", {"--startup", "echo ready"});
    if (!windowManager.waitForReadyRead(30'000)) {
        qCritical("openbox didn't start.");
        return 2;
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Landwright");
    lw::app::applyAppearance(lw::app::ThemeChoice::Light);
    const int status = lw::test::runTests(argc, argv);
    windowManager.terminate();
    windowManager.waitForFinished();
    return status;
}
