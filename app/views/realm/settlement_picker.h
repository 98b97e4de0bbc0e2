#pragma once

#include "app/ui/map/map_canvas.h"
#include "app/ui/widgets/live_panel.h"
#include "app/views/realm/plan_choices.h"

class QLabel;
class QListWidget;

namespace lw::app {

/// The world in sight, and a list of its sites. A click on either pins a site or unpins it.
class SettlementPicker final : public LivePanel, private CanvasTool {
public:
    SettlementPicker(Workspace& workspace, PlanChoices& choices);

    /// Turns the workspace to a world, if it shows villages.
    void chooseWorld();

protected:
    void refresh() override;

private:
    bool press(Tile /*tile*/) override { return false; }
    void drag(Tile /*tile*/) override {}
    void release(Tile /*tile*/) override {}
    void click(Tile tile) override;
    bool key(int key, Tile tile) override;
    void paintCursor(QPainter& painter, int tileSize, Tile tile) const override;

    /// The nearest within reach of the tile, or null.
    const Marker* settlementNear(std::optional<Tile> tile) const;
    bool isPinned(const Marker& settlement) const;
    void showPointedSettlement();
    void showList();

    Workspace& workspace_;
    PlanChoices& choices_;
    MapCanvas* canvas_;
    QListWidget* list_;
    /// One for each of its rows.
    std::vector<Marker> listed_;
    QLabel* caption_;
};

} // namespace lw::app
