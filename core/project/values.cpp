#include "core/project/values.h"

#include "core/base/ids.h"
#include "core/economy/production.h"
#include "core/project/value_functions.h"

#include <nlohmann/json.hpp>

namespace lw {
namespace {

class ProjectVocabulary final : public Vocabulary {
public:
    explicit ProjectVocabulary(const Project& project) : project_(project) {}

    Result<Operand> name(std::string_view name) override {
        const auto& biomes = project_.village().biomes;
        if (const village::Biome* biome = findById(biomes, name)) {
            return Operand{ValueType::Label, static_cast<double>(biome - biomes.data())};
        }
        const JsonPath path{std::string(name)};
        if (const auto number = project_.numberAt(path)) {
            return Operand{.constant = *number};
        }
        if (name.find('.') != std::string_view::npos) {
            return fail("", whyNoNumber(path));
        }
        if (const ValueFunction* function = findById(valueFunctions(), name)) {
            return fail("", "write " + function->usage());
        }
        return fail("", unknownName("biome", name, idsOf(biomes)) + ". Figures come from paths and from " +
                            listInWords(idsOf(valueFunctions())));
    }

    Result<Operand> call(std::string_view function, std::span<const CallArgument> arguments) override {
        return indexOfId(valueFunctions(), function, "function").and_then([&](std::size_t index) {
            return valueFunctions()[index].call(project_, arguments);
        });
    }

private:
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
};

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

Result<ProjectValue> evaluateValue(const Project& project, std::string_view expression) {
    ProjectVocabulary vocabulary(project);
    return Expression::parse(expression, vocabulary).map([&](const Expression& parsed) {
        // Nothing makes a label out of other values, so a label is its one operand.
        return valueOf(project,
                       parsed.whole.type == ValueType::Label ? parsed.operands.front() : parsed.whole);
    });
}

Result<Expression> parseGuard(const Project& project, std::string_view statement) {
    ProjectVocabulary vocabulary(project);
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
