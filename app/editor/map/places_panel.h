#pragma once

#include "app/document/workspace.h"
#include "app/editor/widgets/live_panel.h"

class QTableWidget;

namespace lw::app {

/// The map's markers that have figures, such as its best sites and starts, or else one of the kind's charts.
class PlacesPanel final : public LivePanel {
    Q_OBJECT

public:
    explicit PlacesPanel(Workspace& workspace, QWidget* parent = nullptr);

signals:
    void picked(lw::Tile tile);

protected:
    void refresh() override;

private:
    Workspace& workspace_;
    QTableWidget* table_;
    std::vector<Tile> tiles_;
};

} // namespace lw::app
