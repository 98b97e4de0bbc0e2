#pragma once

#include "app/charts/histogram_spec.h"
#include "app/ui/background.h"
#include "app/views/survey/seed_gallery.h"

namespace lw::app {

/// The maps behind the bar of a histogram that was clicked, or else the first maps.
class BarGallery final : public QWidget {
public:
    BarGallery(Workspace& workspace, const SeedRangeField& seeds);

    /// `sources` are the histogram's rows, here and below.
    void pick(const HistogramSpec& spec, int index, const std::vector<MapSource>& sources,
              const MetricInfo& metric);
    void dropPick();
    void dropPickOutside(const std::vector<MapSource>& sources);
    /// Marks the picked bar in the histogram, and says how many maps it holds.
    void markPick(HistogramSpec& spec, const std::vector<MapSource>& sources, const std::string& metricId);
    void findMaps(const std::string& metricId);

private:
    /// It is kept as a condition, since the bars change as the survey refines.
    struct Pick {
        MapSource source;
        std::string condition;
        QString label;
    };

    Workspace& workspace_;
    const SeedRangeField& seeds_;
    SeedGallery* gallery_;
    std::optional<Pick> pick_;
    Background finding_;
};

} // namespace lw::app
