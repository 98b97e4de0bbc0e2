#pragma once

#include "core/expression/expression.h"
#include "core/project/planned_figures.h"

namespace lw {

class FunctionCall;

/// One of the functions that values and guards can use.
struct ValueFunction {
    std::string id;
    /// What its arguments are, such as BUILDING and BIOME.
    std::vector<std::string> parameters;
    std::string help;
    double (*compute)(FunctionCall& call);
    ValueType type = ValueType::Number;
    bool takesPlanner = false;

    /// "rate(BUILDING, BIOME)".
    std::string usage() const;
    Result<Operand> call(const Project& project, std::span<const CallArgument> arguments,
                         const ValueOptions& options) const;
};

const std::vector<ValueFunction>& valueFunctions();

} // namespace lw
