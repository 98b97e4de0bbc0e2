#include "core/expression/shortfall.h"

#include <algorithm>
#include <cmath>

namespace lw {
namespace {

/// What a comparison misses by when its sides are equal, and when one has no value.
constexpr double narrowestMiss = 1e-9;
constexpr double valuelessMiss = 100;

struct ShortfallEntry {
    /// A number, and then what it would be without the most extreme value of each min and max in it, and so
    /// on.
    std::vector<double> levels;
    /// For a truth.
    double fromTrue = 0;
    double fromFalse = 0;

    double at(std::size_t level) const { return levels[std::min(level, levels.size() - 1)]; }
};

double missOf(Instruction::Code code, double left, double right, bool wanted, double size) {
    return (combineValues(code, left, right) != 0) == wanted ? 0
           : std::isnan(left - right)                        ? valuelessMiss
                                                             : narrowestMiss + std::abs(left - right) / size;
}

double missesOf(Instruction::Code code, const ShortfallEntry& left, const ShortfallEntry& right, bool wanted,
                double size) {
    const double first = missOf(code, left.at(0), right.at(0), wanted, size);
    const bool exact = code == Instruction::Code::Equal || code == Instruction::Code::Unequal;
    double sum = first;
    for (std::size_t level = 1;
         level < std::max(left.levels.size(), right.levels.size()) && first > 0 && !exact; ++level) {
        // Where the others miss by more, as in max(x) > 2, only the extreme one has to move.
        const double miss = missOf(code, left.at(level), right.at(level), wanted, size);
        sum += miss <= first ? miss : 0;
    }
    return sum;
}

ShortfallEntry gatheredEntry(Instruction::Code code, std::span<const ShortfallEntry> entries) {
    std::vector<double> values;
    for (const ShortfallEntry& entry : entries) {
        if (!std::isnan(entry.at(0))) {
            values.push_back(entry.at(0));
        }
    }
    if (code == Instruction::Code::Mean || values.empty()) {
        return {{gatherValues(code, values)}};
    }
    std::ranges::sort(values);
    if (code == Instruction::Code::Most) {
        std::ranges::reverse(values);
    }
    return {std::move(values)};
}

/// `sizeOf` is given each comparison's position and sides.
template <class Size>
double shortfallOf(std::span<const Instruction> program, const Size& sizeOf) {
    using enum Instruction::Code;
    std::vector<ShortfallEntry> stack;
    for (const Instruction& step : program) {
        if (step.code == Constant) {
            stack.push_back({{step.constant}});
        } else if (step.code == Not) {
            std::swap(stack.back().fromTrue, stack.back().fromFalse);
        } else if (step.code == Negate || step.code == Absolute) {
            for (double& value : stack.back().levels) {
                value = step.code == Negate ? -value : std::abs(value);
            }
        } else if (step.code == Least || step.code == Most || step.code == Mean) {
            ShortfallEntry gathered = gatheredEntry(step.code, std::span(stack).last(step.slot));
            stack.resize(stack.size() - step.slot);
            stack.push_back(std::move(gathered));
        } else {
            const ShortfallEntry right = std::move(stack.back());
            stack.pop_back();
            ShortfallEntry& left = stack.back();
            if (step.code == And) {
                left = {{}, left.fromTrue + right.fromTrue, std::min(left.fromFalse, right.fromFalse)};
            } else if (step.code == Or) {
                left = {{}, std::min(left.fromTrue, right.fromTrue), left.fromFalse + right.fromFalse};
            } else if (step.code >= Less) {
                const double size = sizeOf(&step - program.data(), left.at(0), right.at(0));
                left = {{},
                        missesOf(step.code, left, right, true, size),
                        missesOf(step.code, left, right, false, size)};
            } else {
                left.levels.resize(std::max(left.levels.size(), right.levels.size()),
                                   left.at(maxGatheredValues));
                for (std::size_t level = 0; level < left.levels.size(); ++level) {
                    left.levels[level] = combineValues(step.code, left.levels[level], right.at(level));
                }
            }
        }
    }
    return stack.back().fromTrue;
}

} // namespace

Shortfall::Shortfall(std::span<const Instruction> start) : sizes_(start.size()) {
    shortfallOf(start, [this](std::size_t position, double left, double right) {
        const double size = std::fmax(std::abs(left), std::abs(right));
        return sizes_[position] = size > 0 ? size : 1;
    });
}

double Shortfall::of(std::span<const Instruction> program) const {
    return shortfallOf(program, [this](std::size_t position, double, double) { return sizes_[position]; });
}

} // namespace lw
