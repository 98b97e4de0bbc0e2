#include "app/kinds/village/steps/step_lighting.h"

#include "app/publish/placeable_sites.h"
#include "core/kinds/village/village_kind.h"

namespace lw::app {

std::string litStep(const Workspace& workspace) {
    const auto lit = workspace.kind().id() == village::kindId ? workspace.litPlaceable() : std::nullopt;
    return lit ? workspace.project().village().steps[*lit].id : "";
}

void lightStep(Workspace& workspace, const std::string& id) {
    if (workspace.kind().id() == village::kindId) {
        MapLook look = workspace.look();
        look.overlay = id.empty() ? "" : qualifiedId({village::stepPlaceableType, id});
        workspace.setLook(look);
    }
}

} // namespace lw::app
