#include "core/planner/worth/figures.h"

#include "core/base/no_value.h"
#include "core/planner/planner.h"
#include "core/planner/worth/memo.h"
#include "core/planner/worth/mixed_realm.h"
#include "core/planner/worth/prices.h"
#include "core/planner/worth/strength.h"
#include "core/planner/worth/worth_tables.h"

#include <array>

namespace lw::planner {
namespace {

/// Enough for one plan without each of the most biomes.
constexpr std::size_t rememberedPlans = 80;
constexpr std::size_t rememberedEstimates = 8;

Request requestOf(const Project& project, const PlanTerms& terms) {
    Request request = defaultRequest(project, terms.rank);
    request.basket = terms.basket;
    request.buildings = terms.buildings.value_or(request.buildings);
    request.loss = terms.loss.value_or(request.loss);
    request.conditions = terms.conditions;
    request.realHaul = terms.realHaul;
    if (terms.without) {
        request.without = {*terms.without};
    }
    return request;
}

std::shared_ptr<const Plan> planOf(const Project& project, const PlanTerms& terms,
                                   const std::stop_token& stop) {
    static Memo<std::pair<EconomyKey, PlanTerms>, Plan> memo(rememberedPlans);
    return memo.get({{project, {}}, terms}, [&]() -> std::shared_ptr<const Plan> {
        const auto plan = Planner(project, stop).plan(requestOf(project, terms), {.stop = stop});
        return plan && !stop.stop_requested() ? std::make_shared<const Plan>(*plan) : nullptr;
    });
}

class ExactFigures : public PlannedFigures {
public:
    double strength(const FigureQuery& query, std::size_t biome) const override {
        const auto strengths = strengthsOf(query.project, query.modifiers, query.stop);
        return strengths ? strengths->biomes[biome].strength : noValue;
    }

    double price(const FigureQuery& query, village::GoodIndex good) const override {
        const auto prices = pricesOf(query.project, query.modifiers, query.stop);
        return prices ? prices->goods[good] : noValue;
    }

    RecipeFigures recipe(const FigureQuery& query, std::size_t building) const override {
        const auto prices = pricesOf(query.project, query.modifiers, query.stop);
        if (!prices || !prices->recipes[building]) {
            return {};
        }
        return {prices->recipes[building]->margin, prices->recipes[building]->paybackHours()};
    }

    double baskets(const FigureQuery& query, const PlanTerms& terms) const override {
        const auto plan = planOf(query.project, terms, query.stop);
        return plan ? plan->basketsPerHour : noValue;
    }

    double held(const FigureQuery& query, const PlanTerms& terms, std::size_t biome) const override {
        const auto plan = planOf(query.project, terms, query.stop);
        return plan ? plan->villagesIn(biome) : noValue;
    }

    bool restOnAssumed(const Project& project) const override { return !assumedInEconomy(project).empty(); }

    Table table(const FigureQuery& query, PlannedTable which) const override {
        constexpr std::array builders{strengthTable, pricesTable, marginsTable};
        return builders.at(static_cast<std::size_t>(which))(query.project, query.modifiers);
    }
};

class NearFigures final : public ExactFigures {
public:
    NearFigures(Project base, Estimated what) : base_(std::move(base)), what_(what) {}

    double strength(const FigureQuery& query, std::size_t biome) const override {
        if (what_ == Estimated::Plans) {
            return ExactFigures::strength(query, biome);
        }
        const auto strengths = estimates_.get({query.project, query.modifiers}, [&] {
            const auto near =
                bases_.get(query.modifiers, [&] { return strengthsOf(base_, query.modifiers, query.stop); });
            auto found = near ? estimateStrengths(*near, query.project, query.modifiers, query.stop)
                              : std::vector<double>();
            return found.empty() ? nullptr : std::make_shared<const std::vector<double>>(std::move(found));
        });
        return strengths ? (*strengths)[biome] : noValue;
    }

    /// The base's plan, changed by as much as its own villages would do with divisible buildings.
    double baskets(const FigureQuery& query, const PlanTerms& terms) const override {
        const auto plan = basePlan(terms, query.stop);
        if (!plan || !plan->found() ||
            query.project.realm().villagesAt(terms.rank) != base_.realm().villagesAt(terms.rank)) {
            return ExactFigures::baskets(query, terms);
        }
        return plan->basketsPerHour * relaxed(query.project, terms, *plan, query.stop) /
               relaxed(base_, terms, *plan, query.stop);
    }

    double held(const FigureQuery& query, const PlanTerms& terms, std::size_t biome) const override {
        const auto plan = basePlan(terms, query.stop);
        return plan ? plan->villagesIn(biome) : noValue;
    }

private:
    std::shared_ptr<const Plan> basePlan(const PlanTerms& terms, const std::stop_token& stop) const {
        return plans_.get(terms, [&] { return planOf(base_, terms, stop); });
    }

    static double relaxed(const Project& project, const PlanTerms& terms, const Plan& plan,
                          const std::stop_token& stop) {
        const auto grounds = groundsOf(project, stop);
        if (!grounds) {
            return noValue;
        }
        Request request = requestOf(project, terms);
        request.without.clear();
        Problem problem = problemOf(project.village(), project.realm(), grounds->rooms, request);
        PlaceList places;
        places.reserve(plan.villages.size());
        for (const Village& village : plan.villages) {
            places.push_back(village.place.biome);
        }
        for (std::size_t biome = 0; biome < problem.places.size() && terms.realHaul; ++biome) {
            applySitings(problem.places[biome], project.village(), grounds->sitings[biome],
                         request.conditions);
        }
        Model model(problem, places);
        return model.program().solveRelaxed(stop) == Solved::Optimal
                   ? model.program().value(model.delivered()) / problem.scale
                   : 0;
    }

    Project base_;
    Estimated what_;
    mutable Memo<economy::Modifiers, Strengths> bases_{rememberedEstimates};
    mutable Memo<EconomyKey, std::vector<double>> estimates_{rememberedEstimates};
    mutable Memo<PlanTerms, Plan> plans_{rememberedPlans};
};

} // namespace

void offerFigures() {
    static const ExactFigures figures;
    setPlannedFigures(figures);
}

std::unique_ptr<PlannedFigures> estimatesNear(const Project& base, Estimated what) {
    return std::make_unique<NearFigures>(base, what);
}

} // namespace lw::planner
