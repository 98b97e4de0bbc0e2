#pragma once

#include "app/charts/chart_spec.h"
#include "app/document/workspace.h"
#include "app/shell/export/form_rows.h"
#include "app/ui/export/figure_host.h"

namespace lw::app {

class BiomePicker;
struct ChartInfo;

/// The choice of a chart: those on screen first, then all that the project has.
class BalanceRows final : public FormRows {
public:
    BalanceRows(QFormLayout& form, const Workspace& workspace, const std::vector<ShownFigure>& shown);

    /// Shows the rows that apply, which for other figures is none.
    void update(ExportSubject subject);
    Result<Figure> figure(const FigureStyle& style) const;

private:
    /// Null unless one of the project's charts is chosen.
    const ChartInfo* chosenChart() const;

    const Workspace& workspace_;
    ExportSubject subject_ = ExportSubject::Map;
    std::vector<ShownFigure> shownCharts_;
    QComboBox* chart_;
    QComboBox* good_;
    QComboBox* biome_;
    BiomePicker* biomes_;
    /// The last chart, since some generate many maps.
    mutable std::pair<io::Recipe, ChartSpec> built_;
};

} // namespace lw::app
