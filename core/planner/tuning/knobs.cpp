#include "core/planner/tuning/knobs.h"

#include "core/base/millionths.h"
#include "core/base/text.h"
#include "core/economy/score.h"
#include "core/survey/bins.h"

#include <algorithm>
#include <cmath>

namespace lw::planner {
namespace {

constexpr double multiplierStep = 0.05;
/// No number is proposed that is more than this many times the project's, or less than it over this.
constexpr double widestChange = 10;
/// Nor does one move go further than this.
constexpr double widestMove = 2;

double onGrid(double steps, double step) {
    return Millionths::from(steps * step).toDouble();
}

/// Only the project's reader knows what a place takes.
bool takesOnlyWhole(const Project& project, const ProjectNumber& number) {
    const auto takes = [&](double by) {
        return project.with({Edit::setNumber(number.path, number.value + by)}).has_value();
    };
    return !isMultiplier(number.path) && number.value == std::floor(number.value) && !takes(0.5) &&
           !takes(-0.5);
}

bool canApply(const village::Rules& rules, const JsonPath& multiplier) {
    const auto good = std::ranges::find(rules.goods, multiplier.lastKey(), &village::Good::id);
    const auto biome =
        std::ranges::find(rules.biomes, multiplier.parent().parent().lastKey(), &village::Biome::id);
    return good != rules.goods.end() && biome != rules.biomes.end() &&
           economy::bestOutput(rules, good - rules.goods.begin(), &*biome);
}

Knob knobOf(const Project& project, const ProjectNumber& number, const TuneRequest& request) {
    const bool multiplier = isMultiplier(number.path);
    Knob knob{number,
              request.step.value_or(multiplier ? multiplierStep
                                               : roundStep(std::max(number.value / 50, tuneStepRange.min)))};
    if (takesOnlyWhole(project, number)) {
        knob.step = std::max(1.0, std::round(knob.step));
    }
    knob.range = {onGrid(std::max(1.0, std::ceil(number.value / widestChange / knob.step)), knob.step),
                  onGrid(std::floor(number.value * widestChange / knob.step), knob.step)};
    knob.keptAbove = multiplier && request.keepCharacter && number.value > 1;
    knob.keptBelow = multiplier && request.keepCharacter && number.value < 1;
    if (knob.keptAbove) {
        knob.range.min = onGrid(std::floor(1 / knob.step + 1e-9) + 1, knob.step);
    } else if (knob.keptBelow) {
        knob.range.max = onGrid(std::ceil(1 / knob.step - 1e-9) - 1, knob.step);
    }
    return knob;
}

Result<void> checkPatterns(const std::vector<ProjectNumber>& numbers,
                           const std::vector<std::string>& patterns) {
    for (const std::string& pattern : patterns) {
        if (std::ranges::none_of(
                numbers, [&](const ProjectNumber& number) { return matchesPattern(number.path, pattern); })) {
            return fail("",
                        inQuotes(pattern) +
                            " matches no number; give part of a path, such as productivity, cycle_seconds, "
                            "an id, or village.biomes.*.terrain");
        }
    }
    return {};
}

} // namespace

double Knob::snapped(double value) const {
    return range.min > range.max ? number.value
                                 : std::clamp(onGrid(std::round(value / step), step), range.min, range.max);
}

std::vector<double> Knob::settingsAround(double from) const {
    std::vector<double> settings{number.value};
    for (const double direction : {-1, 1}) {
        // Half a step first, for a value that is off the grid.
        for (double steps = 0.51;
             steps * step <= std::max(step, from * (direction > 0 ? widestMove - 1 : 1 / widestMove) + 1e-9);
             steps = std::max(std::floor(steps) + 1, std::floor(steps * 1.3))) {
            settings.push_back(snapped(from + direction * steps * step));
        }
    }
    std::ranges::sort(settings);
    settings.erase(std::unique(settings.begin(), settings.end()), settings.end());
    std::erase(settings, from);
    return settings;
}

double Knob::costOf(double setting) const {
    const double size = std::abs(std::log(setting / number.value));
    // A multiplier of 1 says that the biome is ordinary at that good, which is part of its character too.
    const double opening = isMultiplier(number.path) && number.value == 1 ? 2 : 1;
    // So is how strong or weak a good is, so giving up more than half of that comes dear.
    const bool fades = (keptAbove && setting < number.value) || (keptBelow && setting > number.value);
    const double faded = fades ? std::max(0.0, size - std::abs(std::log(number.value)) / 2) : 0;
    return setting == number.value ? 0 : opening * (1 + 3 * size + 30 * size * size) + 120 * faded;
}

Result<std::vector<Knob>> knobsFor(const Project& project, const TuneRequest& request) {
    const std::vector<ProjectNumber> numbers =
        numbersFor(project, request.goal + ' ' + join(request.vary, " "));
    if (const auto sound = checkPatterns(numbers, request.vary); !sound) {
        return failWithin(varyPlace, sound.error());
    }
    if (const auto sound = checkPatterns(numbers, request.lock); !sound) {
        return failWithin(lockPlace, sound.error());
    }
    std::vector<Knob> knobs;
    for (const ProjectNumber& number : numbers) {
        const auto matches = [&number](const std::string& pattern) {
            return matchesPattern(number.path, pattern);
        };
        const bool multiplier = isMultiplier(number.path);
        // A 0 switches something off on purpose.
        if (number.value > 0 &&
            (request.vary.empty() ? multiplier : std::ranges::any_of(request.vary, matches)) &&
            (!multiplier || !request.vary.empty() || canApply(project.village(), number.path))) {
            knobs.push_back(knobOf(project, number, request));
            knobs.back().locked = std::ranges::any_of(request.lock, matches);
        }
    }
    return knobs;
}

} // namespace lw::planner
