#pragma once

#include "app/document/workspace.h"
#include "app/ui/widgets/live_panel.h"

class QBoxLayout;
class QLabel;

namespace lw::app {

class Annotator;
class MapCanvas;

/// The current map with its warnings and, once one is pinned, that map beside it.
class MapPane final : public LivePanel {
    Q_OBJECT

public:
    /// A map kept as it was, with what is needed to explain its tiles.
    struct Pinned {
        MapPainter map;
        std::shared_ptr<const Generator> generator;
        StageIndex stage;
        QString title;
    };

    explicit MapPane(Workspace& workspace, QWidget* parent = nullptr);

    MapCanvas& canvas() { return *canvas_; }
    QAction* annotateAction() const;
    const std::optional<Pinned>& pinned() const { return pinned_; }
    void setPinned(bool pinned);
    /// While a placeable is lit: lights the tiles that this step of its funnel removes, not those that are
    /// left.
    void setLitClause(std::optional<int> step);
    /// Whether the pointer was last on the pinned map.
    bool inspectsPinned() const { return inspectsPinned_; }
    /// The hovered tile, or else the selected one.
    std::optional<Tile> inspectedTile() const;

signals:
    void inspectionChanged();

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QString currentTitle() const;
    std::vector<Tile> litTiles(std::size_t placeable) const;

    Workspace& workspace_;
    MapCanvas* canvas_;
    MapCanvas* pinnedCanvas_;
    QWidget* pinnedSide_;
    QLabel* caption_;
    QLabel* pinnedCaption_;
    QLabel* warning_;
    QBoxLayout* sides_;
    Annotator* annotator_;
    std::optional<Pinned> pinned_;
    std::optional<int> litClause_;
    bool inspectsPinned_ = false;
};

} // namespace lw::app
