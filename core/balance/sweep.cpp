#include "core/balance/sweep.h"

#include "core/base/worker.h"
#include "core/survey/condition.h"

#include <algorithm>

namespace lw {
namespace {

/// A setting may change which metrics there are, so they are found again by id.
Result<SweepPoint> sweepPointOf(const Project& edited, const MapSource& source,
                                const std::vector<std::string>& metricIds) {
    const std::vector<MetricInfo> infos = edited.kind(source.kind).value()->metrics();
    std::vector<MetricIndex> metrics;
    for (const std::string& id : metricIds) {
        const auto metric = findMetric(infos, id);
        if (!metric) {
            return fail(metric.error());
        }
        metrics.push_back(*metric);
    }
    return SweepPoint{.generator = generatorOf(edited, source), .survey = Survey(metrics)};
}

} // namespace

Sweep::Sweep(const Project& project, const MapSource& source, Variation variation,
             const std::vector<MetricIndex>& metrics, const SeedRange& seeds)
    : variation_(std::move(variation)), seeds_(seeds) {
    const std::vector<MetricInfo> infos = project.kind(source.kind).value()->metrics();
    std::vector<std::string> ids;
    ids.reserve(metrics.size());
    for (const MetricIndex metric : metrics) {
        ids.push_back(infos[static_cast<std::size_t>(metric)].id);
    }
    for (const double setting : variation_.settings) {
        const auto point =
            project.with(editsToSet(variation_.parameter, setting)).and_then([&](const Project& edited) {
                return sweepPointOf(edited, source, ids);
            });
        points_.push_back(point ? *point : SweepPoint{.refusal = point.error(), .survey = Survey(metrics)});
        points_.back().setting = setting;
    }
}

void Sweep::refine(const ScanOptions& options, std::chrono::milliseconds interval,
                   const std::function<void()>& report) {
    // The first round is one small enough for a slow kind of map.
    std::uint64_t round = options.threads;
    while (const auto rest = seeds_.after(done_)) {
        const Pace pace(interval);
        const SeedRange seeds = rest->head(round);
        std::vector<SweepPoint> points = points_;
        for (SweepPoint& point : points) {
            if (point.generator && !options.stop.stop_requested()) {
                point.survey.add(*point.generator, seeds, options);
            }
        }
        if (options.stop.stop_requested()) {
            return;
        }
        points_ = std::move(points);
        done_ += seeds.count();
        round = std::max<std::uint64_t>(pace.nextRound(seeds.count()), options.threads);
        report();
    }
}

bool Sweep::showsEffect() const {
    const auto accepted = [](const SweepPoint& point) { return point.generator != nullptr; };
    const auto first = std::ranges::find_if(points_, accepted);
    return std::any_of(first, points_.end(), [&](const SweepPoint& point) {
        return accepted(point) && point.survey.distributions != first->survey.distributions;
    });
}

} // namespace lw
