#pragma once

#include "core/base/result.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The language of search conditions, guards and values: names, numbers, + - * /, comparisons, and, or,
// not, and brackets. A vocabulary that lists items, such as biomes, also has min, max, mean and abs.
namespace lw {

constexpr int maxExpressionDepth = 64;
/// Of min, max and mean: how many values one takes, and how deep they nest.
constexpr std::size_t maxGatheredValues = 64;
constexpr int maxGatherDepth = 2;

/// A label is one of a list of things, such as a biome. It is held as its position, and can only be equal
/// to another or not.
enum class ValueType { Number, Truth, Label };

/// What a name or a call stands for: a constant, or the value in a slot of each row.
struct Operand {
    ValueType type = ValueType::Number;
    double constant = 0;
    std::optional<std::size_t> slot;
    /// For a label that stands for several things at once, and so equals none of them: their positions.
    std::vector<std::size_t> tie;
};

/// One argument of a call: a word or a number, perhaps written as `option=value`.
struct CallArgument {
    std::string option;
    std::string text;
    std::size_t column = 0;
};

/// Gives names and calls their meaning. An error without a place gets the name's column.
class Vocabulary {
public:
    virtual ~Vocabulary() = default;

    virtual Result<Operand> name(std::string_view name) = 0;
    virtual Result<Operand> call(std::string_view function, std::span<const CallArgument> arguments) = 0;

    /// A lone argument of min, max or mean is read once for each of this many items.
    virtual std::size_t itemCount() const { return 0; }
    /// Nothing outside such an argument.
    virtual void chooseItem(std::optional<std::size_t> /*item*/) {}
};

/// An error at a column, counted in characters from 1.
Failure failAtColumn(std::size_t column, std::string message);

/// A step of an expression in postfix order.
struct Instruction {
    enum class Code {
        Constant,
        Slot,
        Negate,
        Not,
        Add,
        Subtract,
        Multiply,
        Divide,
        Less,
        AtMost,
        Greater,
        AtLeast,
        Equal,
        Unequal,
        And,
        Or,
        Absolute,
        /// These take as many values as `slot` says, and leave out those that have none.
        Least,
        Most,
        Mean
    };

    Code code = Code::Constant;
    double constant = 0;
    std::size_t slot = 0;
};

/// The result of one of the codes from Add to Or.
double combineValues(Instruction::Code code, double left, double right);
/// The same for Least, Most or Mean.
double gatherValues(Instruction::Code code, std::span<const double> values);

/// Part of an expression, or all of it, that can be worked out alone.
struct Formula {
    std::string text;
    ValueType type = ValueType::Number;
    std::vector<Instruction> program;
    /// As in Operand.
    std::vector<std::size_t> tie;

    /// A truth is 0 or 1. NaN is no value: a division by zero gives it, and any comparison with it is false.
    double evaluate(std::span<const double> row = {}) const;
};

struct Expression {
    Formula whole;
    /// The top-level `and` terms, or else just the whole.
    std::vector<Formula> terms;
    /// Each name and call in it, once. A min, max or mean over items is one call.
    std::vector<Formula> operands;

    /// An error's place is its column.
    static Result<Expression> parse(std::string_view text, Vocabulary& vocabulary);
    /// The same for an expression that must be true or false.
    static Result<Expression> parseStatement(std::string_view text, Vocabulary& vocabulary);
};

} // namespace lw
