#pragma once

#include "app/ui/background.h"
#include "app/views/survey/seed_gallery.h"
#include "core/survey/search.h"

class QPushButton;

namespace lw::app {

class ConditionBuilder;

/// Finds the maps that meet a condition, or the best and worst by a metric. It starts again whenever the
/// question or the rules change, and goes on while another view is shown.
class SearchPage final : public LivePanel {
public:
    SearchPage(Workspace& workspace, const SeedRangeField& seeds);

protected:
    void refresh() override;

private:
    void rankByFairness();
    void restart();
    void run();
    void showSearch(bool running, double mapsPerSecond);

    Workspace& workspace_;
    const SeedRangeField& seeds_;
    /// What the search is of.
    Project project_;
    MapSource source_;
    std::optional<Search> search_;
    ConditionBuilder* builder_;
    QComboBox* order_;
    QComboBox* rankMetric_;
    std::string rankMetricId_;
    QPushButton* fairest_;
    QLabel* advice_;
    JobStatus* status_;
    SeedGallery* gallery_;
    Background background_;
};

} // namespace lw::app
