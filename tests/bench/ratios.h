#pragma once

#include <string>

namespace lw::bench {

/// A target on the ratio of two measurements, each a benchmark's name with ":cpu", ":real" or the name of
/// one of its counters. An empty denominator is 1.
struct Ratio {
    enum class Bound { AtLeast, AtMost };

    std::string label;
    std::string numerator;
    std::string denominator;
    Bound bound;
    double target;
};

/// Lists it in the table that follows the benchmarks.
void addRatio(Ratio ratio);

void registerSurveyBenchmarks();
void registerWorldBenchmarks();
void registerPlannerBenchmarks();
void registerStrengthBenchmarks();
void registerScaleBenchmarks();
void registerFrameBenchmarks();
void registerEditBenchmarks();
void registerGameBenchmarks();

} // namespace lw::bench
