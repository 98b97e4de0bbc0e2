#pragma once

#include "app/ui/export/chart_feed.h"
#include "app/ui/export/figure_host.h"

#include <QWidget>

class QComboBox;

namespace lw::app {

class BiomePicker;
class ChartView;

/// Any one of the production charts, with the choices that it needs.
class ChartPanel final : public QWidget, public FigureHost {
    Q_OBJECT

public:
    /// `name` tells this panel's controls from another's.
    ChartPanel(Workspace& workspace, const QString& name, std::string_view chartId,
               QWidget* parent = nullptr);

    void refresh();
    /// From the next refresh on.
    void preview(const std::optional<Project>& proposed) { feed_.preview(proposed); }
    std::vector<ShownFigure> shownFigures() const override;
    bool showFigure(const FigureRequest& request) override;

signals:
    /// A restored picture is this panel's.
    void wanted();

private:
    std::vector<std::size_t> shownBiomes() const;

    Workspace& workspace_;
    QComboBox* kind_;
    QComboBox* good_;
    QComboBox* biome_;
    BiomePicker* biomes_;
    ChartView* chart_;
    ChartFeed feed_;
};

} // namespace lw::app
