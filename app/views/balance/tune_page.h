#pragma once

#include "app/document/workspace.h"
#include "app/ui/background.h"
#include "app/ui/widgets/live_panel.h"
#include "core/planner/tuning/tune.h"

class QLabel;
class QPushButton;
class QTableWidget;

namespace lw::app {

class PlannedChart;
class TuneForm;
class WorkStatus;

/// Finds the smallest change that meets a goal. The proposal is only previewed until it is taken, and any
/// edit ends it.
class TunePage final : public LivePanel {
    Q_OBJECT

public:
    explicit TunePage(Workspace& workspace);

    /// Take, Keep as option and Discard. It belongs outside the page, since the preview shows on every page.
    QWidget* previewBar() const { return bar_; }
    /// The project that is previewed, if any.
    std::optional<Project> proposed() const;

signals:
    void previewChanged();
    void picked(const lw::JsonPath& path);

protected:
    void refresh() override;

private:
    void buildBar();
    void start();
    void finish(const Result<planner::Proposal>& result);
    void showProposal(std::optional<planner::Proposal> proposal, const QString& otherwise = {});
    void followProject();
    void take();
    void keep();

    Workspace& workspace_;
    /// What the search, or its proposal, began from.
    std::optional<Project> from_;
    std::optional<planner::Proposal> proposal_;
    TuneForm* form_;
    QPushButton* find_;
    QPushButton* lock_;
    WorkStatus* status_;
    QLabel* verdict_;
    QLabel* remarks_;
    QTableWidget* changes_;
    PlannedChart* chart_;
    QWidget* bar_;
    QLabel* barText_;
    Background background_;
};

} // namespace lw::app
