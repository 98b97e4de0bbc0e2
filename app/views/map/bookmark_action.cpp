#include "app/views/map/bookmark_action.h"

#include "app/ui/annotate/annotation_keeper.h"
#include "app/ui/appearance.h"
#include "app/ui/dialogs.h"
#include "app/ui/widgets/result_widgets.h"
#include "core/map/game_maps.h"
#include "core/project/bookmark_changes.h"

#include <QAction>
#include <QApplication>

namespace lw::app {
namespace {

/// Only a finished map can be compared, and making another would slow a drag.
bool isChangedInSight(const Workspace& workspace, const Bookmark& bookmark) {
    const bool finished = static_cast<std::size_t>(workspace.stage()) + 1 >= workspace.kind().stages().size();
    const std::optional<std::string> kept = keptFingerprint(workspace.project(), bookmark);
    return kept && finished && !workspace.subject().file && !isStandIn(workspace.map().map()) &&
           *kept != fingerprintOf(workspace.map().map());
}

} // namespace

void makeBookmarkSwitch(QAction& action, Workspace& workspace) {
    const auto position = [&workspace] {
        return findBookmark(workspace.project(), currentSource(workspace), workspace.seed());
    };
    const auto follow = [&action, &workspace, position, tip = action.toolTip(), icon = action.icon(),
                         warning = themedIcon("warning")] {
        const std::optional<std::size_t> index = position();
        const bool changed = index && isChangedInSight(workspace, workspace.project().bookmarks()[*index]);
        action.setChecked(index.has_value());
        // Setting it, even to what it is, lays the window out again.
        if (const QIcon& wanted = changed ? warning : icon; action.icon().cacheKey() != wanted.cacheKey()) {
            action.setIcon(wanted);
        }
        action.setToolTip(changed ? "An edit has changed this map since it was bookmarked" : tip);
        action.setEnabled(!workspace.subject().file);
    };
    action.setCheckable(true);
    follow();
    QObject::connect(&workspace, &Workspace::mapChanged, &action, follow);
    QObject::connect(&action, &QAction::triggered, &action, [&workspace, position, follow] {
        const std::optional<std::size_t> index = position();
        const Bookmark bookmark{currentSource(workspace), workspace.seed()};
        const auto applied =
            index ? removeBookmark(workspace.document(), *index)
                  : workspace.document().apply("Add bookmark", editsToSave(workspace.project(), bookmark));
        follow();
        if (!applied) {
            showProblems(QApplication::activeWindow(), "The bookmarks weren't changed.", applied.error());
        }
    });
}

} // namespace lw::app
