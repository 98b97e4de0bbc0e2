#pragma once

#include "core/base/reader.h"

#include <optional>
#include <string>
#include <vector>

namespace lw {

enum class ParameterType { Decimal, Whole, Switch };

/// One input of a generator: all that a slider needs to know. Its value is the project's, at `path`.
struct Parameter {
    JsonPath path;
    std::string name;
    std::string help;
    /// Empty for the main sliders; otherwise the heading among the generator's constants.
    std::string section;
    ParameterType type = ParameterType::Decimal;
    NumberRange allowed;
    /// The useful part of `allowed`.
    NumberRange slider;
    double step = 0.001;
    /// Values at which something appears on the map.
    std::vector<double> ticks;
    /// What the current value leads to, such as "6 clumps".
    std::string consequence;
    /// The colour of what it makes.
    std::optional<Color> color;

    bool operator==(const Parameter&) const = default;
};

} // namespace lw
