#pragma once

#include "app/document/workspace.h"
#include "app/ui/widgets/live_panel.h"

namespace lw::app {

struct FigureRequest;

/// One of the window's pages: Map, Balance and so on.
class View : public LivePanel {
public:
    using LivePanel::LivePanel;

    /// Whether the biome, seed and sliders stand beside it.
    virtual bool usesMapInputs() const { return false; }
    /// The id of the one kind of map that it is for; empty if it serves all.
    virtual std::string onlyKind() const { return {}; }
    /// Whether this is the place for such a figure. The last view that says so is chosen.
    virtual bool isHomeOf(const FigureRequest& /*request*/) const { return false; }
    /// Listed in the View menu while it is shown.
    virtual QList<QAction*> menuActions() const { return {}; }
};

} // namespace lw::app
