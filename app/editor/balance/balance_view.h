#pragma once

#include "app/editor/view.h"

namespace lw::app {

class BiomePicker;
class ChartView;
class TableModel;

/// The multiplier table beside the charts that it drives.
class BalanceView final : public View {
public:
    explicit BalanceView(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    QWidget* buildTablePane();
    QWidget* buildChartsPane();

    Workspace& workspace_;
    TableModel* model_;
    BiomePicker* biomes_;
    ChartView* allGoods_;
};

} // namespace lw::app
