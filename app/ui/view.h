#pragma once

#include "app/document/workspace.h"
#include "app/ui/widgets/live_panel.h"

#include <span>

namespace lw::app {

/// One of the window's pages: Map, Balance and so on.
class View : public LivePanel {
public:
    using LivePanel::LivePanel;

    /// Whether the biome, seed and sliders stand beside it.
    virtual bool usesMapInputs() const { return false; }
    /// The id of the one kind of map that it is for; empty if it serves all.
    virtual std::string onlyKind() const { return {}; }
    /// Listed in the View menu while it is shown.
    virtual QList<QAction*> menuActions() const { return {}; }
};

struct ViewInfo {
    std::string_view id;
    const char* name;
    View* (*make)(Workspace& workspace);
};

std::span<const ViewInfo> viewInfos();

} // namespace lw::app
