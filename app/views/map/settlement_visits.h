#pragma once

#include "app/document/workspace.h"
#include "app/ui/map/map_canvas.h"

class QLabel;

namespace lw::app {

class VillagePreview;

/// Leads from a world's sites to their villages and back. As a widget it is the strip with the Back button,
/// which shows only during a visit.
class SettlementVisits final : public QWidget {
public:
    SettlementVisits(Workspace& workspace, MapCanvas& canvas);

    QAction* backAction() const { return back_; }
    /// Does nothing if the tile has no site.
    void open(Tile tile);

private:
    /// Null where there is none, or none is shown.
    const Marker* shownSettlement(std::optional<Tile> tile) const;
    void goBack();
    void showVisit();
    void showPreview();

    Workspace& workspace_;
    MapCanvas& canvas_;
    VillagePreview* preview_;
    QAction* back_;
    QLabel* caption_;
    /// Nothing if the world was fitted to the window.
    std::optional<Camera> worldCamera_;
};

} // namespace lw::app
