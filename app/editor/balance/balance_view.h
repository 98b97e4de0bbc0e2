#pragma once

#include "app/editor/view.h"

namespace lw::app {

class ChartPanel;
class FindingsPanel;
class TablesPane;

/// The tables and their findings, beside the charts that they drive.
class BalanceView final : public View {
public:
    explicit BalanceView(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    TablesPane* tables_;
    FindingsPanel* findings_;
    std::array<ChartPanel*, 2> charts_;
};

} // namespace lw::app
