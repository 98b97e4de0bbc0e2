#include "core/balance/notes/value_words.h"

#include "core/balance/notes/english.h"
#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/kinds/village/steps/step_types.h"
#include "core/placement/site_words.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::notes {
namespace {

std::string membersInWords(const Versions& versions, const JsonPath& path, const Json& object, Shape shape) {
    std::vector<std::string> parts;
    for (const auto& member : object.items()) {
        const std::string name = versions.wordAt(path / member.key());
        if (!member.value().is_number() || (shape != Shape::Factors && shape != Shape::Amounts)) {
            parts.push_back(name + ' ' +
                            valueInWords(versions, path / member.key(), &member.value(), nullptr));
        } else if (shape == Shape::Factors) {
            parts.push_back(name + " ×" + plainNumber(member.value().get<double>()));
        } else if (member.value() != 0) {
            parts.push_back(amountOfGood(member.value().get<double>(), name));
        }
    }
    return listInWords(parts);
}

std::string textInWords(const Versions& versions, const JsonPath& path, const std::string& text,
                        Shape shape) {
    if (const auto entry = shape != Shape::Text ? versions.entryMeant(path, text) : std::nullopt) {
        return versions.wordAt(*entry);
    }
    if (const auto* type =
            isLike("village.steps.*.type", path) ? findById(village::stepTypes(), text) : nullptr) {
        return lowerAscii(type->name);
    }
    return text.empty() ? "" : shape != Shape::Text && isValidId(text) ? keyInWords(text) : "“" + text + "”";
}

} // namespace

std::string amountOfGood(double amount, const std::string& good) {
    return plainNumber(amount) + (amount == 1 && readsAsPlural(good) ? " × " : " ") + good;
}

std::string numberInWords(double number, const Wording* wording) {
    if (wording == nullptr) {
        return plainNumber(number);
    }
    if (wording->shape == Shape::Share) {
        return plainNumber(100 * number) + '%';
    }
    const std::string_view unit = wording->unit;
    return plainNumber(number).append(number != 1         ? unit
                                      : unit == " tiles"  ? " tile"
                                      : unit == " halves" ? " half"
                                                          : unit);
}

std::string valueInWords(const Versions& versions, const JsonPath& path, const Json* value,
                         const Wording* wording) {
    const Shape shape = wording != nullptr ? wording->shape : Shape::Plain;
    if (value == nullptr || value->is_null()) {
        return {};
    }
    if (value->is_number()) {
        return numberInWords(value->get<double>(), wording);
    }
    if (value->is_boolean()) {
        return value->get<bool>() ? "on" : "off";
    }
    if (value->is_string()) {
        return textInWords(versions, path, value->get<std::string>(), shape);
    }
    if (value->is_array()) {
        std::vector<std::string> items;
        std::ranges::transform(*value, std::back_inserter(items), [&](const Json& item) {
            return valueInWords(versions, path, &item, nullptr);
        });
        return shape == Shape::Order ? join(items, ", ") : listInWords(items);
    }
    if (shape == Shape::Boost) {
        return fmt::format("{} more for {} a cycle", percentFromOne(value->value("factor", 1.0)),
                           amountOfGood(value->value("amount", 0.0),
                                        valueInWords(versions, path / "good", &value->at("good"), nullptr)));
    }
    return membersInWords(versions, path, *value, shape);
}

std::string valueInWords(const Versions& versions, const JsonPath& path) {
    const Json* value = versions.after.find(path);
    const Json plain = value != nullptr ? withoutAnyMarks(*value) : Json();
    return valueInWords(versions, path, &plain, wordingOf(path));
}

std::vector<std::string> ruleInWords(const Project& project, const JsonPath& path) {
    const Json* written = project.find(path);
    if (written == nullptr) {
        return {};
    }
    const bool ofVillage = village::rulesPath().covers(path);
    const std::vector<TileClass> classes = ofVillage
                                               ? project.village().terrains.classes
                                               : project.kind(path.keys().front()).value()->siteClasses();
    ReadLog unused;
    const SiteRule rule = readSiteRule(Reader(written, path, unused), idsOf(classes),
                                       ofVillage ? ClassesPerTile::One : ClassesPerTile::Several);
    std::vector<std::string> clauses;
    for (const SiteRule* clause : clausesOf(rule)) {
        clauses.push_back(describe(*clause, classes));
    }
    std::erase(clauses, "");
    return clauses;
}

} // namespace lw::notes
