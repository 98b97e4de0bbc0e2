#pragma once

#include "app/shell/main_window.h"

#include <QApplication>

namespace lw::bench {

/// The real window at 1920x1080, painting into memory.
struct BenchWindow {
    explicit BenchWindow(const Project& project = Project::defaults()) {
        workspace.document().replace("Set up", project);
        window.resize(1920, 1080);
        window.show();
        settle();
    }

    /// The second pass paints what the first has laid out.
    static void settle() {
        QApplication::processEvents();
        QApplication::processEvents();
    }

    template <class Widget>
    Widget& shown(const QString& name = {}) {
        const auto all = window.findChildren<Widget*>();
        return **std::ranges::find_if(all, [&](const Widget* widget) {
            return widget->isVisible() && widget->accessibleName().startsWith(name);
        });
    }

    app::Workspace workspace;
    app::MainWindow window{workspace};
};

} // namespace lw::bench
