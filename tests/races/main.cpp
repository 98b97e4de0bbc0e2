// Drives all of the threaded code, for ThreadSanitizer to watch.
#include "core/base/worker.h"
#include "core/project/project.h"
#include "core/survey/search.h"
#include "core/survey/survey.h"
#include "tests/races/races.h"

#include <QCoreApplication>

#include <atomic>
#include <cstdio>

namespace {

using namespace lw;

bool surveysAgree(const MapKind& kind, const Generator& generator, Seed seeds) {
    Survey one(allMetrics(kind));
    Survey many = one;
    one.add(generator, {1, seeds}, {1});
    many.add(generator, {1, seeds}, {8});
    TileFrequencies alone;
    TileFrequencies shared;
    alone.add(generator, {1, seeds / 4}, {1});
    shared.add(generator, {1, seeds / 4}, {8});
    return one == many && alone.counts == shared.counts;
}

bool limitedSearchesAgree(const SearchQuery& query, const Generator& generator) {
    Search one(query);
    Search many(query);
    one.run(generator, {1});
    many.run(generator, {8});
    return one.hits() == many.hits() && one.scanned() == many.scanned();
}

/// Endless searches are replaced, cancelled and finally closed, as the editor does with them.
bool jobsStop(SearchQuery query, const Generator& generator) {
    query.limit = SeedRange::maxCount;
    std::atomic<int> running = 0;
    std::atomic<int> begun = 0;
    {
        Worker worker;
        for (int round = 0; round < 60; ++round) {
            worker.start([&, query](const std::stop_token& stop) {
                ++running;
                ++begun;
                Search(query).run(generator, {4, stop});
                --running;
            });
            std::this_thread::sleep_for(std::chrono::milliseconds(round % 7));
            if (round % 4 == 0) {
                worker.cancel();
            }
        }
    }
    return begun > 0 && running == 0;
}

} // namespace

/// Qt isn't instrumented, so its own locks can't be seen.
extern "C" const char* __tsan_default_suppressions() { // NOLINT(readability-identifier-naming)
    return "called_from_lib:libQt6Core.so";
}

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    bool agreed = races::plansAgree() && races::backgroundJobsHandOver();
    for (const auto& kind : Project::defaults().kinds()) {
        const auto generator = kind->generator(0);
        // A world takes a hundred times as long as a village.
        const Seed seeds = kind->hasBiomes() ? 4000 : 200;
        const SearchQuery query{Condition::parse(kind->metrics().front().id + " >= 0", *kind).value(),
                                {1, SeedRange::maxCount},
                                seeds};
        agreed &= surveysAgree(*kind, *generator, seeds) && limitedSearchesAgree(query, *generator) &&
                  jobsStop(query, *generator);
    }
    std::puts(agreed ? "Threads gave the same results, and every job stopped." : "Threads changed a result.");
    return agreed ? 0 : 1;
}
