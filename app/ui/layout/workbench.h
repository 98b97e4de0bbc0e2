#pragma once

#include "app/publish/map_request.h"
#include "app/ui/export/figure_host.h"
#include "app/ui/widgets/live_panel.h"

class QLabel;
class QStackedWidget;
class QTimer;

namespace lw::app {

class AnnotationKeeper;
class Annotator;
class CanvasTool;
class MapCanvas;
class PaintPanel;
class TileInspector;
class ValueList;

/// The Layout view for one kind of map: a canvas, and beside it pages of tools, an inspector and a summary.
class Workbench : public LivePanel, public FigureHost {
public:
    /// Whether this is the place for a picture of its kind.
    virtual bool isHomeOf(const MapRequest& request) const = 0;

protected:
    /// Every bench has these three.
    enum class Page { Place, Paint, Metrics };

    struct Parts {
        /// The window remembers the sizes of its panes under this.
        QString name;
        QWidget* bar;
        QString placeTitle;
        QWidget* placePanel;
        CanvasTool* placeTool;
        PaintPanel* paintPanel;
        QWidget* summary;
    };

    Workbench();

    void assemble(const Parts& parts, std::unique_ptr<AnnotationKeeper> annotations);
    MapCanvas& canvas() const { return *canvas_; }
    TileInspector& inspector() const { return *inspector_; }
    Page page() const;
    /// Over the map, for a few seconds. An empty one takes the last away.
    void remark(const QString& text);
    /// The annotations, the metrics if they are in sight, and what a drag does.
    void showPage(const MapKind& kind, const Map& map, const QString& placeHint);

    /// Called when the pointer has moved to another tile.
    virtual void inspect() = 0;

private:
    QWidget* buildCentre(QWidget* bar);
    QWidget* buildSide(const Parts& parts);

    MapCanvas* canvas_;
    Annotator* annotator_ = nullptr;
    QLabel* remark_;
    QTimer* remarkTimer_;
    QLabel* hint_;
    QStackedWidget* pages_;
    PaintPanel* paint_ = nullptr;
    ValueList* metrics_;
    TileInspector* inspector_;
};

} // namespace lw::app
