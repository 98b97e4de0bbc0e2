#pragma once

#include "app/ui/view.h"

class QStackedWidget;

namespace lw::app {

class AssumptionsPanel;
class ChartPanel;
class ConditionsBar;
class FindingsPanel;
class TablesPane;

/// The tables and their findings, beside the charts that they drive.
class BalanceView final : public View {
public:
    explicit BalanceView(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    Workspace& workspace_;
    TablesPane* tables_;
    FindingsPanel* findings_;
    std::array<ChartPanel*, 2> charts_;
    ConditionsBar* conditions_;
    AssumptionsPanel* assumptions_;
    /// The charts of villages, and those that any other kind offers.
    QStackedWidget* chartPages_;
};

} // namespace lw::app
