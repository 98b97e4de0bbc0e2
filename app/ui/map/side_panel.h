#pragma once

#include "app/ui/widgets/live_panel.h"
#include "core/grid/tile.h"

#include <optional>

namespace lw::app {

/// What a kind shows beside its map, under the inspector and the legend.
class SidePanel : public LivePanel {
    Q_OBJECT

public:
    using LivePanel::LivePanel;

    /// The inspector's share of the height, where this panel has 5.
    virtual int inspectorShare() const { return 5; }

signals:
    void picked(lw::Tile tile);
    void settlementOpened(lw::Tile tile);
    /// A position in the lit placeable's funnel, or nothing once its eligible tiles are wanted again.
    void clausePicked(std::optional<int> step);
    /// Whether it needs all the height that it can get.
    void crowdedChanged(bool crowded);
};

} // namespace lw::app
