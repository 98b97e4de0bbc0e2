#pragma once

#include "app/ui/background.h"
#include "app/ui/widgets/result_widgets.h"
#include "core/balance/solve.h"

namespace lw::app {

class NumberField;

/// "Set [a slider] so that the [median] of the metric is [a number]."
class SolveBar final : public QWidget {
public:
    SolveBar(Workspace& workspace, const SeedRangeField& seeds);

    /// Follows the workspace's parameters. A new metric picks the slider of the same name, if there is one.
    void setMetric(const MetricInfo& metric);
    /// Fills in the target, until the designer has typed one for this metric.
    void suggestTarget(std::optional<double> median);

private:
    void startOrCancel();
    void finish(const Project& solved, const SolveGoal& goal, const Solution& solution);
    void setRunning(bool running, const QString& message);

    Workspace& workspace_;
    const SeedRangeField& seeds_;
    MetricInfo metric_;
    bool targetTyped_ = false;
    bool running_ = false;
    QComboBox* parameter_;
    QComboBox* statistic_;
    QLabel* subject_;
    NumberField* target_;
    QPushButton* button_;
    QLabel* outcome_;
    Background background_;
};

} // namespace lw::app
