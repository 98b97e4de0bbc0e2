#pragma once

#include "core/base/ids.h"
#include "core/base/seed.h"
#include "core/expression/expression.h"
#include "core/project/planned_figures.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace lw {

/// Hands a function its arguments. A bad one is logged and a harmless one given instead, as Reader does.
class FunctionCall {
public:
    FunctionCall(const Project& project, std::span<const CallArgument> arguments, const ValueOptions& from)
        : project_(project), from_(from) {
        for (const CallArgument& argument : arguments) {
            (argument.option.empty() ? positional_ : options_).push_back(argument);
        }
    }

    const Project& project() const { return project_; }
    const village::Rules& rules() const { return project_.village(); }
    const ValueOptions& from() const { return from_; }
    std::size_t argumentCount() const { return positional_.size(); }

    std::size_t oneOf(std::size_t position, const std::vector<std::string>& ids, std::string_view what) {
        return oneOf(positional_[position], ids, what);
    }

    village::GoodIndex good(std::size_t position) { return oneOf(position, idsOf(rules().goods), "good"); }
    const village::Biome& biome(std::size_t position) {
        return rules().biomes[oneOf(position, idsOf(rules().biomes), "biome")];
    }

    /// The biome's first running step of that type; null if it has none.
    const village::Step* step(std::size_t position, village::StepType type,
                              std::optional<village::Terrain> terrain = std::nullopt) {
        const std::vector<village::Step>& steps = biome(position).steps;
        const auto found = std::ranges::find_if(steps, [&](const village::Step& step) {
            return step.enabled && step.type == type && step.terrain() == terrain.value_or(step.terrain());
        });
        return found != steps.end() ? &*found : nullptr;
    }

    /// Null for neutral ground.
    const village::Biome* biomeOrNeutral(std::size_t position) {
        return positional_[position].text == "neutral" ? nullptr : &biome(position);
    }

    village::Terrain terrain(std::size_t position) {
        return village::terrainAt(oneOf(position, idsOf(rules().terrains.classes), "terrain"));
    }

    /// A good, or a building with the good that it makes.
    std::pair<village::GoodIndex, const village::Building*> goodOrBuilding(std::size_t position) {
        std::vector<std::string> ids = idsOf(rules().buildings);
        std::ranges::copy(idsOf(rules().goods), std::back_inserter(ids));
        const std::size_t index = oneOf(position, ids, "building or good");
        const auto& buildings = rules().buildings;
        if (index < buildings.size()) {
            if (buildings[index].outputs.empty()) {
                report(positional_[position], buildings[index].name + " makes nothing");
            }
            return {buildings[index].product().value_or(0), &buildings[index]};
        }
        return {index - buildings.size(), nullptr};
    }

    double number(std::size_t position, NumberRange range) { return numberIn(positional_[position], range); }

    /// These two take the option, so that conditions() doesn't meet it.
    std::optional<double> numberOption(std::string_view name, NumberRange range) {
        const auto option = takeOption(name);
        return option ? std::optional(numberIn(*option, range)) : std::nullopt;
    }

    std::optional<std::size_t> biomeOption(std::string_view name) {
        const auto option = takeOption(name);
        return option ? std::optional(oneOf(*option, idsOf(rules().biomes), "biome")) : std::nullopt;
    }

    /// For a figure that takes its haul, meadow and boosts from the planner.
    economy::Modifiers modifiers() {
        for (const char* name : {"haul", "meadow", "boost"}) {
            if (const auto option = takeOption(name)) {
                report(*option,
                       "this figure takes the real haul and meadow, and the planner chooses the boosts");
            }
        }
        return conditions().modifiers;
    }

    economy::Conditions conditions() {
        economy::Conditions conditions;
        for (const CallArgument& option : std::exchange(options_, {})) {
            if (option.option == "haul") {
                conditions.haul = numberIn(option, economy::haulRange);
            } else if (option.option == "meadow") {
                conditions.meadowShare = numberIn(option, {0, 1});
            } else if (option.option == "boost") {
                conditions.boosted = numberIn(option, {0, 1}) != 0;
            } else if (const auto* modifier = findById(economy::modifierInfos, option.option)) {
                conditions.modifiers.*modifier->value *= numberIn(option, economy::modifierRange);
            } else if (findById(rules().goods, option.option) != nullptr) {
                conditions.modifiers.byGood.try_emplace(option.option, 1).first->second *=
                    numberIn(option, economy::modifierRange);
            } else {
                std::vector<std::string> valid = idsOf(economy::modifierInfos);
                valid.insert(valid.begin(), {"haul", "meadow", "boost"});
                report(option, unknownName("option", option.option, valid));
            }
        }
        return conditions;
    }

    /// A biome's position. A tie gets a negative number that only the same tie has.
    double labelOf(const std::vector<const village::Biome*>& biomes) {
        if (biomes.size() == 1) {
            return static_cast<double>(biomes.front() - rules().biomes.data());
        }
        for (const village::Biome* biome : biomes) {
            tie_.push_back(biome - rules().biomes.data());
        }
        return -1.0 - static_cast<double>(fnv1a(economy::idOrTie(rules(), biomes)) >> 16U);
    }
    const std::vector<std::size_t>& tie() const { return tie_; }

    Diagnostics finish() {
        for (const CallArgument& option : options_) {
            report(option, "this function takes no options");
        }
        return problems_;
    }

private:
    std::size_t oneOf(const CallArgument& argument, const std::vector<std::string>& ids,
                      std::string_view what) {
        const auto found = std::ranges::find(ids, argument.text);
        if (found == ids.end()) {
            report(argument, unknownName(what, argument.text, ids));
            return 0;
        }
        return found - ids.begin();
    }

    std::optional<CallArgument> takeOption(std::string_view name) {
        const auto found = std::ranges::find(options_, name, &CallArgument::option);
        if (found == options_.end()) {
            return std::nullopt;
        }
        const CallArgument option = *found;
        options_.erase(found);
        return option;
    }

    void report(const CallArgument& argument, std::string message) {
        problems_.push_back(failAtColumn(argument.column, std::move(message)).value().front());
    }

    double numberIn(const CallArgument& argument, NumberRange range) {
        const auto value = parseNumber(argument.text);
        if (value && range.contains(*value)) {
            return *value;
        }
        report(argument, fmt::format("must be a number from {} to {}, not {}", range.min, range.max,
                                     inQuotes(argument.text)));
        return range.min;
    }

    const Project& project_;
    const ValueOptions& from_;
    std::vector<CallArgument> positional_;
    std::vector<CallArgument> options_;
    std::vector<std::size_t> tie_;
    Diagnostics problems_;
};

} // namespace lw
