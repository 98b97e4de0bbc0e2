#include "app/ui/export/pack_export.h"

#include "app/paint/qt_values.h"
#include "app/publish/level_pack.h"
#include "app/ui/dialogs.h"
#include "core/base/text.h"

#include <QDir>
#include <QMenu>
#include <QMessageBox>
#include <QProgressDialog>

namespace lw::app {
namespace {

void exportPack(const Project& project, PackFormat format, QWidget* window) {
    const std::vector<PackLevel> levels = levelsOf(project);
    if (levels.empty()) {
        return showProblems(window, "There is nothing to pack yet.",
                            {{"", "Bookmark some maps, or make a layout."}});
    }
    const QString folder = askFolder(window, "Export Level Pack");
    if (folder.isEmpty()) {
        return;
    }
    QProgressDialog progress("Writing the level pack…", "Cancel", 0, static_cast<int>(levels.size()), window);
    progress.setWindowTitle("Export Level Pack");
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(300);
    const auto notices = writePack(project, levels, format, folder, [&progress](std::size_t done) {
        progress.setValue(static_cast<int>(done));
        return !progress.wasCanceled();
    });
    progress.reset();
    if (!notices) {
        return showProblems(window, "The level pack wasn't finished.", notices.error());
    }
    QMessageBox box(QMessageBox::Information, "Landwright",
                    html(QString("The folder %1 now has %2, with an index of notes and metrics.")
                             .arg(QDir(folder).dirName(), qt(counted(std::ssize(levels), "map")))),
                    QMessageBox::Ok, window);
    if (notices->size() > 5) {
        box.setInformativeText(QString("The details list %1 remarks.").arg(notices->size()));
        box.setDetailedText(qt(join(*notices, "\n")));
    } else if (!notices->empty()) {
        box.setInformativeText(html(qt(join(*notices, "\n"))));
    }
    box.exec();
}

} // namespace

void fillPackMenu(QMenu& menu, const Workspace& workspace, QWidget* window) {
    for (const auto& [name, format] : {std::pair{"As JSON…", PackFormat::Json},
                                       {"As CSV…", PackFormat::Csv},
                                       {"For Tiled, as TMX…", PackFormat::Tmx},
                                       {"For Tiled, as TMJ…", PackFormat::Tmj},
                                       {"As PNG Pictures…", PackFormat::Png},
                                       {"As SVG Pictures…", PackFormat::Svg}}) {
        // A copy, since the project may be reloaded while a dialog is open.
        menu.addAction(name, window, [&workspace, window, chosen = format] {
            exportPack(Project(workspace.project()), chosen, window);
        });
    }
}

} // namespace lw::app
