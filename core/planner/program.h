#pragma once

#include "core/planner/problem.h"
#include "core/planner/rounding_costs.h"

#include <functional>
#include <mutex>
#include <stop_token>
#include <vector>

struct glp_prob;

namespace lw::planner {

enum class Column : int { None = 0 };
enum class Row : int { None = 0 };

struct Term {
    Column column;
    double factor;
};

struct WholeColumn {
    Column column;
    /// Columns of one kind, in any program, are expected to cost about the same to round.
    std::size_t kind;
};

enum class Solved { Optimal, Infeasible, Stopped, Failed };

struct WholeSolution {
    Solved status = Solved::Failed;
    /// By column; empty if no solution was found.
    std::vector<double> values;
    /// For a search that was stopped: no solution is better than this.
    double bound = unbounded;

    double operator[](Column column) const { return values[static_cast<std::size_t>(column)]; }
};

/// Every Program is made, used and destroyed on one thread while a session lasts there. GLPK keeps its memory
/// per thread, and the outermost session gives it back.
class SolverSession {
public:
    SolverSession();
    ~SolverSession();
    SolverSession(const SolverSession&) = delete;
    SolverSession& operator=(const SolverSession&) = delete;

private:
    /// Held only if this build of GLPK shares its state between threads.
    std::unique_lock<std::recursive_mutex> turn_;
};

/// A linear program that is maximised: all that the planner knows of GLPK. Where GLPK would abort, as it
/// does on some extreme numbers, solving gives Solved::Failed.
class Program {
public:
    Program();
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    Column addColumn(double low, double high);
    Column addWholeColumn(double high, std::size_t kind);
    /// The sum of the terms lies from `low` to `high`. A column may occur twice.
    Row addRow(std::vector<Term> terms, double low, double high);
    void setBounds(Column column, double low, double high);
    void setObjective(Column column, double factor);

    int rowCount() const;
    int columnCount() const;
    /// In the order of the columns.
    std::vector<Term> termsOf(Row row) const;

    /// Lets whole-number columns be fractions. It starts from the last solution, so small changes are cheap.
    /// Only a long solve heeds `stop`.
    Solved solveRelaxed(const std::stop_token& stop = {});
    /// The same, but in exact arithmetic if the program is badly scaled, which is slow.
    Solved solvePrecisely();
    // Of the last relaxed solution.
    int pivots() const { return pivots_; }
    double value(Column column) const;
    /// What one more of the bound that holds it would add to the objective.
    double price(Column column) const;
    double price(Row row) const;

    /// Branch and bound, from a relaxed solution. `floor` is the least objective that the bounds allow.
    /// `goOn` is asked at each node, and is told whether there is a solution yet.
    WholeSolution solveWhole(double floor, RoundingCosts& costs, const std::function<bool(bool found)>& goOn);

private:
    /// False once GLPK has failed on this thread, which takes all of its programs with it.
    bool alive() const;
    /// Whether its factors are so far apart that the usual tolerances could hide a whole good.
    bool badlyScaled() const;

    SolverSession session_;
    glp_prob* problem_;
    int generation_;
    bool scaled_ = false;
    int pivots_ = 0;
    double leastFactor_ = 1;
    double greatestFactor_ = 1;
    std::vector<WholeColumn> wholes_;
};

} // namespace lw::planner
