#include "core/planner/branch_search.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <numeric>
#include <utility>

namespace lw::planner {
namespace {

constexpr std::int64_t guessNodesPerVillage = 100;

/// The choices with one capital and, beside it, a range of villages in each place.
struct Branch {
    std::size_t capital = 0;
    std::vector<int> least;
    std::vector<int> most;
    double bound = unbounded;
    /// How often its one list of villages has been searched without an end.
    int looks = 0;
};

class BranchSearch {
public:
    explicit BranchSearch(SearchRecord& record)
        : record_(record), problem_(record.problem()), effort_(record.effort()) {}

    void addCapital(std::size_t capital, double bound) {
        Branch branch{.capital = capital, .bound = bound};
        for (const Place& place : problem_.places) {
            const int taken = branch.least.size() == capital ? 1 : 0;
            branch.least.push_back(std::max(0, place.least - taken));
            branch.most.push_back(place.most - taken);
        }
        keep(std::move(branch));
    }

    void run() {
        record_.report(highestBound());
        while (!open_.empty() && record_.mayGoOn()) {
            if (!record_.found() && 2 * record_.steps() > effort_.steps && !std::exchange(guessed_, true)) {
                guess(open_.begin()->second);
            }
            Branch branch = std::move(open_.extract(open_.begin()).mapped());
            if (branch.bound < record_.target()) {
                continue;
            }
            if (branch.least == branch.most) {
                build(std::move(branch));
            } else {
                divide(std::move(branch));
            }
            record_.report(highestBound());
        }
        record_.report(highestBound());
    }

private:
    double highestBound() const {
        double bound = 0;
        // The first branch of each number of looks has the highest bound among those.
        for (auto first = open_.begin(); first != open_.end();
             first = open_.lower_bound({first->first.first + 1, -unbounded})) {
            bound = std::max(bound, first->second.bound);
        }
        return bound;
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
            model = std::make_unique<Model>(problem_, Model::Pooled{capital, problem_.places.size()});
        }
        return *model;
    }

    /// Lowers the branch's bound to the relaxed solution; false if there is nothing more to do with it.
    bool relax(Model& model, Branch& branch) {
        const Solved solved = record_.relax(model, record_.target());
        if (solved == Solved::Optimal) {
            branch.bound = std::min(branch.bound, model.program().value(model.delivered()));
        } else if (solved == Solved::Failed) {
            giveUp(branch);
        } else if (solved == Solved::Stopped) {
            keep(branch);
        }
        return solved == Solved::Optimal;
    }

    void giveUp(const Branch& branch) {
        record_.giveUp(branch.bound);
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
        PlaceList places{branch.capital};
        while (!wanted.empty() && std::ssize(places) < problem_.villages &&
               std::ranges::max(wanted) > tieShare) {
            const auto most = std::ranges::max_element(wanted);
            places.push_back(most - wanted.begin());
            *most -= 1;
        }
        std::sort(places.begin() + 1, places.end());
        Model model(problem_, places);
        if (wanted.empty() || !relax(model, branch)) {
            return;
        }
        if (effort_.divisible) {
            record_.takeRelaxed(model);
            return;
        }
        std::int64_t nodes = guessNodesPerVillage * std::ssize(places);
        const auto goOn = [&](bool found) { return !found && nodes-- > 0 && !effort_.stop.stop_requested(); };
        record_.solveWhole(model, record_.target(), goOn);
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
        PlaceList places{branch.capital};
        for (std::size_t place = 0; place < branch.least.size(); ++place) {
            places.insert(places.end(), branch.least[place], place);
        }
        Model model(problem_, places);
        const double inherited = branch.bound;
        if (!relax(model, branch)) {
            return;
        }
        if (effort_.divisible) {
            record_.takeRelaxed(model);
            return;
        }
        if (branch.bound < inherited * (1 - tieShare) && branch.looks == 0) {
            // Another branch may now promise more.
            keep(std::move(branch));
            return;
        }
        const WholeSolution solution = record_.look(model, record_.target(), nodesOfLook(branch.looks));
        if (solution.status == Solved::Failed) {
            giveUp(branch);
        } else if (solution.status == Solved::Stopped) {
            branch.bound = std::min(branch.bound, solution.bound);
            branch.looks += solution.values.empty() ? 1 : 0;
            keep(std::move(branch));
        }
    }

    SearchRecord& record_;
    const Problem& problem_;
    const Effort& effort_;
    /// By capital.
    std::map<std::size_t, std::unique_ptr<Model>> pooled_;
    /// Fewest looks first, then highest bound.
    std::multimap<std::pair<int, double>, Branch> open_;
    bool guessed_ = false;
};

} // namespace

void searchBranches(SearchRecord& record, const std::vector<std::size_t>& capitals, double bound) {
    BranchSearch search(record);
    for (const std::size_t capital : capitals) {
        search.addCapital(capital, bound);
    }
    search.run();
}

} // namespace lw::planner
