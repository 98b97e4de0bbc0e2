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
    /// If not, it is disabled while that kind is in sight.
    virtual bool serves(const MapKind& /*kind*/) const { return true; }
    /// Whether this is the place for such a figure. The last view that says so is chosen.
    virtual bool isHomeOf(const FigureRequest& /*request*/) const { return false; }
    /// Listed in the View menu while it is shown.
    virtual QList<QAction*> menuActions() const { return {}; }
};

} // namespace lw::app
