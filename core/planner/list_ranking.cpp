#include "core/planner/list_ranking.h"

#include <algorithm>
#include <queue>
#include <utility>

namespace lw::planner {
namespace {

/// About a second's work.
constexpr double mostRankedLists = 5e6;
/// In longer lists the limit on each village's buildings decides, which the bound doesn't know of.
constexpr int mostRankedChoices = 5;
/// Less is within the precision of a bound.
constexpr double leastClimb = 1.001;

/// The capital, and then every other village that must be held.
PlaceList heldList(const Problem& problem, std::size_t capital) {
    PlaceList list{capital};
    for (std::size_t place = 0; place < problem.places.size(); ++place) {
        list.insert(list.end(), std::max(0, problem.places[place].least - (place == capital ? 1 : 0)), place);
    }
    return list;
}

bool mayHoldAnother(const Problem& problem, const PlaceList& list, std::size_t place) {
    return std::ranges::count(list, place) < problem.places[place].most;
}

class ListRanking {
public:
    ListRanking(const Problem& problem, ListBound& bound, std::size_t count, const std::stop_token& stop)
        : problem_(problem), bound_(bound), count_(count), stop_(stop) {}

    std::vector<RankedList> run() && {
        for (std::size_t capital = 0; capital < problem_.places.size(); ++capital) {
            if (list_ = heldList(problem_, capital); std::ssize(list_) <= problem_.villages) {
                visit(0);
            }
        }
        std::vector<RankedList> ranked(kept_.size());
        for (auto next = ranked.rbegin(); !kept_.empty(); kept_.pop()) {
            *next++ = kept_.top();
        }
        return ranked;
    }

private:
    struct Higher {
        bool operator()(const RankedList& a, const RankedList& b) const {
            return std::tie(a.bound, b.places) > std::tie(b.bound, a.places);
        }
    };

    /// The list, and all that go on from it with places from `first` on.
    void visit(std::size_t first) {
        const double floor = kept_.size() < count_ ? leastDelivery : kept_.top().bound;
        if (const double bound = bound_.of(list_, floor); bound > floor) {
            kept_.push({list_, bound});
            if (kept_.size() > count_) {
                kept_.pop();
            }
        }
        if (std::ssize(list_) == problem_.villages || stop_.stop_requested()) {
            return;
        }
        for (std::size_t place = first; place < problem_.places.size(); ++place) {
            if (mayHoldAnother(problem_, list_, place)) {
                list_.push_back(place);
                visit(place);
                list_.pop_back();
            }
        }
    }

    const Problem& problem_;
    ListBound& bound_;
    std::size_t count_;
    const std::stop_token& stop_;
    PlaceList list_;
    std::priority_queue<RankedList, std::vector<RankedList>, Higher> kept_;
};

/// Changes one village at a time for as long as that raises the bound.
class ListClimb {
public:
    ListClimb(const Problem& problem, ListBound& bound) : problem_(problem), bound_(bound) {
        for (std::size_t place = 0; place < problem.places.size(); ++place) {
            best_.places.insert(best_.places.end(), problem.places[place].least, place);
        }
        // As many different places as can be, since a good that none of them makes leaves nothing to climb.
        for (int turn = 0; turn < problem.villages * std::ssize(problem.places); ++turn) {
            if (const std::size_t place = turn % problem.places.size();
                std::ssize(best_.places) < problem.villages && mayHoldAnother(problem, best_.places, place)) {
                best_.places.push_back(place);
            }
        }
    }

    PlaceList run(const std::stop_token& stop) && {
        for (double before = -1; std::exchange(before, best_.bound) < best_.bound;) {
            for (std::size_t village = 0; village < best_.places.size() && !stop.stop_requested();
                 ++village) {
                change(village);
            }
        }
        return std::move(best_.places);
    }

private:
    void change(std::size_t village) {
        PlaceList list = best_.places;
        std::swap(list.front(), list[village]);
        weigh(list);
        list = best_.places;
        if (std::ranges::count(list, list[village]) > problem_.places[list[village]].least) {
            const PlaceList others = list;
            for (std::size_t place = 0; place < problem_.places.size(); ++place) {
                if (mayHoldAnother(problem_, others, place)) {
                    list[village] = place;
                    weigh(list);
                }
            }
        }
    }

    void weigh(const PlaceList& list) {
        if (const double bound = bound_.of(list, std::max(leastDelivery, best_.bound));
            bound > best_.bound * leastClimb) {
            best_ = {list, bound};
        }
    }

    const Problem& problem_;
    ListBound& bound_;
    RankedList best_;
};

} // namespace

bool canRankLists(const Problem& problem) {
    const auto places = static_cast<double>(problem.places.size());
    int choices = problem.villages;
    for (const Place& place : problem.places) {
        choices -= place.least;
    }
    // The capital is one of those choices, or else a village that must be held.
    double lists = places + (problem.villages - choices) * (places + choices) / std::max(1, choices);
    for (int village = 1; village < choices; ++village) {
        lists *= (places + village) / village;
    }
    return choices <= mostRankedChoices && lists <= mostRankedLists;
}

std::vector<RankedList> rankLists(const Problem& problem, ListBound& bound, std::size_t count,
                                  const std::stop_token& stop) {
    return ListRanking(problem, bound, count, stop).run();
}

PlaceList promisingList(const Problem& problem, ListBound& bound, const std::stop_token& stop) {
    return ListClimb(problem, bound).run(stop);
}

} // namespace lw::planner
