#include "app/kinds/kinds.h"
#include "app/paint/headless.h"
#include "app/ui/appearance.h"
#include "core/project/kinds.h"
#include "tests/fourth_kind/app/face.h"
#include "tests/fourth_kind/core/isles.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    lw::addKind(lw::isles::kindModule());
    lw::app::addFace(lw::isles::face());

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
