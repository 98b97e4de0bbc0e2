#include "core/project/values.h"

#include "core/base/ids.h"
#include "core/economy/production.h"
#include "core/expression/tokens.h"
#include "core/project/value_functions.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace lw {
namespace {

/// Inside min, max and mean, it stands for each biome in turn.
constexpr std::string_view eachBiome = "biome";

class ProjectVocabulary final : public Vocabulary {
public:
    ProjectVocabulary(const Project& project, const ValueOptions& options)
        : project_(project), options_(options) {}

    std::size_t itemCount() const override { return project_.village().biomes.size(); }
    void chooseItem(std::optional<std::size_t> item) override { biome_ = item; }

    Result<Operand> name(std::string_view written) override {
        const std::string name = withChosenBiome(written);
        const auto& biomes = project_.village().biomes;
        if (const village::Biome* biome = findById(biomes, name)) {
            return Operand{ValueType::Label, static_cast<double>(biome - biomes.data())};
        }
        const JsonPath path(name);
        if (const auto number = project_.numberAt(path)) {
            return Operand{.constant = *number};
        }
        if (name.find('.') != std::string_view::npos) {
            return fail("", whyNoNumber(path));
        }
        if (const ValueFunction* function = findById(valueFunctions(), name)) {
            if (biome_ && function->parameters == std::vector<std::string>{"BIOME"}) {
                return call(name, std::array{CallArgument{.text = std::string(eachBiome)}});
            }
            return fail("", "write " + function->usage());
        }
        if (name == eachBiome) {
            return fail("", "\"biome\" stands for each biome only inside min, max or mean");
        }
        return fail("", unknownName("biome", name, idsOf(biomes)) + ". Figures come from paths and from " +
                            listInWords(idsOf(valueFunctions())));
    }

    Result<Operand> call(std::string_view function, std::span<const CallArgument> arguments) override {
        std::vector<CallArgument> given(arguments.begin(), arguments.end());
        std::string key(function);
        for (CallArgument& argument : given) {
            argument.text = withChosenBiome(argument.text);
            key += ',' + argument.option + '=' + argument.text;
        }
        if (const auto known = called_.find(key); known != called_.end()) {
            return known->second;
        }
        return indexOfId(valueFunctions(), function, "function")
            .and_then(
                [&](std::size_t index) { return valueFunctions()[index].call(project_, given, options_); })
            .map([&](const Operand& operand) { return called_[key] = operand; });
    }

private:
    std::string withChosenBiome(std::string_view word) const {
        std::vector<std::string> keys = split(word, '.');
        if (biome_) {
            std::ranges::replace(keys, eachBiome, project_.village().biomes[*biome_].id);
        }
        return join(keys, ".");
    }

    std::string whyNoNumber(const JsonPath& path) const {
        JsonPath known;
        for (const std::string& key : path.keys()) {
            const Json& parent = known.empty() ? project_.json() : *project_.find(known);
            known = known / key;
            if (known.empty() || project_.find(known) != nullptr) {
                continue;
            }
            std::vector<std::string> keys;
            if (parent.is_structured()) {
                for (const auto& member : parent.items()) {
                    keys.push_back(member.key());
                }
            }
            return unknownName("key", key, keys);
        }
        return inQuotes(path.text()) + " is not a number";
    }

    const Project& project_;
    const ValueOptions& options_;
    std::optional<std::size_t> biome_;
    /// A mean inside a max makes the same calls again and again.
    std::map<std::string, Operand> called_;
};

/// Whether a word that passes the test is called, or stands alone as a function may inside min, max and mean.
template <class Test>
bool anyFunctionWord(std::string_view expression, const Test& test) {
    const std::vector<Token> tokens = tokenise(expression);
    bool gathered = false;
    for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
        const Token& token = tokens[index];
        const bool called = tokens[index + 1].is("(");
        if ((called || gathered) && test(token)) {
            return true;
        }
        gathered |= called && (token.is("min") || token.is("max") || token.is("mean"));
    }
    return false;
}

} // namespace

std::string ProjectValue::text(std::optional<int> decimals) const {
    if (!present()) {
        return "none";
    }
    if (type != ValueType::Number) {
        return type == ValueType::Label ? name : number != 0 ? "true" : "false";
    }
    return decimals ? fixedNumber(number, *decimals) : shortNumber(number);
}

Json ProjectValue::json() const {
    if (!present()) {
        return nullptr;
    }
    return type == ValueType::Number  ? jsonNumber(number)
           : type == ValueType::Label ? Json(id)
                                      : Json(number != 0);
}

Result<Expression> parseValue(const Project& project, std::string_view expression,
                              const ValueOptions& options) {
    ProjectVocabulary vocabulary(project, options);
    return Expression::parse(expression, vocabulary);
}

bool takesPlanner(std::string_view expression) {
    return anyFunctionWord(expression, [](const Token& word) {
        const ValueFunction* function = findById(valueFunctions(), word.text);
        return function != nullptr && function->takesPlanner;
    });
}

bool usesNewFunctions(std::string_view expression) {
    return takesPlanner(expression) || anyFunctionWord(expression, [](const Token& word) {
               return word.is("min") || word.is("max") || word.is("mean") || word.is("abs");
           });
}

bool restsOnAssumedPlan(const Project& project, std::string_view expression) {
    return takesPlanner(expression) && plannedFigures() != nullptr &&
           plannedFigures()->restOnAssumed(project);
}

Result<ProjectValue> evaluateValue(const Project& project, std::string_view expression,
                                   const ValueOptions& options) {
    return parseValue(project, expression, options).map([&](const Expression& parsed) {
        // Nothing makes a label out of other values, so a label is its one operand.
        return valueOf(project,
                       parsed.whole.type == ValueType::Label ? parsed.operands.front() : parsed.whole);
    });
}

Result<Expression> parseGuard(const Project& project, std::string_view statement,
                              const ValueOptions& options) {
    ProjectVocabulary vocabulary(project, options);
    return Expression::parseStatement(statement, vocabulary);
}

ProjectValue valueOf(const Project& project, const Formula& formula) {
    ProjectValue value{formula.type, formula.evaluate()};
    if (!formula.tie.empty()) {
        const village::Rules& rules = project.village();
        std::vector<const village::Biome*> tied;
        std::vector<std::string> names;
        for (const std::size_t biome : formula.tie) {
            tied.push_back(&rules.biomes[biome]);
            names.push_back(tied.back()->name);
            value.tie.push_back(tied.back()->id);
        }
        value.id = economy::idOrTie(rules, tied);
        value.name = "a tie between " + (tied.size() == rules.biomes.size()
                                             ? "all " + counted(std::ssize(tied), "biome")
                                             : listInWords(names));
    } else if (value.type == ValueType::Label && value.present()) {
        const village::Biome& biome = project.village().biomes[static_cast<std::size_t>(value.number)];
        value.id = biome.id;
        value.name = biome.name;
    }
    return value;
}

} // namespace lw
