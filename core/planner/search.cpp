#include "core/planner/search.h"

#include "core/planner/model.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <numeric>
#include <utility>

namespace lw::planner {
namespace {

/// Plans closer than this share count as equal, since the solver can't tell them apart.
constexpr double tieShare = 1e-6;
/// In the program's scale: what counts as delivering something.
constexpr double leastDelivery = 1e-5;
/// A first look at a list of villages takes this many nodes, and each later one several times more.
constexpr std::int64_t firstLookNodes = 300;
constexpr int growthBitsPerLook = 2;
constexpr std::int64_t guessNodesPerVillage = 100;
/// A better plan tightens every bound, so a look ends soon after finding one and starts again.
constexpr std::int64_t nodesAfterFind = 20;

/// The choices with one capital and, beside it, a range of villages in each place.
struct Branch {
    std::size_t capital = 0;
    std::vector<int> least;
    std::vector<int> most;
    double bound = unbounded;
    /// How often its one list of villages has been searched without an end.
    int looks = 0;
};

class PlanSearch {
public:
    PlanSearch(const Problem& problem, const Effort& effort) : problem_(problem), effort_(effort) {
        for (std::size_t capital = 0; capital < problem.places.size(); ++capital) {
            Branch branch{capital};
            for (const Place& place : problem.places) {
                const int taken = branch.least.size() == capital ? 1 : 0;
                branch.least.push_back(std::max(0, place.least - taken));
                branch.most.push_back(place.most - taken);
            }
            keep(std::move(branch));
        }
    }

    SearchState run(const std::function<void(const SearchState&)>& report) && {
        while (!open_.empty() && mayGoOn()) {
            if (best_ == 0 && 2 * steps_ > effort_.steps && !std::exchange(guessed_, true)) {
                guess(open_.begin()->second);
            }
            Branch branch = std::move(open_.extract(open_.begin()).mapped());
            if (branch.bound < target()) {
                continue;
            }
            if (branch.least == branch.most) {
                build(std::move(branch));
            } else {
                divide(std::move(branch));
            }
            if (report) {
                report(state());
            }
        }
        state();
        const bool settled = state_.bound * problem_.scale <= target();
        if (settled && (effort_.gap == 0 || state_.best.places.empty())) {
            state_.bound = state_.best.basketsPerHour;
            state_.ending = Ending::Proven;
        } else {
            state_.ending = settled                         ? Ending::CloseEnough
                            : effort_.stop.stop_requested() ? Ending::Cancelled
                            : open_.empty()                 ? Ending::Unstable
                                                            : Ending::OutOfEffort;
        }
        return std::move(state_);
    }

private:
    /// What a plan must deliver to be of interest.
    double target() const { return std::max(leastDelivery, best_ * (1 + effort_.gap + tieShare)); }

    /// Any plan is far better than none, so the search for a first one gets longer.
    bool mayGoOn() const {
        return !effort_.stop.stop_requested() && steps_ < effort_.steps * (best_ > 0 ? 1 : 5);
    }

    const SearchState& state() {
        double bound = std::max(unsolved_, best_ * (1 + effort_.gap));
        // The first branch of each number of looks has the highest bound among those.
        for (auto first = open_.begin(); first != open_.end();
             first = open_.lower_bound({first->first.first + 1, -unbounded})) {
            bound = std::max(bound, first->second.bound);
        }
        state_.bound = bound / problem_.scale;
        state_.spent = std::min(1.0, static_cast<double>(steps_) / static_cast<double>(effort_.steps));
        return state_;
    }

    void keep(Branch branch) {
        const int spare = problem_.villages - 1 - std::reduce(branch.least.begin(), branch.least.end());
        if (spare < 0) {
            return;
        }
        for (std::size_t place = 0; place < branch.most.size(); ++place) {
            branch.most[place] = std::min(branch.most[place], branch.least[place] + spare);
        }
        const std::pair order(branch.looks, -branch.bound);
        open_.emplace(order, std::move(branch));
    }

    Model& pooledModel(std::size_t capital) {
        std::unique_ptr<Model>& model = pooled_[capital];
        if (!model) {
            std::vector<std::size_t> places(problem_.places.size() + 1, capital);
            std::iota(places.begin() + 1, places.end(), 0);
            model = std::make_unique<Model>(problem_, places, Model::Form::Pooled);
            std::vector<Term> villages;
            for (const Holding& holding : std::span(model->holdings()).subspan(1)) {
                villages.push_back({holding.villages, 1});
            }
            model->program().addRow(std::move(villages), 0, problem_.villages - 1);
        }
        return *model;
    }

    /// Lowers the branch's bound to the relaxed solution; false if there is nothing more to do with it.
    bool relax(Model& model, Branch& branch) {
        steps_ += std::ssize(model.holdings());
        model.requireAtLeast(target());
        if (!effort_.divisible) {
            model.roundUpMakers(target());
        }
        const Solved solved = model.program().solveRelaxed();
        if (solved == Solved::Optimal) {
            branch.bound = std::min(branch.bound, model.program().value(model.delivered()));
        } else if (solved == Solved::Failed) {
            giveUp(branch);
        }
        return solved == Solved::Optimal;
    }

