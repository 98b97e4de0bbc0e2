#include "core/balance/timeline/timeline.h"

#include "core/balance/timeline/order_search.h"
#include "core/base/text.h"
#include "core/project/founding.h"

#include <algorithm>
#include <cmath>

namespace lw::timeline {
namespace {

/// A biome none of whose first maps can reach the target is taken to be unable to.
constexpr std::uint64_t searchedMaps = 4;

} // namespace

Answer answerOn(const Project& project, const Question& question, std::size_t biome, Seed seed,
                const std::stop_token& stop) {
    VillageGround ground(project, biome, seed, question.modifiers);
    const BuildOrder order =
        question.order ? *question.order : findOrder(ground, question.stock, question.target, stop);
    Answer answer{biome, seed, simulate(ground, order, question.stock, question.target)};
    if (!answer.timeline.hours) {
        answer.stall = stallOf(project.village(), ground.biome(), answer.timeline, question.target);
    }
    return answer;
}

std::optional<double> BiomeTimes::percentile(double percent) const {
    const auto rank = static_cast<std::size_t>(std::ceil(percent / 100 * static_cast<double>(hours.size())));
    return hours.empty() ? std::nullopt : std::optional(hours[std::max<std::size_t>(rank, 1) - 1]);
}

BiomeTimes timesIn(const Project& project, const Question& question, std::size_t biome,
                   const SeedRange& seeds, const std::stop_token& stop) {
    Question followed = question;
    for (std::uint64_t index = 0; !question.order && index < std::min(searchedMaps, seeds.count()); ++index) {
        const Answer found = answerOn(project, question, biome, seeds.at(index), stop);
        followed.order = orderOf(found.timeline);
        if (!found.stall) {
            break;
        }
    }
    BiomeTimes times{biome, *followed.order};
    for (; times.maps < seeds.count() && !stop.stop_requested(); ++times.maps) {
        const Answer answer = answerOn(project, followed, biome, seeds.at(times.maps));
        if (answer.timeline.hours) {
            times.hours.push_back(*answer.timeline.hours);
        } else if (!times.stall) {
            times.stalledSeed = answer.seed;
            times.stall = answer.stall;
        }
    }
    std::ranges::sort(times.hours);
    return times;
}

std::string assumedText(const Project& project, const Question& question, const BuildOrder& order) {
    std::vector<std::string> parts;
    if (const Founding founding = foundingOf(project);
        founding.stockAssumed && founding.stock == question.stock) {
        parts.emplace_back("the starting stock");
    }
    const std::vector<village::Building>& buildings = project.village().buildings;
    for (const auto& [key, words] : {std::pair{"build_cost", "build costs"},
                                     {"build_seconds", "build times"},
                                     {"upkeep", "upkeep"},
                                     {"workers", "workers"}}) {
        if (std::ranges::any_of(order, [&, place = key](std::size_t building) {
                return project.isAssumed(village::buildingPath(buildings[building]) / place);
            })) {
            parts.emplace_back(words);
        }
    }
    if (std::ranges::any_of(order, [&](std::size_t building) { return buildings[building].rateAssumed; })) {
        parts.emplace_back("rates");
    }
    return parts.empty() ? "" : "Rests on assumed values: " + listInWords(parts) + ".";
}

BuildOrder orderOf(const Timeline& timeline) {
    BuildOrder order;
    std::ranges::transform(timeline.order, std::back_inserter(order), &Construction::building);
    return order;
}

} // namespace lw::timeline
