#pragma once

#include "app/charts/survey_charts.h"
#include "app/ui/background.h"
#include "core/project/checks.h"
#include "core/project/project.h"
#include "core/survey/survey.h"

namespace lw::app {

/// Surveys of some variants on the same seeds, under the open project and the one that it is compared with. A
/// plain value that a job refines and posts copies of.
class LiveSurvey {
public:
    LiveSurvey(const Project& project, const Project& saved, const std::vector<MapSource>& sources,
               const std::vector<std::string>& metricIds, const SeedRange& seeds);

    /// Goes on in rounds that start small, so that the first picture comes at once, and calls `report`
    /// after each. A round that is stopped is thrown away, since its surveys would cover different seeds.
    void refine(const std::stop_token& stop, const std::function<void()>& report);

    const SeedRange& seeds() const { return seeds_; }
    bool complete() const { return done_ == seeds_.count(); }
    std::uint64_t mapsDone() const { return done_ * subjects_.size(); }
    std::uint64_t mapsWanted() const { return seeds_.count() * subjects_.size(); }
    double mapsPerSecond() const { return mapsPerSecond_; }

    /// One for each source; empty if the metric wasn't surveyed. They point into this survey.
    std::vector<SurveyedVariant> distributionsOf(const std::string& metricId) const;

private:
    struct Side {
        std::shared_ptr<const Generator> generator;
        std::vector<std::string> metricIds;
        Survey survey = Survey();

        const Distribution* find(const std::string& metricId) const;
    };

    struct Subject {
        Variant variant;
        Side now;
        /// Has no generator if there is nothing to compare with.
        Side saved;
    };

    static Side sideOf(const Project& project, const MapSource& source,
                       const std::vector<std::string>& metricIds);

    std::vector<Subject> subjects_;
    SeedRange seeds_;
    std::uint64_t done_ = 0;
    double mapsPerSecond_ = 0;
};

} // namespace lw::app
