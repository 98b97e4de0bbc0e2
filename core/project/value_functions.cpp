#include "core/project/value_functions.h"

#include "core/base/ids.h"
#include "core/economy/score.h"
#include "core/project/function_call.h"
#include "core/project/planned_functions.h"
#include "core/survey/distribution.h"

#include <fmt/format.h>

namespace lw {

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

Result<Operand> ValueFunction::call(const Project& project, std::span<const CallArgument> arguments,
                                    const ValueOptions& options) const {
    FunctionCall given(project, arguments, options);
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
    static const std::vector<ValueFunction> functions = withPlannedFunctions({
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
    });
    return functions;
}

} // namespace lw
