#include "app/views/survey/live_survey.h"

#include "core/survey/condition.h"

namespace lw::app {

LiveSurvey::LiveSurvey(const Project& project, const Project& saved, const std::vector<MapSource>& sources,
                       const std::vector<std::string>& metricIds, const SeedRange& seeds)
    : seeds_(seeds) {
    const bool edited = project != saved || project.game() != saved.game();
    for (const MapSource& source : sources) {
        subjects_.push_back({*variantOf(project, source), sideOf(project, source, metricIds),
                             edited && variantOf(saved, source) ? sideOf(saved, source, metricIds) : Side()});
    }
}

LiveSurvey::Side LiveSurvey::sideOf(const Project& project, const MapSource& source,
                                    const std::vector<std::string>& metricIds) {
    Side side{.generator = generatorOf(project, source)};
    const std::vector<MetricInfo> infos = project.kind(source.kind).value()->metrics();
    std::vector<MetricIndex> metrics;
    for (const std::string& id : metricIds) {
        if (const auto metric = findMetric(infos, id)) {
            metrics.push_back(*metric);
            side.metricIds.push_back(id);
        }
    }
    side.survey = Survey(metrics);
    return side;
}

void LiveSurvey::refine(const std::stop_token& stop, const std::function<void()>& report) {
    // The first round is one small enough for a slow kind of map; its time sizes the second.
    std::uint64_t round = 16;
    const Pace overall(Background::reportInterval);
    const std::uint64_t mapsBefore = mapsDone();
    for (int number = 0; const auto rest = seeds_.after(done_); ++number) {
        const Pace pace(number == 0 ? Background::firstReport : Background::reportInterval);
        const SeedRange seeds = rest->head(round);
        std::vector<Subject> subjects = subjects_;
        for (Subject& subject : subjects) {
            for (Side* side : {&subject.now, &subject.saved}) {
                if (side->generator) {
                    side->survey.add(*side->generator, seeds, {number < 2 ? 1 : availableThreads(), stop});
                }
            }
        }
        if (stop.stop_requested()) {
            return;
        }
        subjects_ = std::move(subjects);
        done_ += seeds.count();
        mapsPerSecond_ = static_cast<double>(mapsDone() - mapsBefore) / overall.seconds();
        round = std::max<std::uint64_t>(pace.nextRound(seeds.count()), 16);
        if (number > 0 || complete()) {
            report();
        }
    }
}

const Distribution* LiveSurvey::Side::find(const std::string& metricId) const {
    const auto found = std::ranges::find(metricIds, metricId);
    return found != metricIds.end() ? &survey.distributions[found - metricIds.begin()] : nullptr;
}

std::vector<SurveyedVariant> LiveSurvey::distributionsOf(const std::string& metricId) const {
    std::vector<SurveyedVariant> variants;
    for (const Subject& subject : subjects_) {
        if (const Distribution* now = subject.now.find(metricId)) {
            const Distribution* saved = subject.saved.find(metricId);
            variants.push_back({subject.variant, now, saved != nullptr && *saved != *now ? saved : nullptr});
        }
    }
    return variants;
}

} // namespace lw::app
