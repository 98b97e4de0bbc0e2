#pragma once

#include "core/balance/timeline/timeline_words.h"
#include "core/survey/seed_range.h"

#include <functional>
#include <stop_token>

// How long a new village takes to reach a target: on one map, and over the maps of each biome.
namespace lw::timeline {

constexpr std::uint64_t mostTimedSeeds = 100'000;

struct Question {
    StockTarget target;
    /// By good.
    std::vector<double> stock;
    /// Nothing to have one found.
    std::optional<BuildOrder> order;
    economy::Modifiers modifiers;
};

struct Answer {
    std::size_t biome = 0;
    Seed seed = 0;
    Timeline timeline;
    std::optional<Stall> stall;
};

Answer answerOn(const Project& project, const Question& question, std::size_t biome, Seed seed,
                const std::stop_token& stop = {});

struct BiomeTimes {
    std::size_t biome = 0;
    /// The one that all its maps follow. A found one is that of its first map on which any works.
    BuildOrder order;
    std::uint64_t maps = 0;
    /// Ascending, for the maps on which the target is reached.
    std::vector<double> hours;
    /// Of the first map that stalls.
    std::optional<Seed> stalledSeed;
    std::optional<Stall> stall;

    /// By nearest rank. Nothing if no map reaches the target.
    std::optional<double> percentile(double percent) const;
};

/// Incomplete if stopped.
BiomeTimes timesIn(const Project& project, const Question& question, std::size_t biome,
                   const SeedRange& seeds, const std::stop_token& stop = {});

/// "Rests on assumed values: the starting stock and build costs."; empty if it rests on none.
std::string assumedText(const Project& project, const Question& question, const BuildOrder& order);

BuildOrder orderOf(const Timeline& timeline);

} // namespace lw::timeline