    void giveUp(const Branch& branch) {
        unsolved_ = std::max(unsolved_, branch.bound);
        pooled_.clear();
    }

    /// How many villages the relaxed solution has in each place; empty if relax() fails.
    std::vector<double> relaxVillages(Branch& branch) {
        Model& model = pooledModel(branch.capital);
        const auto holdings = std::span(model.holdings()).subspan(1);
        for (std::size_t place = 0; place < holdings.size(); ++place) {
            model.program().setBounds(holdings[place].villages, branch.least[place], branch.most[place]);
        }
        std::vector<double> villages;
        if (relax(model, branch)) {
            std::ranges::transform(holdings, std::back_inserter(villages), [&](const Holding& holding) {
                return model.program().value(holding.villages);
            });
        }
        return villages;
    }

    /// For realms too large to search: rounds the relaxed villages, and takes the first plan for those.
    void guess(Branch branch) {
        std::vector<double> wanted = relaxVillages(branch);
        std::vector<std::size_t> places{branch.capital};
        while (!wanted.empty() && std::ssize(places) < problem_.villages &&
               std::ranges::max(wanted) > tieShare) {
            const auto most = std::ranges::max_element(wanted);
            places.push_back(most - wanted.begin());
            *most -= 1;
        }
        std::sort(places.begin() + 1, places.end());
        Model model(problem_, places, Model::Form::Villages);
        if (wanted.empty() || !relax(model, branch)) {
            return;
        }
        std::int64_t nodes = guessNodesPerVillage * std::ssize(places);
        const auto goOn = [&](bool found) { return !found && nodes-- > 0 && !effort_.stop.stop_requested(); };
        take(model, model.program().solveWhole(target(), costs_, goOn), places);
    }

    void divide(Branch branch) {
        const std::vector<double> villages = relaxVillages(branch);
        if (villages.empty()) {
            return;
        }
        // At the place that the relaxed solution wants most beyond what is settled.
        std::size_t chosen = 0;
        double mostWanted = -unbounded;
        for (std::size_t place = 0; place < villages.size(); ++place) {
            const double wanted = villages[place] - branch.least[place];
            if (branch.least[place] < branch.most[place] && wanted > mostWanted) {
                chosen = place;
                mostWanted = wanted;
            }
        }
        const int split = std::clamp(branch.least[chosen] + static_cast<int>(std::lround(mostWanted)),
                                     branch.least[chosen] + 1, branch.most[chosen]);
        Branch more = branch;
        more.least[chosen] = split;
        branch.most[chosen] = split - 1;
        keep(std::move(more));
        keep(std::move(branch));
    }

    void build(Branch branch) {
        std::vector<std::size_t> places{branch.capital};
        for (std::size_t place = 0; place < branch.least.size(); ++place) {
            places.insert(places.end(), branch.least[place], place);
        }
        Model model(problem_, places, Model::Form::Villages);
        const double inherited = branch.bound;
        if (!relax(model, branch)) {
            return;
        }
        if (effort_.divisible) {
            best_ = model.program().value(model.delivered());
            state_.best = {places, {}, best_ / problem_.scale};
            return;
        }
        if (branch.bound < inherited * (1 - tieShare) && branch.looks == 0) {
            // Another branch may now promise more.
            keep(std::move(branch));
            return;
        }
        std::int64_t nodes = firstLookNodes << std::min(growthBitsPerLook * branch.looks, 40);
        const WholeSolution solution = model.program().solveWhole(target(), costs_, [&](bool found) {
            nodes = found ? std::min(nodes, nodesAfterFind) : nodes;
            steps_ += std::ssize(places);
            return nodes-- > 0 && mayGoOn();
        });
        take(model, solution, places);
        if (solution.status == Solved::Failed) {
            giveUp(branch);
        } else if (solution.status == Solved::Stopped) {
            branch.bound = std::min(branch.bound, solution.bound);
            branch.looks += solution.values.empty() ? 1 : 0;
            keep(std::move(branch));
        }
    }

    void take(const Model& model, const WholeSolution& solution, const std::vector<std::size_t>& places) {
        if (solution.values.empty() || solution[model.delivered()] <= best_) {
            return;
        }
        best_ = solution[model.delivered()];
        state_.best = {places, {}, best_ / problem_.scale};
        for (const Holding& holding : model.holdings()) {
            std::vector<int>& counts = state_.best.counts.emplace_back(problem_.rules->buildings.size());
            for (const WorksColumns& works : holding.works) {
                counts[works.building] = static_cast<int>(std::lround(solution[works.count]));
            }
        }
    }

    const Problem& problem_;
    const Effort& effort_;
    SolverSession session_;
    /// By capital.
    std::map<std::size_t, std::unique_ptr<Model>> pooled_;
    /// Fewest looks first, then highest bound.
    std::multimap<std::pair<int, double>, Branch> open_;
    RoundingCosts costs_;
    SearchState state_;
    double best_ = 0;
    /// The highest bound among branches that the solver failed on.
    double unsolved_ = 0;
    std::int64_t steps_ = 0;
    bool guessed_ = false;
};

} // namespace

SearchState searchBest(const Problem& problem, const Effort& effort,
                       const std::function<void(const SearchState&)>& report) {
    return PlanSearch(problem, effort).run(report);
}

} // namespace lw::planner
