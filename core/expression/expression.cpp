#include "core/expression/expression.h"

#include "core/base/no_value.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace lw {
namespace {

/// Each level of brackets can leave one value waiting for each of the five levels of precedence.
constexpr std::size_t maxStackSize = 5 * (maxExpressionDepth + 1) + 1 + maxGatherDepth * maxGatheredValues;

} // namespace

double combineValues(Instruction::Code code, double left, double right) {
    using enum Instruction::Code;
    switch (code) {
    case Add:
        return left + right;
    case Subtract:
        return left - right;
    case Multiply:
        return left * right;
    case Divide:
        return right == 0 ? noValue : left / right;
    case Less:
        return left < right;
    case AtMost:
        return left <= right;
    case Greater:
        return left > right;
    case AtLeast:
        return left >= right;
    case Equal:
        return left == right;
    case Unequal:
        return std::islessgreater(left, right);
    case And:
        return left != 0 && right != 0;
    default:
        return left != 0 || right != 0;
    }
}

double gatherValues(Instruction::Code code, std::span<const double> values) {
    double least = noValue;
    double most = noValue;
    double sum = 0;
    int count = 0;
    for (const double value : values) {
        if (!std::isnan(value)) {
            least = std::fmin(least, value);
            most = std::fmax(most, value);
            sum += value;
            ++count;
        }
    }
    return code == Instruction::Code::Least                ? least
           : code == Instruction::Code::Most || count == 0 ? most
                                                           : sum / count;
}

Failure failAtColumn(std::size_t column, std::string message) {
    return fail(fmt::format("column {}", column), std::move(message));
}

double Formula::evaluate(std::span<const double> row) const {
    std::array<double, maxStackSize> waiting;
    std::size_t size = 0;
    double top = noValue;
    for (const Instruction& step : program) {
        switch (step.code) {
        case Instruction::Code::Constant:
        case Instruction::Code::Slot:
            waiting[size++] = top;
            top = step.code == Instruction::Code::Slot ? row[step.slot] : step.constant;
            break;
        case Instruction::Code::Negate:
            top = -top;
            break;
        case Instruction::Code::Not:
            top = 1 - top;
            break;
        case Instruction::Code::Absolute:
            top = std::abs(top);
            break;
        case Instruction::Code::Least:
        case Instruction::Code::Most:
        case Instruction::Code::Mean:
            waiting[size] = top;
            size -= step.slot - 1;
            top = gatherValues(step.code, {&waiting[size], step.slot});
            break;
        default:
            top = combineValues(step.code, waiting[--size], top);
        }
    }
    return top;
}

Result<Expression> Expression::parseStatement(std::string_view text, Vocabulary& vocabulary) {
    auto expression = parse(text, vocabulary);
    if (expression && expression->whole.type != ValueType::Truth) {
        return failAtColumn(characterCount(text) + 1,
                            inQuotes(trim(text)) + " isn't true or false; add a comparison, such as > 0");
    }
    return expression;
}

} // namespace lw
