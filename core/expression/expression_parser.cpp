#include "core/base/text.h"
#include "core/expression/expression.h"
#include "core/expression/tokens.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace lw {
namespace {

using Code = Instruction::Code;

/// From the loosest binding to the tightest.
enum class Level { Or, And, Not, Comparison, Sum, Product, Sign };

struct Operator {
    std::string_view spelling;
    Level level;
    Code code;
};

constexpr std::array<Operator, 15> binaryOperators{{
    {"or", Level::Or, Code::Or},
    {"and", Level::And, Code::And},
    {"<", Level::Comparison, Code::Less},
    {"<=", Level::Comparison, Code::AtMost},
    {"≤", Level::Comparison, Code::AtMost},
    {">", Level::Comparison, Code::Greater},
    {">=", Level::Comparison, Code::AtLeast},
    {"≥", Level::Comparison, Code::AtLeast},
    {"==", Level::Comparison, Code::Equal},
    {"!=", Level::Comparison, Code::Unequal},
    {"≠", Level::Comparison, Code::Unequal},
    {"+", Level::Sum, Code::Add},
    {"-", Level::Sum, Code::Subtract},
    {"*", Level::Product, Code::Multiply},
    {"/", Level::Product, Code::Divide},
}};

constexpr std::array<std::pair<std::string_view, Code>, 4> builtInFunctions{
    {{"min", Code::Least}, {"max", Code::Most}, {"mean", Code::Mean}, {"abs", Code::Absolute}}};

/// Habits from other languages, with what to write instead.
constexpr std::array<std::pair<std::string_view, std::string_view>, 7> foreignSymbols{
    {{"=", "=="}, {"&&", "and"}, {"||", "or"}, {"!", "not"}, {"<>", "!="}, {"=>", ">="}, {"&", "and"}}};

/// Recursive descent, writing postfix as it goes.
class ExpressionParser {
public:
    ExpressionParser(std::string_view text, Vocabulary& vocabulary)
        : tokens_(tokenise(text)), vocabulary_(vocabulary) {}

    Result<Expression> parse() {
        const auto type = parseLevel(Level::Or);
        if (!type) {
            return fail(type.error());
        }
        if (next().kind != Token::Kind::End) {
            return next().is(")") ? failAtColumn(next().column, "this bracket was never opened")
                                  : expected("an operator, \"and\" or \"or\"");
        }
        expression_.whole = formulaSince({}, *type);
        if (expression_.terms.empty() || program_.back().code == Code::Or) {
            expression_.terms = {expression_.whole};
        }
        return std::move(expression_);
    }

private:
    struct Mark {
        std::size_t token = 0;
        std::size_t instruction = 0;
    };

    const Token& next() const { return tokens_[position_]; }
    Mark mark() const { return {position_, program_.size()}; }

    bool accept(std::string_view spelling) {
        const bool found = next().is(spelling);
        position_ += found ? 1 : 0;
        return found;
    }

    Formula formulaSince(Mark start, ValueType type) const {
        const std::string_view last = tokens_[position_ - 1].text;
        return {{tokens_[start.token].text.data(), last.data() + last.size()},
                type,
                {program_.begin() + static_cast<std::ptrdiff_t>(start.instruction), program_.end()}};
    }

    Failure expected(std::string_view what) const {
        for (const auto& [foreign, native] : foreignSymbols) {
            if (next().is(foreign)) {
                return failAtColumn(next().column,
                                    fmt::format(R"(write "{}" instead of "{}")", native, foreign));
            }
        }
        return failAtColumn(next().column,
                            fmt::format("expected {}, but found {}", what,
                                        next().kind == Token::Kind::End ? "the end" : inQuotes(next().text)));
    }

    const Operator* operatorAt(Level level) const {
        const auto* found = std::ranges::find_if(binaryOperators, [&](const Operator& candidate) {
            return candidate.level == level && next().is(candidate.spelling);
        });
        return found == binaryOperators.end() ? nullptr : found;
    }

