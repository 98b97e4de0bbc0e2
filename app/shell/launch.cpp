#include "app/shell/launch.h"

#include "app/paint/figure.h"
#include "app/paint/headless.h"
#include "app/paint/qt_values.h"
#include "app/shell/generator/game_actions.h"
#include "app/shell/main_window.h"
#include "app/shell/views.h"
#include "app/ui/appearance.h"
#include "app/views/view.h"
#include "core/base/ids.h"
#include "core/io/files/files.h"
#include "core/io/maps/map_files.h"
#include "core/io/sheets/workbook/workbook_reader.h"

#include <QApplication>
#include <QDir>
#include <QEventLoop>
#include <QFileInfo>
#include <QTimer>

#include <cstdio>

namespace lw::app {
namespace {

/// Time for layouts to settle and for background work to show something.
constexpr std::chrono::milliseconds screenshotDelay(500);
/// For as long as a widget has the property "busy".
constexpr int mostScreenshotDelays = 30;

struct LaunchOptions {
    std::optional<std::string> project;
    std::optional<std::string> kind;
    std::optional<std::string> biome;
    std::optional<Seed> seed;
    std::optional<std::string> view;
    std::optional<std::string> generator;
    std::optional<std::string> screenshot;
    QSize window;
    ThemeChoice theme = ThemeChoice::System;

    void declare(Arguments& arguments) {
        arguments.text("PROJECT", project, "The project to open (default: a new one), or a .MAP file");
        arguments.text("--kind", kind, "The kind of map, such as village or classic");
        arguments.text("--biome", biome, "The biome's id");
        arguments.seed("--seed", seed, "The seed");
        arguments.text("--view", view, "One of " + listInWords(idsOf(viewInfos()), "or"));
        arguments.text("--generator", generator, "Take villages from the game's own program");
        arguments.text("--screenshot", screenshot,
                       "Save the window as this PNG file and exit; needs no display");
        arguments.size("--window", window.rwidth(), window.rheight(), {320, 8192}, "The window's size");
        arguments.choice("--theme", theme, {"system", "light", "dark"}, "The colours for this run");
    }
};

Result<void> startGame(const std::string& command, const Project& project, const MainWindow& window) {
    GameCommand game = rememberedGameCommand(project).value_or(GameCommand());
    game.command = command;
    return window.findChild<GameActions*>()->start(game, QDir::currentPath());
}

Result<void> showSubject(const LaunchOptions& options, Workspace& workspace, MainWindow& window) {
    workspace.setSeed(options.seed.value_or(workspace.seed()));
    const auto kind = options.kind && *options.kind != workspace.kind().id()
                          ? workspace.setKind(*options.kind)
                          : Result<void>();
    const auto biome = options.biome ? workspace.setVariant(*options.biome) : Result<void>();
    const auto view = options.view ? window.showView(*options.view) : Result<void>();
    const auto game =
        options.generator ? startGame(*options.generator, workspace.project(), window) : Result<void>();
    const Diagnostics problems = problemsOf(kind, biome, view, game);
    return problems.empty() ? Result<void>() : fail(problems);
}

Result<void> saveScreenshot(MainWindow& window, const QString& path) {
    if (QFileInfo(path).suffix().toLower() != "png") {
        return fail("--screenshot", "the file's name must end in .png");
    }
#ifndef Q_OS_LINUX
    window.setAttribute(Qt::WA_DontShowOnScreen);
#endif
    window.show();
    QEventLoop settle;
    const auto isBusy = [](const QWidget* part) { return part->property("busy").toBool(); };
    for (int waits = 0; waits == 0 || (waits < mostScreenshotDelays &&
                                       std::ranges::any_of(window.findChildren<QWidget*>(), isBusy));
         ++waits) {
        QTimer::singleShot(screenshotDelay, &settle, &QEventLoop::quit);
        settle.exec();
    }
    return encodePng(window.grab().toImage())
        .and_then([&](const std::string& png) { return io::writeFile(path, png); })
        .map([&] { std::fprintf(stderr, "Saved %s\n", qUtf8Printable(QFileInfo(path).absoluteFilePath())); });
}

Result<void> runWindow(const LaunchOptions& options) {
    Workspace workspace;
    const QString path = qt(options.project.value_or(""));
    // A village's tiles are asked about, which takes the window.
    const bool isVillage =
        !options.screenshot && io::isTileMapFile(path) && !io::kindForFile(workspace.project(), path);
    const auto opened = !options.project || isVillage                ? Result<void>()
                        : io::kindForFile(workspace.project(), path) ? workspace.openMapFile(path)
                                                                     : workspace.document().open(path);
    if (!opened && options.screenshot) {
        return fail(opened.error());
    }
    MainWindow window(workspace);
    if (!options.screenshot) {
        window.resumeLastRun();
    }
    if (options.window.isValid()) {
        window.setWindowState(Qt::WindowNoState);
        window.resize(options.window);
    }
    if (auto shown = showSubject(options, workspace, window); !shown) {
        return shown;
    }
    if (options.screenshot) {
        return saveScreenshot(window, qt(*options.screenshot));
    }
    window.show();
    if (!opened && !io::isWorkbook(QFileInfo(path).isFile() ? io::readFile(path).value_or("") : "")) {
        // Someone who double-clicked the file has no terminal, so the window lists the problems too.
        printProblems(opened.error());
    }
    if (!opened || isVillage) {
        window.openFile(path);
    }
    QApplication::exec();
    return {};
}

} // namespace

ExitStatus runEditor(int argc, char** argv) {
    LaunchOptions options;
    Arguments arguments("landwright", "The Landwright editor.");
    options.declare(arguments);
    if (const auto status = arguments.parse(argc, argv)) {
        return *status;
    }
    if (options.screenshot) {
        useOffscreenPlatform();
    } else if (!hasDisplay()) {
        printProblems({{"", "there is no display; use --screenshot FILE.png, or landwright-cli"}});
        return ExitStatus::BadInput;
    }
    // Qt would take some of our options for its own.
    int programNameOnly = 1;
    const QApplication application(programNameOnly, argv);
    QApplication::setOrganizationName("Landwright");
    QApplication::setApplicationName("Landwright");
    QApplication::setDesktopFileName("landwright");
    if (options.theme == ThemeChoice::System) {
        applySavedAppearance();
    } else {
        applyAppearance(options.theme);
    }
    const Result<void> result = runWindow(options);
    printProblems(problemsOf(result));
    return result ? ExitStatus::Done : ExitStatus::BadInput;
}

} // namespace lw::app
