#pragma once

#include "app/document/workspace.h"
#include "app/ui/widgets/live_panel.h"

class QLabel;
class QStackedWidget;
class QTableWidget;

namespace lw::app {

class Segments;
class WondersPanel;

/// The map's markers that have values, such as its best sites and starts, or else its wonders, one of the
/// kind's charts, or its village sites.
class PlacesPanel final : public LivePanel {
    Q_OBJECT

public:
    explicit PlacesPanel(Workspace& workspace, QWidget* parent = nullptr);

signals:
    void picked(lw::Tile tile);
    void siteOpened(lw::Tile tile);
    /// As WondersPanel's.
    void clausePicked(std::optional<int> step);
    /// Whether the page in sight needs all the height that it can get.
    void crowdedChanged(bool crowded);

protected:
    void refresh() override;

private:
    void showPage(int page);
    void refreshTabs();
    void refreshList();

    Workspace& workspace_;
    Segments* tabs_;
    QStackedWidget* pages_;
    WondersPanel* wonders_;
    bool wasLit_ = false;
    QTableWidget* table_;
    /// In place of the other, on hexes.
    QTableWidget* starts_;
    QLabel* noStarts_;
    std::vector<Tile> tiles_;
};

} // namespace lw::app