    /// The type that the operator gives, if it can take these.
    static Result<ValueType> typeOf(const Operator& used, const Token& token, ValueType left,
                                    ValueType right) {
        const bool logical = used.level <= Level::And;
        const bool sameLabels = left == ValueType::Label && right == ValueType::Label &&
                                (used.code == Code::Equal || used.code == Code::Unequal);
        const ValueType needed = logical ? ValueType::Truth : ValueType::Number;
        if (sameLabels || (left == needed && right == needed)) {
            return used.level <= Level::Comparison ? ValueType::Truth : ValueType::Number;
        }
        if (used.level == Level::Comparison && left == ValueType::Truth) {
            return failAtColumn(token.column, "comparisons can't be chained; join them with \"and\"");
        }
        return failAtColumn(token.column, fmt::format("{} needs {} on its {}", inQuotes(token.text),
                                                      logical ? "a comparison" : "a number",
                                                      left != needed ? "left" : "right"));
    }

    Result<ValueType> parseLevel(Level level) {
        if (level == Level::Not || level == Level::Sign) {
            return parsePrefixed(level);
        }
        const auto parseSide = [&] {
            const Mark start = mark();
            auto type = parseLevel(static_cast<Level>(static_cast<int>(level) + 1));
            if (type && level == Level::And && depth_ == 0) {
                expression_.terms.push_back(formulaSince(start, *type));
            }
            return type;
        };
        auto type = parseSide();
        while (const Operator* used = type ? operatorAt(level) : nullptr) {
            const Token& token = tokens_[position_++];
            type = parseSide().and_then([&](ValueType right) { return typeOf(*used, token, *type, right); });
            program_.push_back({used->code});
        }
        return type;
    }

    Result<ValueType> parseNested(Level level) {
        if (++depth_ > maxExpressionDepth) {
            return failAtColumn(tokens_[position_ - 1].column,
                                fmt::format("nested too deeply; the limit is {} levels", maxExpressionDepth));
        }
        auto type = parseLevel(level);
        --depth_;
        return type;
    }

    Result<ValueType> parsePrefixed(Level level) {
        const bool logical = level == Level::Not;
        const Token& token = next();
        if (!accept(logical ? "not" : "-")) {
            return logical ? parseLevel(Level::Comparison) : parsePrimary();
        }
        auto type = parseNested(level);
        if (type && *type != (logical ? ValueType::Truth : ValueType::Number)) {
            return failAtColumn(token.column, fmt::format("{} needs {} after it", inQuotes(token.text),
                                                          logical ? "a comparison" : "a number"));
        }
        program_.push_back({logical ? Code::Not : Code::Negate});
        return type;
    }

    Result<ValueType> parsePrimary() {
        const Token& token = next();
        if (accept("(")) {
            auto type = parseNested(Level::Or);
            return !type || accept(")")
                       ? type
                       : expected(fmt::format("\")\" to close the bracket at column {}", token.column));
        }
        if (token.kind == Token::Kind::Number) {
            const auto number = parseNumber(token.text);
            if (!number) {
                return failAtColumn(token.column, inQuotes(token.text) + " is not a number that can be used");
            }
            ++position_;
            program_.push_back({Code::Constant, *number});
            return ValueType::Number;
        }
        if (token.kind != Token::Kind::Word || token.is("and") || token.is("or") || token.is("not")) {
            return expected("a name, a number or \"(\"");
        }
        for (const auto& [name, code] : builtInFunctions) {
            if (token.is(name) && tokens_[position_ + 1].is("(") && vocabulary_.itemCount() > 0) {
                return parseBuiltIn(code);
            }
        }
        return parseOperand();
    }

    Result<void> parseNumberArgument(const Token& function) {
        const std::size_t column = next().column;
        return parseNested(Level::Or).and_then([&](ValueType type) -> Result<void> {
            return type == ValueType::Number
                       ? Result<void>()
                       : failAtColumn(column, inQuotes(function.text) + " needs a number");
        });
    }

    /// Whether a comma comes before the bracket that closes the one just opened.
    bool listFollows() const {
        int open = 1;
        for (std::size_t index = position_; index < tokens_.size() && open > 0; ++index) {
            open += tokens_[index].is("(") ? 1 : tokens_[index].is(")") ? -1 : 0;
            if (open == 1 && tokens_[index].is(",")) {
                return true;
            }
        }
        return false;
    }

