#include "core/project/value_functions.h"

#include "core/base/ids.h"
#include "core/economy/score.h"
#include "core/survey/distribution.h"

#include <fmt/format.h>

namespace lw {

/// Hands a function its arguments. A bad one is logged and a harmless one given instead, as Reader does.
class FunctionCall {
public:
    FunctionCall(const Project& project, std::span<const CallArgument> arguments) : project_(project) {
        for (const CallArgument& argument : arguments) {
            (argument.option.empty() ? positional_ : options_).push_back(argument);
        }
    }

    const Project& project() const { return project_; }
    const village::Rules& rules() const { return project_.village(); }
    std::size_t argumentCount() const { return positional_.size(); }

    std::size_t oneOf(std::size_t position, const std::vector<std::string>& ids, std::string_view what) {
        const CallArgument& argument = positional_[position];
        const auto found = std::ranges::find(ids, argument.text);
        if (found == ids.end()) {
            report(argument, unknownName(what, argument.text, ids));
            return 0;
        }
        return found - ids.begin();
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
    std::vector<CallArgument> positional_;
    std::vector<CallArgument> options_;
    std::vector<std::size_t> tie_;
    Diagnostics problems_;
};

namespace {

/// Nothing if there is no such building, or it can't stand there.
std::optional<economy::Rate> calledRate(FunctionCall& call) {
    auto [good, building] = call.goodOrBuilding(0);
    const village::Biome* biome = call.biomeOrNeutral(1);
    const economy::Conditions conditions = call.conditions();
    if (building == nullptr) {
        const auto best = economy::bestOutput(call.rules(), good, biome, conditions);
        if (!best) {
            return std::nullopt;
        }
        building = best->building;
    }
    economy::Rate rate = economy::rateOfGood(call.rules(), *building, good, biome, conditions);
    return rate.buildable() ? std::optional(std::move(rate)) : std::nullopt;
}

double outputRate(FunctionCall& call) {
    const auto rate = calledRate(call);
    return rate ? rate->output.perHour : noValue;
}

double inputRate(FunctionCall& call) {
    const auto rate = calledRate(call);
    const village::GoodIndex good = call.good(2);
    if (!rate) {
        return noValue;
    }
    double perHour = 0;
    for (const economy::Flow& input : rate->inputs) {
        perHour += input.good == good ? input.perHour : 0;
    }
    return perHour;
}

std::optional<economy::RateExtremes> calledExtremes(FunctionCall& call) {
    const auto [good, building] = call.goodOrBuilding(0);
    const economy::Conditions conditions = call.conditions();
    return building != nullptr ? economy::rateExtremes(call.rules(), *building, conditions)
                               : economy::goodExtremes(call.rules(), good, conditions);
}

double biomeScore(FunctionCall& call) {
    const village::Biome* biome = call.biomeOrNeutral(0);
    return economy::scoreOf(call.rules(), biome, call.conditions());
}

double rateSpread(FunctionCall& call) {
    const auto extremes = calledExtremes(call);
    return extremes && extremes->worst.perHour > 0 ? extremes->spread() : noValue;
}

template <economy::RateExtreme economy::RateExtremes::*End>
double extremeBiome(FunctionCall& call) {
    const auto extremes = calledExtremes(call);
    return extremes ? call.labelOf((*extremes.*End).biomes) : noValue;
}

template <economy::RateExtreme economy::RateExtremes::*End>
double extremeRate(FunctionCall& call) {
    const auto extremes = calledExtremes(call);
    return extremes ? (*extremes.*End).perHour : noValue;
}

double goodMultiplier(FunctionCall& call) {
    const village::GoodIndex good = call.good(0);
    const village::Biome* biome = call.biomeOrNeutral(1);
    return biome != nullptr ? biome->productivity[good] : 1;
}

double terrainValue(FunctionCall& call) {
    const village::Terrain terrain = call.terrain(0);
    return call.biome(1).terrain[terrain].toDouble();
}

double noiseThreshold(FunctionCall& call) {
    std::vector<std::string> ids = idsOf(call.rules().terrains.classes);
    const std::size_t terrains = ids.size();
    ids.insert(ids.end(), {"edge_trees", "inner_trees"});
    const std::size_t which = call.oneOf(0, ids, "threshold");
    const village::Step* step = which < terrains
                                    ? call.step(1, village::StepType::Noise, village::terrainAt(which))
                                    : call.step(1, village::StepType::Woodland);
    if (step == nullptr || which < terrains) {
        return step != nullptr ? village::noiseThreshold(*step).toDouble() : noValue;
    }
    const village::WoodlandBlueprint woods(*step, call.rules().generator);
    return (which == terrains ? woods.edgeThreshold : woods.innerThreshold).toDouble();
}

double clumpsLaid(FunctionCall& call) {
    const village::Terrain deposit = call.terrain(0);
    return clumpsOf(deposit, call.biome(1).steps, call.rules().generator);
}

double bandTiles(FunctionCall& call) {
    const village::Step* step = call.step(0, village::StepType::Woodland);
    return step != nullptr ? village::WoodlandBlueprint(*step, call.rules().generator).bandDepth.toDouble()
                           : noValue;
}

std::optional<village::WaterBlueprint> calledWater(FunctionCall& call) {
    const village::Step* step = call.step(0, village::StepType::Water);
    return step != nullptr ? std::optional(village::WaterBlueprint(*step)) : std::nullopt;
}

double pondTiles(FunctionCall& call) {
    const auto water = calledWater(call);
    return water && !water->river ? water->pondRadius : noValue;
}

double riverTiles(FunctionCall& call) {
    const auto water = calledWater(call);
    return water && water->river ? 2 * water->riverHalfWidth.toDouble() : noValue;
}

double villagesHeld(FunctionCall& call) {
    return call.project().realm().villagesAt(static_cast<int>(call.number(0, {1, 1'000'000})));
}

} // namespace

std::string ValueFunction::usage() const {
    return fmt::format("{}({})", id, join(parameters, ", "));
}

Result<Operand> ValueFunction::call(const Project& project, std::span<const CallArgument> arguments) const {
    FunctionCall given(project, arguments);
    if (given.argumentCount() != parameters.size()) {
        return fail("",
                    fmt::format("{} takes {}: {}", id, counted(std::ssize(parameters), "argument"), usage()));
    }
    const double value = compute(given);
    if (Diagnostics problems = given.finish(); !problems.empty()) {
        return fail(std::move(problems));
    }
    return Operand{.type = type, .constant = value, .tie = given.tie()};
}

const std::vector<ValueFunction>& valueFunctions() {
    using Extremes = economy::RateExtremes;
    static const std::vector<ValueFunction> functions{
        {"rate", {"BUILDING", "BIOME"}, "Output an hour", outputRate},
        {"input", {"BUILDING", "BIOME", "GOOD"}, "How much of a good it uses an hour", inputRate},
        {"spread", {"GOOD"}, "The best biome's rate over the worst's", rateSpread},
        {"best_biome",
         {"GOOD"},
         "Where its rate is highest",
         extremeBiome<&Extremes::best>,
         ValueType::Label},
        {"worst_biome",
         {"GOOD"},
         "Where its rate is lowest",
         extremeBiome<&Extremes::worst>,
         ValueType::Label},
        {"best_rate", {"GOOD"}, "Its rate in the best biome", extremeRate<&Extremes::best>},
        {"worst_rate", {"GOOD"}, "Its rate in the worst biome", extremeRate<&Extremes::worst>},
        {"score", {"BIOME"}, "The worth made in an hour by one building for each good", biomeScore},
        {"multiplier", {"GOOD", "BIOME"}, "The biome's multiplier", goodMultiplier},
        {"terrain", {"TERRAIN", "BIOME"}, "The biome's terrain value", terrainValue},
        {"threshold",
         {"NOISE", "BIOME"},
         "What noise must exceed: a terrain laid in patches, edge_trees or inner_trees",
         noiseThreshold},
        {"clumps", {"DEPOSIT", "BIOME"}, "The number of clumps", clumpsLaid},
        {"band_depth", {"BIOME"}, "The woodland band's depth in tiles", bandTiles},
        {"pond_radius", {"BIOME"}, "The pond's radius in tiles", pondTiles},
        {"river_width", {"BIOME"}, "The river's width in tiles", riverTiles},
        {"villages", {"RANK"}, "How many villages a player of that rank may hold", villagesHeld},
    };
    return functions;
}

} // namespace lw
