#include "core/planner/list_search.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace lw::planner {
namespace {

/// So many lists are relaxed before the best of them is searched for a plan.
constexpr std::size_t firstRelaxedLists = 30;
/// The share of the effort that goes into finding plans; the rest lowers bounds.
constexpr double findingShare = 0.3;
/// As shares of a list's bound: so near to it a search soon shows that there is no plan, and so far from it
/// there usually is one.
constexpr double provingDrop = 0.01;
constexpr double findingDrop = 0.035;
/// A relaxed bound is found to within this share.
constexpr double relaxedPrecision = 0.002;
constexpr std::int64_t findingNodesPerVillage = 75;

class ListSearch {
public:
    ListSearch(SearchRecord& record, const std::vector<RankedList>& lists, double otherBound)
        : record_(record), lists_(lists), otherBound_(otherBound) {}

    double run(std::int64_t steps) && {
        const std::int64_t start = record_.steps();
        while (true) {
            std::erase_if(open_, [this](const Open& list) { return list.bound <= record_.target(); });
            const auto highest = std::ranges::max_element(open_, {}, &Open::bound);
            const double relaxed = open_.empty() ? 0 : highest->bound;
            const double waiting = next_ < lists_.size() ? lists_[next_].bound : 0;
            const double bound = std::max({relaxed, waiting, otherBound_});
            record_.report(bound);
            if (std::max(relaxed, waiting) <= record_.target() || !record_.mayGoOn() ||
                (record_.found() && record_.steps() >= steps)) {
                return bound;
            }
            // Below the other lists' bound, lowering one shows nothing.
            const bool findingIsDue = !record_.found() || std::max(relaxed, waiting) < otherBound_ ||
                                      static_cast<double>(findingSteps_) <
                                          findingShare * static_cast<double>(record_.steps() - start);
            if (!open_.empty() && findingIsDue && (next_ >= firstRelaxedLists || waiting <= relaxed)) {
                find();
            } else if (waiting > relaxed) {
                relax(lists_[next_++]);
            } else {
                const double floor = highest->bound * (1 - provingDrop);
                highest->stalls += look(*highest, floor, nodesOfLook(highest->stalls)) ? 0 : 1;
            }
        }
    }

private:
    /// A list that has been relaxed and might still be best.
    struct Open {
        PlaceList places;
        double bound = 0;
        /// Looks that came to nothing: to lower its bound, and to find a plan.
        int stalls = 0;
        int misses = 0;
    };

    void relax(const RankedList& list) {
        Model model(record_.problem(), list.places);
        const Solved solved = record_.relax(model, record_.target());
        if (solved == Solved::Failed) {
            record_.giveUp(list.bound);
        } else if (solved == Solved::Stopped) {
            open_.push_back({list.places, list.bound});
        } else if (solved == Solved::Optimal && record_.effort().divisible) {
            record_.takeRelaxed(model);
        } else if (solved == Solved::Optimal) {
            open_.push_back({list.places, roundedBound(model, list.bound)});
        }
    }

    /// The more a list delivers, the more buildings are rounded up, so its bound is where the two meet.
    double roundedBound(Model& model, double high) {
        double low = record_.target();
        high = std::min(high, model.program().value(model.delivered()));
        while (high > low * (1 + relaxedPrecision)) {
            const double middle = (low + high) / 2;
            const Solved solved = record_.relax(model, middle);
            if (solved == Solved::Optimal) {
                low = middle;
                high = std::min(high, model.program().value(model.delivered()));
            } else if (solved == Solved::Infeasible) {
                high = middle;
            } else {
                break;
            }
        }
        return high;
    }

    void find() {
        Open& list = *std::ranges::max_element(
            open_, {}, [](const Open& each) { return each.bound * std::pow(1 - provingDrop, each.misses); });
        const std::int64_t before = record_.steps();
        // Until there is a plan, each try asks for less.
        const int tries = record_.found() ? list.misses : firstTries_++;
        const double floor = list.bound * (1 - findingDrop * (1 << std::min(tries / 2, 5)));
        const std::int64_t nodes = findingNodesPerVillage * std::ssize(list.places) * (1 + tries / 2);
        const bool found = tries % 2 == 0 ? lookNarrowly(list, floor, nodes) : look(list, floor, nodes);
        list.misses += found ? 0 : 1;
        findingSteps_ += record_.steps() - before;
    }

    /// Only where the relaxed solution has buildings, which is quick but proves nothing. Whether it found a
    /// plan.
    bool lookNarrowly(const Open& list, double floor, std::int64_t nodes) {
        floor = std::max(floor, record_.target());
        Model model(record_.problem(), list.places);
        if (record_.relax(model, floor) != Solved::Optimal) {
            return false;
        }
        model.forbidUnusedWorks();
        return record_.relax(model, floor) == Solved::Optimal &&
               !record_.look(model, floor, nodes).values.empty();
    }

    /// For a plan that delivers at least `floor`. Whether it found one, or that there is none.
    bool look(Open& list, double floor, std::int64_t nodes) {
        floor = std::max(floor, record_.target());
        Model model(record_.problem(), list.places);
        WholeSolution solution{record_.relax(model, floor)};
        if (solution.status == Solved::Optimal) {
            solution = record_.look(model, floor, nodes);
        }
        if (solution.status == Solved::Failed) {
            record_.giveUp(std::exchange(list.bound, 0));
        } else {
            list.bound = std::min(list.bound,
                                  std::max(floor, solution.status == Solved::Stopped ? solution.bound : 0));
        }
        return solution.status != Solved::Stopped || !solution.values.empty();
    }

    SearchRecord& record_;
    const std::vector<RankedList>& lists_;
    double otherBound_;
    /// The first of the lists that hasn't been relaxed.
    std::size_t next_ = 0;
    std::vector<Open> open_;
    std::int64_t findingSteps_ = 0;
    int firstTries_ = 0;
};

} // namespace

double searchLists(SearchRecord& record, const std::vector<RankedList>& lists, double otherBound,
                   std::int64_t steps) {
    return ListSearch(record, lists, otherBound).run(steps);
}

} // namespace lw::planner
