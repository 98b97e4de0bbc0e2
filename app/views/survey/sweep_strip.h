#pragma once

#include "app/document/workspace.h"
#include "app/ui/widgets/live_panel.h"
#include "core/balance/sweep.h"

namespace lw::app {

class MapGallery;

/// The workspace's seed under as many of a sweep's settings as fit in a row.
class SweepStrip final : public LivePanel {
    Q_OBJECT

public:
    explicit SweepStrip(Workspace& workspace);

    /// `present` is the project's own setting.
    void setSweep(const Sweep& sweep, double present);

signals:
    void chosen(double setting);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Stop {
        double setting = 0;
        QString name;
        std::shared_ptr<const Generator> generator;

        bool operator==(const Stop&) const = default;
    };

    Workspace& workspace_;
    std::vector<Stop> stops_;
    double present_ = 0;
    /// Those in the gallery, and their seed.
    std::vector<Stop> shown_;
    Seed shownSeed_ = 0;
    MapGallery* maps_;
};

} // namespace lw::app