    Result<std::size_t> parseList(const Token& function) {
        std::size_t count = 0;
        do {
            if (++count > maxGatheredValues) {
                return failAtColumn(next().column, fmt::format("{} takes at most {} values",
                                                               inQuotes(function.text), maxGatheredValues));
            }
            if (const auto parsed = parseNumberArgument(function); !parsed) {
                return fail(parsed.error());
            }
        } while (accept(","));
        return count;
    }

    Result<std::size_t> parseForEachItem(const Token& function) {
        const std::size_t first = position_;
        const std::size_t operands = expression_.operands.size();
        const std::optional<std::size_t> outer = item_;
        const std::size_t count = std::min(vocabulary_.itemCount(), maxGatheredValues);
        for (std::size_t item = 0; item < count; ++item) {
            position_ = first;
            vocabulary_.chooseItem(item_ = item);
            if (const auto parsed = parseNumberArgument(function); !parsed) {
                return fail(parsed.error());
            }
        }
        vocabulary_.chooseItem(item_ = outer);
        expression_.operands.resize(operands);
        return count;
    }

    Result<ValueType> parseBuiltIn(Code code) {
        const Mark start = mark();
        const Token& function = next();
        position_ += 2;
        const bool gathers = code != Code::Absolute;
        if (gathers && ++gatherDepth_ > maxGatherDepth) {
            return failAtColumn(function.column,
                                fmt::format("min, max and mean nest at most {} deep", maxGatherDepth));
        }
        const bool overItems = gathers && !listFollows();
        const auto count = overItems ? parseForEachItem(function)
                           : gathers ? parseList(function)
                                     : parseNumberArgument(function).map([] { return std::size_t{1}; });
        if (!count) {
            return fail(count.error());
        }
        if (!accept(")")) {
            return expected("\")\"");
        }
        gatherDepth_ -= gathers ? 1 : 0;
        program_.push_back({code, 0, *count});
        if (overItems) {
            addOperand(formulaSince(start, ValueType::Number));
        }
        return ValueType::Number;
    }

    void addOperand(Formula formula) {
        if (std::ranges::find(expression_.operands, formula.text, &Formula::text) ==
            expression_.operands.end()) {
            expression_.operands.push_back(std::move(formula));
        }
    }

    Result<ValueType> parseOperand() {
        const Mark start = mark();
        const Token& word = tokens_[position_++];
        const auto call = [&](const std::vector<CallArgument>& arguments) {
            return vocabulary_.call(word.text, arguments);
        };
        const auto operand = accept("(") ? parseArguments().and_then(call) : vocabulary_.name(word.text);
        if (!operand) {
            const Diagnostic& problem = operand.error().front();
            return problem.place.empty() ? failAtColumn(word.column, problem.message) : fail(operand.error());
        }
        program_.push_back(
            {operand->slot ? Code::Slot : Code::Constant, operand->constant, operand->slot.value_or(0)});
        Formula formula = formulaSince(start, operand->type);
        formula.tie = operand->tie;
        addOperand(std::move(formula));
        return operand->type;
    }

    Result<std::vector<CallArgument>> parseArguments() {
        std::vector<CallArgument> arguments;
        if (accept(")")) {
            return arguments;
        }
        do {
            CallArgument& argument = arguments.emplace_back();
            if (next().kind == Token::Kind::Word && tokens_[position_ + 1].is("=")) {
                argument.option = next().text;
                position_ += 2;
            }
            if (next().kind != Token::Kind::Word && next().kind != Token::Kind::Number) {
                return expected("an id or a number from 0 up");
            }
            argument.column = next().column;
            argument.text = tokens_[position_++].text;
        } while (accept(","));
        if (!accept(")")) {
            return expected("\",\" or \")\"");
        }
        return arguments;
    }

    std::vector<Token> tokens_;
    Vocabulary& vocabulary_;
    std::size_t position_ = 0;
    int depth_ = 0;
    int gatherDepth_ = 0;
    std::optional<std::size_t> item_;
    std::vector<Instruction> program_;
    Expression expression_;
};

} // namespace

Result<Expression> Expression::parse(std::string_view text, Vocabulary& vocabulary) {
    return ExpressionParser(text, vocabulary).parse();
}

} // namespace lw
