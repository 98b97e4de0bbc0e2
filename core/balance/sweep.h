#pragma once

#include "core/balance/variation.h"
#include "core/project/checks.h"
#include "core/survey/survey.h"

namespace lw {

struct SweepPoint {
    double setting = 0;
    /// Null if the project refuses the setting, alone or beside its other values.
    std::shared_ptr<const Generator> generator;
    Diagnostics refusal;
    Survey survey;
};

/// Surveys of the same seeds under each setting of one input. A plain value, so a stopped one can be resumed.
class Sweep {
public:
    /// The metrics are positions among those of the source's kind.
    Sweep(const Project& project, const MapSource& source, Variation variation,
          const std::vector<MetricIndex>& metrics, const SeedRange& seeds);

    /// Goes on in rounds of about `interval`, and calls `report` after each. A round that is stopped is
    /// thrown away, so that all settings have the same seeds.
    void refine(const ScanOptions& options, std::chrono::milliseconds interval,
                const std::function<void()>& report);

    const Variation& variation() const { return variation_; }
    const std::vector<SweepPoint>& points() const { return points_; }
    const SeedRange& seeds() const { return seeds_; }
    std::uint64_t seedsDone() const { return done_; }
    bool complete() const { return done_ == seeds_.count(); }
    /// Whether the seeds done so far tell any two settings apart.
    bool showsEffect() const;

private:
    Variation variation_;
    std::vector<SweepPoint> points_;
    SeedRange seeds_;
    std::uint64_t done_ = 0;
};

} // namespace lw
