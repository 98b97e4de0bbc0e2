#include "app/views/layout/layout_view.h"

#include "app/kinds/kinds.h"
#include "app/ui/layout/workbench.h"
#include "app/ui/widgets/basics.h"
#include "app/views/layout/world_bench.h"
#include "core/project/worlds.h"

#include <QStackedWidget>

namespace lw::app {

LayoutView::LayoutView(Workspace& workspace, QWidget* parent)
    : View(parent), workspace_(workspace), stack_(new QStackedWidget) {
    makeColumn(this)->addWidget(stack_);
    for (const auto& kind : workspace.project().kinds()) {
        const auto own = faceOf(kind->id()).makeWorkbench;
        if (own != nullptr || worldEditingOf(workspace.project(), kind->id())) {
            benches_[kind->id()] = own != nullptr ? own(workspace) : makeWorldBench(workspace, kind->id());
            stack_->addWidget(benches_[kind->id()]);
        }
    }
    // This comes before the signals that the benches follow, so none of them sees another kind's map.
    connect(&workspace, &Workspace::inputsChanged, this, &LayoutView::showBench);
    showBench();
}

bool LayoutView::isHomeOf(const FigureRequest& request) const {
    const auto* map = request.as<MapRequest>();
    return map != nullptr && benches_.contains(map->kind) && benches_.at(map->kind)->isHomeOf(*map);
}

void LayoutView::showBench() {
    const auto shown = benches_.find(workspace_.kind().id());
    if (shown == benches_.end() || focusProxy() == shown->second) {
        return;
    }
    setFocusProxy(shown->second);
    showOnly(*stack_, shown->second);
}

} // namespace lw::app
