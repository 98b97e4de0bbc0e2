#include "core/planner/program.h"

#include <glpk.h>

#include <algorithm>
#include <cmath>
#include <csetjmp>
#include <optional>
#include <utility>

namespace lw::planner {
namespace {

/// Degenerate programs can make the simplex method go round in circles.
constexpr int maxPivots = 50'000;
/// Exact arithmetic only has to finish what floating point began.
constexpr int maxExactPivots = 50;
/// Rows times pivots that take about a tenth of a second.
constexpr int rowPivotsPerSpell = 2'000'000;
/// The greatest factor over the least, up to which the usual tolerances serve.
constexpr double widestGoodScale = 1e6;

thread_local int openSessions = 0;
thread_local int glpkGeneration = 0;

void silenceGlpk() {
    glp_term_out(GLP_OFF);
    glp_term_hook([](void*, const char*) { return 1; }, nullptr);
}

/// Runs GLPK calls that may abort; false if they did. Nothing in `calls` may have a destructor.
template <class Calls>
bool survives(const Calls& calls) {
    std::jmp_buf escape;
    if (setjmp(escape) != 0) {
        glp_free_env();
        ++glpkGeneration;
        silenceGlpk();
        return false;
    }
    glp_error_hook([](void* target) { std::longjmp(*static_cast<std::jmp_buf*>(target), 1); }, &escape);
    calls();
    glp_error_hook(nullptr, nullptr);
    return true;
}

int boundsType(double low, double high) {
    if (low == -unbounded) {
        return high == unbounded ? GLP_FR : GLP_UP;
    }
    return high == unbounded ? GLP_LO : low < high ? GLP_DB : GLP_FX;
}

Solved outcomeOf(glp_prob* problem, int result) {
    const int status = result == 0 ? glp_get_status(problem) : GLP_UNDEF;
    return status == GLP_OPT ? Solved::Optimal : status == GLP_NOFEAS ? Solved::Infeasible : Solved::Failed;
}

/// The simplex method has no callback, so it runs in spells. They are counted, not timed, since each start
/// changes its path.
Solved runSimplex(glp_prob* problem, int method, const std::stop_token& stop) {
    glp_smcp settings;
    glp_init_smcp(&settings);
    settings.msg_lev = GLP_MSG_OFF;
    settings.meth = method;
    settings.it_lim = std::clamp(rowPivotsPerSpell / std::max(1, glp_get_num_rows(problem)), 100, maxPivots);
    int result = glp_simplex(problem, &settings);
    for (int done = settings.it_lim; result == GLP_EITLIM && done < maxPivots; done += settings.it_lim) {
        if (stop.stop_requested()) {
            return Solved::Stopped;
        }
        result = glp_simplex(problem, &settings);
    }
    return outcomeOf(problem, result);
}

/// Guides GLPK's branch and bound from its callback.
struct Steering {
    /// Kept by GLPK with each node, zeroed.
    struct Node {
        int column;
        double value;
        double objective;
        bool begun;
    };

    const std::vector<WholeColumn>& wholes;
    RoundingCosts& costs;
    const std::function<bool(bool)>& goOn;
    /// The objective below which nodes are dropped.
    double floor;
    bool found = false;
    double bound = unbounded;
    /// The parent of the node that is being solved, and the side that the node is on.
    std::optional<std::pair<Node, bool>> pending;

    static Node& nodeAt(glp_tree* tree, int index) {
        return *static_cast<Node*>(glp_ios_node_data(tree, index));
    }

    void learn(double objective) {
        if (const auto solved = std::exchange(pending, std::nullopt)) {
            const auto& [parent, up] = *solved;
            costs.note(wholes[parent.column].kind, parent.value, up, parent.objective - objective);
        }
    }

    void begin(glp_tree* tree) {
        // Still pending, so the last node was dropped.
        learn(floor);
        const int node = glp_ios_curr_node(tree);
        if (const int above = glp_ios_up_node(tree, node);
            above != 0 && !std::exchange(nodeAt(tree, node).begun, true)) {
            const Node& parent = nodeAt(tree, above);
            const int column = static_cast<int>(wholes[parent.column].column);
            pending = {parent, glp_get_col_lb(glp_ios_get_prob(tree), column) > parent.value};
        }
        if (!goOn(found)) {
            bound = glp_ios_node_bound(tree, glp_ios_best_node(tree));
            glp_ios_terminate(tree);
        }
    }

