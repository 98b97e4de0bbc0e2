#pragma once

#include "app/document/workspace.h"
#include "app/ui/widgets/live_panel.h"

class QTableWidget;

namespace lw::app {

/// The map's markers that have values, such as its best sites and starts, a row each.
class PlacesList final : public LivePanel {
public:
    PlacesList(Workspace& workspace, const std::function<void(Tile)>& picked);

protected:
    void refresh() override;

private:
    Workspace& workspace_;
    QTableWidget* table_;
    std::vector<Tile> tiles_;
};

} // namespace lw::app
