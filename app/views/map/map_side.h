#pragma once

#include "app/document/workspace.h"

#include <QWidget>

#include <map>

class QStackedWidget;
class QVBoxLayout;

namespace lw::app {

class LegendPanel;
class MapPane;
class SidePanel;
class TileInspector;

/// What explains the map: the tile under the pointer, the legend, and the kind's own panel.
class MapSide final : public QWidget {
    Q_OBJECT

public:
    MapSide(Workspace& workspace, MapPane& pane);

    /// Turns to the panel of the workspace's kind.
    void showKind();
    /// Without `oneMap`, the gallery is in the pane's place.
    void showMap(bool oneMap);

    /// Leaves out the legend, which gives way in a low window.
    QSize minimumSizeHint() const override;

signals:
    void settlementOpened(lw::Tile tile);

protected:
    bool event(QEvent* event) override;

private:
    void inspect(bool oneMap);
    void shareHeight();

    Workspace& workspace_;
    MapPane& pane_;
    TileInspector* inspector_;
    LegendPanel* legend_;
    QWidget* key_;
    QStackedWidget* panels_;
    QVBoxLayout* column_;
    /// Each made when its kind is first shown.
    std::map<std::string, SidePanel*> panelOfKind_;
    bool crowded_ = false;
};

} // namespace lw::app
