#pragma once

#include "core/base/no_value.h"
#include "core/economy/production.h"
#include "core/project/project.h"
#include "core/table/table.h"

#include <stop_token>

// The figures that take the planner. The library that games link has none, so this only declares them.
namespace lw {

struct FigureQuery {
    const Project& project;
    economy::Modifiers modifiers;
    /// A figure that is stopped has no value.
    std::stop_token stop;
};

/// What a plan is asked for. What is left out is the project's own.
struct PlanTerms {
    std::size_t basket = 0;
    int rank = 1;
    std::optional<int> buildings;
    std::optional<double> loss;
    bool realHaul = false;
    std::optional<std::size_t> without;
    economy::Conditions conditions;

    bool operator==(const PlanTerms&) const = default;
};

struct RecipeFigures {
    double margin = noValue;
    double paybackHours = noValue;
};

enum class PlannedTable { Strength, Prices, Margins };

/// In the order of PlannedTable. They are slow, and so aren't among the tables that are listed and searched.
inline const std::vector<std::string> plannedTableIds{"strength", "prices", "margins"};

class PlannedFigures {
public:
    virtual ~PlannedFigures() = default;

    virtual double strength(const FigureQuery& query, std::size_t biome) const = 0;
    virtual double price(const FigureQuery& query, village::GoodIndex good) const = 0;
    virtual RecipeFigures recipe(const FigureQuery& query, std::size_t building) const = 0;
    virtual double baskets(const FigureQuery& query, const PlanTerms& terms) const = 0;
    virtual double held(const FigureQuery& query, const PlanTerms& terms, std::size_t biome) const = 0;
    virtual bool restOnAssumed(const Project& project) const = 0;
    virtual Table table(const FigureQuery& query, PlannedTable which) const = 0;
};

/// Null in a program without the planner.
const PlannedFigures* plannedFigures();
void setPlannedFigures(const PlannedFigures& figures);

/// Nothing if the id is none of plannedTableIds, or there is no planner.
std::optional<Table> plannedTable(const Project& project, std::string_view id,
                                  const economy::Conditions& conditions);

/// How an expression gets its figures.
struct ValueOptions {
    /// If null, the planner's figures have no value, which is enough to check how an expression is written.
    const PlannedFigures* planner = plannedFigures();
    std::stop_token stop;
};

} // namespace lw
