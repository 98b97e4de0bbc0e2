#pragma once

#include "app/ui/export/figure_host.h"
#include "app/views/layout/layout_editor.h"
#include "app/views/view.h"
#include "core/kinds/village/village_kind.h"

class QLabel;
class QStackedWidget;

namespace lw::app {

class BuildPanel;
class ValueList;
class LayoutBar;
class LedgerPanel;
class MapCanvas;
class PaintPanel;
class TileInspector;

/// Buildings and paint on the map, with the ledger of what they make.
class LayoutView final : public View, public FigureHost {
public:
    explicit LayoutView(Workspace& workspace, QWidget* parent = nullptr);

    bool isHomeOf(const FigureRequest& request) const override;
    bool usesMapInputs() const override { return true; }
    std::optional<ExportSubject> describeMap(MapRequest& request) const override;
    bool showFigure(const FigureRequest& request) override;
    std::string onlyKind() const override { return village::kindId; }

protected:
    void refresh() override;

private:
    enum class Page { Build, Paint, Metrics };

    QWidget* buildCentre();
    QWidget* buildSide();
    Page page() const;
    void showMetrics();
    void inspect();
    void inspectTile(Tile tile);

    LayoutEditor editor_;
    LayoutBar* bar_;
    MapCanvas* canvas_;
    QLabel* remark_;
    QStackedWidget* pages_;
    BuildPanel* build_;
    PaintPanel* paint_;
    ValueList* metrics_;
    TileInspector* inspector_;
    LedgerPanel* ledger_;
};

} // namespace lw::app