    /// On the column whose rounding costs most either way, cheaper side first.
    void branch(glp_tree* tree) const {
        glp_prob* problem = glp_ios_get_prob(tree);
        Node& node = nodeAt(tree, glp_ios_curr_node(tree));
        std::pair best(false, -1.0);
        bool upFirst = false;
        for (int index = 0; index < std::ssize(wholes); ++index) {
            if (const int column = static_cast<int>(wholes[index].column);
                glp_ios_can_branch(tree, column) != 0) {
                const double value = glp_get_col_prim(problem, column);
                const double down = costs.expected(wholes[index].kind, value, false);
                const double up = costs.expected(wholes[index].kind, value, true);
                const std::pair score(costs.comesFirst(wholes[index].kind),
                                      5 * std::min(down, up) + std::max(down, up));
                if (score > best) {
                    best = score;
                    upFirst = up <= down;
                    node = {index, value, glp_get_obj_val(problem), true};
                }
            }
        }
        glp_ios_branch_upon(tree, static_cast<int>(wholes[node.column].column),
                            upFirst ? GLP_UP_BRNCH : GLP_DN_BRNCH);
    }

    static void steer(glp_tree* tree, void* self) {
        auto& steering = *static_cast<Steering*>(self);
        const int reason = glp_ios_reason(tree);
        if (reason == GLP_IPREPRO) {
            steering.begin(tree);
        } else if (reason == GLP_IROWGEN) {
            steering.learn(glp_get_obj_val(glp_ios_get_prob(tree)));
        } else if (reason == GLP_IBRANCH) {
            steering.branch(tree);
        } else if (reason == GLP_IBINGO) {
            steering.found = true;
            steering.floor = glp_mip_obj_val(glp_ios_get_prob(tree));
        }
    }
};

} // namespace

SolverSession::SolverSession() {
    static std::recursive_mutex turns;
    if (glp_config("TLS") == nullptr) {
        turn_ = std::unique_lock(turns);
    }
    if (openSessions++ == 0) {
        silenceGlpk();
    }
}

SolverSession::~SolverSession() {
    if (--openSessions == 0) {
        glp_free_env();
    }
}

Program::Program() : problem_(glp_create_prob()), generation_(glpkGeneration) {
    glp_set_obj_dir(problem_, GLP_MAX);
}

Program::~Program() {
    if (alive()) {
        glp_delete_prob(problem_);
    }
}

bool Program::alive() const {
    return generation_ == glpkGeneration;
}

bool Program::badlyScaled() const {
    return greatestFactor_ > widestGoodScale * leastFactor_;
}

Column Program::addColumn(double low, double high) {
    const auto column = static_cast<Column>(glp_add_cols(problem_, 1));
    setBounds(column, low, high);
    return column;
}

Column Program::addWholeColumn(double high, std::size_t kind) {
    const Column column = addColumn(0, high);
    glp_set_col_kind(problem_, static_cast<int>(column), GLP_IV);
    wholes_.push_back({column, kind});
    return column;
}

Row Program::addRow(std::vector<Term> terms, double low, double high) {
    std::ranges::stable_sort(terms, {}, &Term::column);
    // GLPK counts from 1, and aborts on a repeated column.
    std::vector<int> columns{0};
    std::vector<double> factors{0};
    for (const Term& term : terms) {
        if (static_cast<int>(term.column) == columns.back()) {
            factors.back() += term.factor;
        } else {
            columns.push_back(static_cast<int>(term.column));
            factors.push_back(term.factor);
        }
    }
    for (const double factor : factors) {
        leastFactor_ = std::min(leastFactor_, factor != 0 ? std::abs(factor) : 1);
        greatestFactor_ = std::max(greatestFactor_, std::abs(factor));
    }
    const int row = glp_add_rows(problem_, 1);
    glp_set_mat_row(problem_, row, static_cast<int>(columns.size()) - 1, columns.data(), factors.data());
    glp_set_row_bnds(problem_, row, boundsType(low, high), low, high);
    return static_cast<Row>(row);
}

void Program::setBounds(Column column, double low, double high) {
    if (alive()) {
        glp_set_col_bnds(problem_, static_cast<int>(column), boundsType(low, high), low, high);
    }
}

void Program::setObjective(Column column, double factor) {
    if (alive() && column != Column::None) {
        glp_set_obj_coef(problem_, static_cast<int>(column), factor);
    }
}

int Program::rowCount() const {
    return alive() ? glp_get_num_rows(problem_) : 0;
}

int Program::columnCount() const {
    return alive() ? glp_get_num_cols(problem_) : 0;
}

std::vector<Term> Program::termsOf(Row row) const {
    const int count = glp_get_mat_row(problem_, static_cast<int>(row), nullptr, nullptr);
    std::vector<int> columns(count + 1);
    std::vector<double> factors(count + 1);
    glp_get_mat_row(problem_, static_cast<int>(row), columns.data(), factors.data());
    std::vector<Term> terms;
    terms.reserve(count);
    for (int index = 1; index <= count; ++index) {
        terms.push_back({static_cast<Column>(columns[index]), factors[index]});
    }
    std::ranges::sort(terms, {}, &Term::column);
    return terms;
}

Solved Program::solveRelaxed(const std::stop_token& stop) {
    Solved solved = Solved::Failed;
    const auto solve = [&] {
        const int before = glp_get_it_cnt(problem_);
        const bool first = !std::exchange(scaled_, true);
        if (first) {
            glp_scale_prob(problem_, GLP_SF_GM | GLP_SF_EQ | GLP_SF_2N);
            glp_adv_basis(problem_, 0);
        }
        solved = runSimplex(problem_, first ? GLP_PRIMAL : GLP_DUALP, stop);
        if (solved == Solved::Failed) {
            // The last basis may have become ill-conditioned.
            glp_std_basis(problem_);
            solved = runSimplex(problem_, GLP_PRIMAL, stop);
        }
        pivots_ = glp_get_it_cnt(problem_) - before;
    };
    return alive() && survives(solve) ? solved : Solved::Failed;
}

Solved Program::solvePrecisely() {
    Solved solved = solveRelaxed();
    const auto solve = [&] {
        glp_smcp settings;
        glp_init_smcp(&settings);
        settings.msg_lev = GLP_MSG_OFF;
        settings.it_lim = maxExactPivots;
        solved = outcomeOf(problem_, glp_exact(problem_, &settings));
        if (solved == Solved::Failed) {
            solved = runSimplex(problem_, GLP_PRIMAL, {});
        }
    };
    return !badlyScaled() || (alive() && survives(solve)) ? solved : Solved::Failed;
}

double Program::value(Column column) const {
    return alive() && column != Column::None ? glp_get_col_prim(problem_, static_cast<int>(column)) : 0;
}

double Program::price(Column column) const {
    return alive() && column != Column::None ? glp_get_col_dual(problem_, static_cast<int>(column)) : 0;
}

double Program::price(Row row) const {
    return alive() && row != Row::None ? glp_get_row_dual(problem_, static_cast<int>(row)) : 0;
}

WholeSolution Program::solveWhole(double floor, RoundingCosts& costs,
                                  const std::function<bool(bool found)>& goOn) {
    Steering steering{wholes_, costs, goOn, floor};
    glp_iocp settings;
    glp_init_iocp(&settings);
    settings.msg_lev = GLP_MSG_OFF;
    settings.cb_func = Steering::steer;
    settings.cb_info = &steering;
    settings.cb_size = sizeof(Steering::Node);
    settings.bt_tech = GLP_BT_BPH;
    settings.pp_tech = GLP_PP_NONE;
    settings.sr_heur = GLP_OFF;
    settings.tol_int = badlyScaled() ? 1e-13 : 1e-7;
    int result = 0;
    if (!alive() || !survives([&] { result = glp_intopt(problem_, &settings); })) {
        return {};
    }
    WholeSolution solution{.bound = steering.bound};
    if (steering.found) {
        solution.values.resize(glp_get_num_cols(problem_) + 1);
        for (int column = 1; column < std::ssize(solution.values); ++column) {
            solution.values[column] = glp_mip_col_val(problem_, column);
        }
    }
    if (result == 0) {
        solution.status = solution.values.empty() ? Solved::Infeasible : Solved::Optimal;
    } else if (result == GLP_ESTOP) {
        solution.status = Solved::Stopped;
    }
    return solution;
}

} // namespace lw::planner
