#pragma once

#include "core/base/reader.h"

#include <optional>
#include <string>
#include <vector>

namespace lw {

enum class ParameterType { Decimal, Whole, Switch, Choice };

struct ParameterChoice {
    std::string id;
    std::string name;

    bool operator==(const ParameterChoice&) const = default;
};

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
    /// Set for a number that the project may hold as null: the value that is then in force.
    std::optional<double> automatic;
    /// For a Choice, which the project holds as the text of one of these ids.
    std::vector<ParameterChoice> choices;
    std::string chosen;
    /// The automatic numbers that follow this Choice. Choosing in the editor sets them to null.
    std::vector<JsonPath> followers;

    bool operator==(const Parameter&) const = default;
};

/// For a number or switch that the other settings leave without effect. Its slider shrinks to the value in
/// force.
inline void makeIdle(Parameter& parameter, double inForce, std::string reason) {
    parameter.slider = {inForce, inForce};
    parameter.consequence = std::move(reason);
}

inline bool isIdle(const Parameter& parameter) {
    return parameter.type != ParameterType::Choice && parameter.slider.min == parameter.slider.max &&
           !parameter.consequence.empty();
}

} // namespace lw
