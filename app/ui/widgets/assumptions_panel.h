#pragma once

#include "app/document/workspace.h"
#include "app/ui/widgets/live_panel.h"

namespace lw::app {

/// A control for each thing that the kind's values can assume. It is empty for a kind that has none.
class AssumptionsPanel final : public LivePanel {
public:
    /// Horizontal is one row, for a bar; vertical is two columns, for a side panel.
    AssumptionsPanel(Workspace& workspace, Qt::Orientation orientation, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    void buildControls(const std::vector<Assumption>& assumptions);

    Workspace& workspace_;
    Qt::Orientation orientation_;
    std::vector<std::string> ids_;
    std::vector<QWidget*> controls_;
};

} // namespace lw::app
