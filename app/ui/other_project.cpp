#include "app/ui/other_project.h"

#include "app/ui/dialogs.h"
#include "core/io/files/files.h"

#include <QFileInfo>

namespace lw::app {

std::optional<OtherProject> askForOtherProject(QWidget* parent, const QString& title) {
    const QString path = askOpenPath(parent, title, projectFilter);
    if (path.isEmpty()) {
        return std::nullopt;
    }
    const auto other = io::loadProject(path);
    if (!other) {
        showProblems(parent, "That project can't be read.", other.error());
        return std::nullopt;
    }
    return OtherProject{QFileInfo(path).fileName(), *other};
}

} // namespace lw::app
