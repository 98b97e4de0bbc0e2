#include "app/paint/headless.h"
#include "app/ui/appearance.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    // Keeps settings and recovery files out of the real home folder, and tests out of each other's way.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
        qputenv(variable, home.path().toUtf8());
    }
    lw::app::useOffscreenPlatform();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Landwright");
    lw::app::applyAppearance(lw::app::ThemeChoice::Light);
    return lw::test::runTests(argc, argv);
}
