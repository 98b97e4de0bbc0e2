#pragma once

#include "app/document/workspace.h"
#include "app/ui/background.h"
#include "app/ui/export/figure_host.h"
#include "app/ui/widgets/live_panel.h"

class QLabel;
class QPushButton;
class QStackedWidget;
class QTableWidget;

namespace lw {
struct Table;
}

namespace lw::app {

class PlannedChart;
class Segments;

/// Fair prices beside typed worth, each recipe's margin, and each building's payback time.
class PricesPage final : public LivePanel, public FigureHost {
    Q_OBJECT

public:
    explicit PricesPage(Workspace& workspace);

    void preview(const std::optional<Project>& proposed);
    std::vector<ShownFigure> shownFigures() const override;

signals:
    void picked(const lw::JsonPath& path);

protected:
    void refresh() override;

private:
    enum class Part { Prices, Margins, Payback };

    Part part() const;
    void showMargins(const Table& table);
    void takePricesAsWorth();

    Workspace& workspace_;
    std::optional<Project> proposed_;
    Segments* parts_;
    QPushButton* take_;
    QStackedWidget* stack_;
    PlannedChart* chart_;
    QTableWidget* margins_;
    QLabel* note_;
    /// The ids of the table's rows.
    std::vector<std::string> buildings_;
    Background background_;
};

} // namespace lw::app
