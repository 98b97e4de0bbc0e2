#include "core/project/planned_functions.h"

#include "core/project/function_call.h"

namespace lw {
namespace {

FigureQuery queryOf(FunctionCall& call) {
    return {call.project(), call.modifiers(), call.from().stop};
}

/// The basket and the rank are the arguments from `first` on.
PlanTerms calledTerms(FunctionCall& call, std::size_t first) {
    PlanTerms terms{call.oneOf(first, idsOf(call.project().realm().planning.baskets), "basket"),
                    static_cast<int>(call.number(first + 1, realm::rankRange))};
    if (const auto buildings = call.numberOption("buildings", realm::villageBuildingsRange)) {
        terms.buildings = static_cast<int>(*buildings);
    }
    terms.loss = call.numberOption("loss", realm::lossRange);
    terms.realHaul = call.numberOption("real_haul", {0, 1}).value_or(0) != 0;
    terms.without = call.biomeOption("without");
    terms.conditions = call.conditions();
    return terms;
}

std::size_t calledBiome(FunctionCall& call) {
    return &call.biome(0) - call.rules().biomes.data();
}

double biomeStrength(FunctionCall& call) {
    const std::size_t biome = calledBiome(call);
    const FigureQuery query = queryOf(call);
    return call.from().planner != nullptr ? call.from().planner->strength(query, biome) : noValue;
}

double fairPrice(FunctionCall& call) {
    const village::GoodIndex good = call.good(0);
    const FigureQuery query = queryOf(call);
    return call.from().planner != nullptr ? call.from().planner->price(query, good) : noValue;
}

template <double RecipeFigures::*Figure>
double recipeFigure(FunctionCall& call) {
    const std::size_t building = call.oneOf(0, idsOf(call.rules().buildings), "building");
    const FigureQuery query = queryOf(call);
    return call.from().planner != nullptr && building < call.rules().buildings.size()
               ? call.from().planner->recipe(query, building).*Figure
               : noValue;
}

double basketsPlanned(FunctionCall& call) {
    const PlanTerms terms = calledTerms(call, 0);
    return call.from().planner != nullptr ? call.from().planner->baskets(queryOf(call), terms) : noValue;
}

double villagesPlanned(FunctionCall& call) {
    const std::size_t biome = calledBiome(call);
    const PlanTerms terms = calledTerms(call, 1);
    return call.from().planner != nullptr ? call.from().planner->held(queryOf(call), terms, biome) : noValue;
}

double shareLostWithout(FunctionCall& call) {
    const std::size_t biome = calledBiome(call);
    PlanTerms terms = calledTerms(call, 1);
    const PlannedFigures* planner = call.from().planner;
    const FigureQuery query = queryOf(call);
    const double with = planner != nullptr ? planner->baskets(query, terms) : noValue;
    if (!(with > 0)) {
        return noValue;
    }
    if (planner->held(query, terms, biome) == 0) {
        return 0;
    }
    terms.without = biome;
    return std::max(0.0, 1 - planner->baskets(query, terms) / with);
}

} // namespace

std::vector<ValueFunction> withPlannedFunctions(std::vector<ValueFunction> functions) {
    std::vector<ValueFunction> planned{
        {"strength", {"BIOME"}, "What a village there is worth to a realm; 1 is the mean", biomeStrength},
        {"baskets", {"BASKET", "RANK"}, "Baskets an hour in the best plan", basketsPlanned},
        {"held", {"BIOME", "BASKET", "RANK"}, "How many villages the best plan has there", villagesPlanned},
        {"lost",
         {"BIOME", "BASKET", "RANK"},
         "The share of the baskets that is lost without the biome",
         shareLostWithout},
        {"price", {"GOOD"}, "Its fair price", fairPrice},
        {"margin",
         {"BUILDING"},
         "What it earns an hour at fair prices",
         recipeFigure<&RecipeFigures::margin>},
        {"payback",
         {"BUILDING"},
         "Hours until that has paid for it",
         recipeFigure<&RecipeFigures::paybackHours>},
    };
    for (ValueFunction& function : planned) {
        function.takesPlanner = true;
        functions.push_back(std::move(function));
    }
    return functions;
}

} // namespace lw
