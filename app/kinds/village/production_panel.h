#pragma once

#include "app/ui/export/chart_feed.h"
#include "app/ui/widgets/live_panel.h"

class QComboBox;

namespace lw::app {

class Segments;

/// One good across biomes, with a choice of good. Clicking a bar goes to that biome.
class ProductionPanel final : public LivePanel, public FigureHost {
public:
    explicit ProductionPanel(Workspace& workspace, QWidget* parent = nullptr);

    std::vector<ShownFigure> shownFigures() const override { return feed_.shownFigures(); }

protected:
    void refresh() override;

private:
    Workspace& workspace_;
    QComboBox* good_;
    Segments* source_;
    ChartView* chart_;
    ChartFeed feed_;
};

} // namespace lw::app
