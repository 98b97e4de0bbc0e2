#include "app/views/map/bookmark_action.h"

#include "app/ui/dialogs.h"
#include "app/ui/widgets/result_widgets.h"
#include "core/project/bookmarks.h"

#include <QAction>
#include <QApplication>

namespace lw::app {

void makeBookmarkSwitch(QAction& action, Workspace& workspace) {
    const auto position = [&workspace] {
        return findBookmark(workspace.project(), currentSource(workspace), workspace.seed());
    };
    const auto follow = [&action, &workspace, position] {
        action.setChecked(position().has_value());
        action.setEnabled(!workspace.subject().file);
    };
    action.setCheckable(true);
    follow();
    QObject::connect(&workspace, &Workspace::mapChanged, &action, follow);
    QObject::connect(&action, &QAction::triggered, &action, [&workspace, position, follow] {
        const std::optional<std::size_t> index = position();
        const Bookmark bookmark{currentSource(workspace), workspace.seed()};
        const auto applied =
            index ? workspace.document().apply("Remove bookmark", editsToRemoveBookmark(*index))
                  : workspace.document().apply("Add bookmark", editsToSave(workspace.project(), bookmark));
        if (!applied) {
            follow();
            showProblems(QApplication::activeWindow(), "The bookmarks weren't changed.", applied.error());
        }
    });
}

} // namespace lw::app
