#include "app/paint/headless.h"

#include <QApplication>
#include <QLoggingCategory>

#include <algorithm>
#include <array>
#include <cstdio>

namespace lw::app {
namespace {

void printUnlessAboutPlatform(QtMsgType /*type*/, const QMessageLogContext& /*context*/,
                              const QString& message) {
    if (!isAboutPlatform(message)) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(message));
    }
}

} // namespace

bool isAboutPlatform(const QString& message) {
    constexpr std::array remarks{"XDG_RUNTIME_DIR", "This plugin does not support", "Detected locale",
                                 "locale encoding"};
    return std::ranges::any_of(remarks, [&](const char* remark) { return message.contains(remark); });
}

bool hasDisplay() {
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

void useOffscreenPlatform() {
#ifdef Q_OS_LINUX
    qputenv("QT_QPA_PLATFORM", "offscreen");
#else
    // Elsewhere the offscreen platform has no fonts, and the system's own needs no display.
    qputenv("QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM", "1");
#endif
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qInstallMessageHandler(printUnlessAboutPlatform);
}

void ensureHeadlessApplication() {
    if (QCoreApplication::instance() != nullptr) {
        return;
    }
    useOffscreenPlatform();
    static int argc = 1;
    static char name[] = "landwright-cli";
    static char* argv[] = {name, nullptr};
    // Lives until the process ends.
    new QApplication(argc, argv);
}

} // namespace lw::app
