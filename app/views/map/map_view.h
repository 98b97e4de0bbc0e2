#pragma once

#include "app/ui/export/figure_host.h"
#include "app/views/view.h"

class QComboBox;
class QHBoxLayout;
class QLabel;
class QStackedWidget;
class QToolButton;

namespace lw::app {

class MapDrawer;
class MapPane;
class MapSide;
class Segments;
class SettlementVisits;
class VariantsPane;

/// The map, its bars, and the panels that explain it.
class MapView final : public View, public FigureHost {
public:
    explicit MapView(Workspace& workspace, QWidget* parent = nullptr);

    bool isHomeOf(const FigureRequest& request) const override;
    bool usesMapInputs() const override { return true; }
    QList<QAction*> menuActions() const override { return actions_; }
    std::optional<ExportSubject> describeMap(MapRequest& request) const override;
    bool showFigure(const FigureRequest& request) override;

protected:
    void refresh() override;

private:
    void buildActions();
    void buildTopBar(QHBoxLayout* bar);
    void buildBottomBar(QHBoxLayout* bar);
    QAction* addViewAction(const QString& text, const QString& icon, const QKeySequence& key);
    QAction* addLookAction(const QString& text, const QString& icon, const QKeySequence& key,
                           bool MapLook::*setting);
    void setMode(int mode);
    bool showsGame() const;
    void refreshKind();
    void refreshOverlays();
    void refreshPanels();

    Workspace& workspace_;
    MapPane* mapPane_;
    VariantsPane* variantsPane_;
    QStackedWidget* panes_;
    Segments* mode_;
    Segments* style_;
    Segments* stages_;
    QComboBox* overlay_;
    MapSide* side_;
    MapDrawer* drawer_;
    /// Those of the overlay's choices; the first is empty.
    std::vector<std::string> overlayIds_;
    QLabel* stageLabel_ = nullptr;
    SettlementVisits* visits_ = nullptr;
    std::string shownKind_;

    QList<QAction*> actions_;
    std::vector<std::pair<QAction*, bool MapLook::*>> lookActions_;
    QAction* patterns_ = nullptr;
    QAction* grid_ = nullptr;
    QAction* outlines_ = nullptr;
    QAction* villages_ = nullptr;
    QAction* pin_ = nullptr;
    QAction* bookmark_ = nullptr;
    QList<QAction*> zoomActions_;
};

} // namespace lw::app
