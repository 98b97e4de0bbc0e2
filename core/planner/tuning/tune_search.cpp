#include "core/planner/tuning/tune_search.h"

#include "core/base/text.h"
#include "core/planner/worth/figures.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lw::planner {
namespace {

// The effort is counted, not timed, and no count depends on the threads, so the answer is always the same.
constexpr int movesPerChange = 4;
constexpr std::size_t movesTriedAtOnce = 4;
constexpr int roundsOfTries = 4;
/// All slopes are taken again after so many moves, and in between only those of the best few knobs.
constexpr int movesBetweenAllSlopes = 4;
constexpr std::size_t bestFewKnobs = 20;
/// With slow figures, knobs without a slope are probed only if there are no more than this.
constexpr std::size_t mostSlowProbes = 24;

/// A move must remove this share of what is left, or all of it.
constexpr double leastGain = 0.01;
/// Of a knob's moves, the longest is taken that has this share of the best one's merit.
constexpr double longMoveMerit = 0.85;
constexpr double leastMoveCost = 0.1;
constexpr std::size_t listedObstacles = 5;

} // namespace

TuneSearch::TuneSearch(const TuneJudge& judge, const std::vector<Knob>& knobs, int mostChanges,
                       bool slowFigures, const WorkOptions& options)
    : judge_(judge), knobs_(knobs), mostChanges_(mostChanges), slowFigures_(slowFigures), options_(options),
      state_(judge.start()), slopes_(knobs.size()) {
    for (std::size_t knob = 0; knob < knobs.size(); ++knob) {
        if (!knobs[knob].locked) {
            free_.push_back(knob);
        }
    }
}

void TuneSearch::report(double share) const {
    if (options_.progress) {
        options_.progress(share);
    }
}

int TuneSearch::changes() const {
    return static_cast<int>(std::ranges::count_if(
        free_, [this](std::size_t knob) { return state_.settings[knob] != knobs_[knob].number.value; }));
}

bool TuneSearch::mayMove(std::size_t knob, double setting) const {
    const double now = state_.settings[knob];
    const Way way(knob, setting > now);
    const auto refusal = refusals_.find(way);
    const auto letDown = letDowns_.find(way);
    return (refusal == refusals_.end() ||
            (way.second ? setting < refusal->second.setting : setting > refusal->second.setting)) &&
           (letDown == letDowns_.end() || std::abs(setting - now) < 0.6 * letDown->second);
}

double TuneSearch::wanted() const {
    return (1 - leastGain) * state_.shortfall;
}

double TuneSearch::meritOf(std::size_t knob, double setting, double shortfall) const {
    const double gain = state_.shortfall - shortfall;
    const double cost = knobs_[knob].costOf(setting) - knobs_[knob].costOf(state_.settings[knob]);
    return shortfall <= wanted() ? gain / std::max(leastMoveCost, cost) : 0;
}

void TuneSearch::takeSlopes(const std::vector<std::size_t>& knobs) {
    const auto estimates = estimatesNear(state_.project);
    forEachIndex(knobs.size(), quiet(), {}, [&](std::size_t index) {
        slopes_[knobs[index]] = judge_.slopesAt(state_, knobs[index], *estimates);
    });
}

std::vector<TuneSearch::Move> TuneSearch::promisingMoves() const {
    std::vector<Move> moves;
    const bool full = changes() >= mostChanges_;
    for (const std::size_t knob : free_) {
        const double now = state_.settings[knob];
        if ((full && now == knobs_[knob].number.value) ||
            std::ranges::all_of(slopes_[knob], [](double slope) { return slope == 0; })) {
            continue;
        }
        std::vector<Move> own;
        Move best;
        for (const double setting : knobs_[knob].settingsAround(now)) {
            if (mayMove(knob, setting)) {
                own.push_back(
                    {knob, setting,
                     meritOf(knob, setting, judge_.predicted(state_, slopes_[knob], setting - now))});
                best = own.back().merit > best.merit ? own.back() : best;
            }
        }
        const auto gainOf = [&](const Move& move) {
            return state_.shortfall - judge_.predicted(state_, slopes_[knob], move.setting - now);
        };
        for (const Move& move : best.merit > 0 ? own : std::vector<Move>()) {
            best.setting = move.merit >= longMoveMerit * best.merit && gainOf(move) > gainOf(best)
                               ? move.setting
                               : best.setting;
        }
        if (best.merit > 0) {
            moves.push_back(best);
        }
    }
    std::ranges::stable_sort(moves, std::greater(), &Move::merit);
    return moves;
}

std::vector<std::size_t> TuneSearch::promisingKnobs() const {
    std::vector<std::size_t> knobs;
    for (const Move& move : promisingMoves()) {
        if (knobs.size() < bestFewKnobs) {
            knobs.push_back(move.knob);
        }
    }
    return knobs;
}

bool TuneSearch::tryMoves(const std::vector<Move>& moves) {
    std::vector<Result<TuneState>> results(moves.size(), fail({}));
    forEachIndex(moves.size(), quiet(), {}, [&](std::size_t index) {
        results[index] = judge_.moved(state_, moves[index].knob, moves[index].setting, wanted());
    });
    std::optional<std::size_t> best;
    double bestMerit = 0;
    for (std::size_t index = 0; index < moves.size() && !options_.stop.stop_requested(); ++index) {
        const auto [knob, setting, promised] = moves[index];
        const Way way(knob, setting > state_.settings[knob]);
        if (!results[index]) {
            if (mayMove(knob, setting)) {
                refusals_[way] = {setting, results[index].error().front().message};
            }
        } else if (const double merit = meritOf(knob, setting, results[index]->shortfall);
                   merit > bestMerit) {
            best = index;
            bestMerit = merit;
        } else if (merit == 0) {
            letDowns_[way] = std::abs(setting - state_.settings[knob]);
        }
    }
    if (best) {
        state_ = std::move(*results[*best]);
        letDowns_.clear();
    }
    return best.has_value();
}

bool TuneSearch::followSlopes() {
    // A refusal costs little and narrows the next try, so only other rounds are counted.
    for (int round = 0; round < roundsOfTries && !options_.stop.stop_requested();) {
        std::vector<Move> moves = promisingMoves();
        moves.resize(std::min(moves.size(), movesTriedAtOnce));
        const std::map<Way, double> before = letDowns_;
        if (moves.empty() || tryMoves(moves)) {
            return !moves.empty();
        }
        round += letDowns_ != before ? 1 : 0;
    }
    return false;
}

/// Some figures move in steps, as a number of clumps does, and so have no slope to follow.
bool TuneSearch::probe() {
    const bool few = free_.size() <= mostSlowProbes;
    if (slowFigures_ && !few) {
        return false;
    }
    const std::vector<double> factors = slowFigures_ ? std::vector{1.3}
                                        : few        ? std::vector{1.1, 1.25, 1.5, 2.0, 3.0, 5.0, 10.0}
                                                     : std::vector{2.0};
    letDowns_.clear();
    std::vector<Move> moves;
    for (const std::size_t knob : free_) {
        const double now = state_.settings[knob];
        for (const double factor :
             changes() < mostChanges_ || now != knobs_[knob].number.value ? factors : std::vector<double>()) {
            for (const double setting :
                 {knobs_[knob].snapped(now * factor), knobs_[knob].snapped(now / factor)}) {
                if (setting != now && mayMove(knob, setting)) {
                    moves.push_back({knob, setting});
                }
            }
        }
    }
    return tryMoves(moves);
}

void TuneSearch::takeBack() {
    std::vector<std::size_t> changed = free_;
    std::erase_if(changed,
                  [this](std::size_t knob) { return state_.settings[knob] == knobs_[knob].number.value; });
    std::ranges::stable_sort(changed, {}, [this](std::size_t knob) {
        return std::abs(std::log(state_.settings[knob] / knobs_[knob].number.value));
    });
    const auto take = [this](std::size_t knob, double setting) {
        auto back = judge_.moved(state_, knob, setting, state_.shortfall);
        const bool holds = back && back->shortfall <= state_.shortfall && !options_.stop.stop_requested();
        if (holds) {
            state_ = std::move(*back);
        }
        return holds;
    };
    std::erase_if(changed, [&](std::size_t knob) { return take(knob, knobs_[knob].number.value); });
    for (std::size_t index = changed.size(); index-- > 0 && !options_.stop.stop_requested();) {
        report(1 - 0.1 * static_cast<double>(index) / static_cast<double>(changed.size()));
        const std::size_t knob = changed[index];
        const Knob& own = knobs_[knob];
        double tooLittle = own.number.value;
        // One step back first, since that mostly fails, and then by halves.
        for (double next = own.snapped(state_.settings[knob] +
                                       std::copysign(own.step, tooLittle - state_.settings[knob]));
             (next - tooLittle) * (state_.settings[knob] - next) > 0;
             next = own.snapped((tooLittle + state_.settings[knob]) / 2)) {
            tooLittle = take(knob, next) ? tooLittle : next;
        }
    }
}

void TuneSearch::run() {
    for (int move = 0;
         state_.shortfall > 0 && move < movesPerChange * mostChanges_ && !options_.stop.stop_requested();
         ++move) {
        report(0.9 * std::max(1 - std::sqrt(state_.shortfall / judge_.start().shortfall),
                              static_cast<double>(move) / (movesPerChange * mostChanges_)));
        if (move % movesBetweenAllSlopes != 0) {
            takeSlopes(promisingKnobs());
            if (followSlopes()) {
                continue;
            }
        }
        takeSlopes(free_);
        if (!followSlopes() && !probe()) {
            break;
        }
    }
    takeBack();
}

std::vector<std::string> TuneSearch::obstacles() {
    std::vector<std::size_t> all(knobs_.size());
    std::iota(all.begin(), all.end(), 0);
    takeSlopes(all);
    std::vector<std::pair<double, std::string>> found;
    for (const std::size_t index : all) {
        const Knob& knob = knobs_[index];
        const double now = state_.settings[index];
        for (const bool up : {true, false}) {
            const double gain =
                state_.shortfall -
                judge_.predicted(state_, slopes_[index], (up ? 1 : -1) * std::max(knob.step, 0.1 * now));
            const auto refusal = refusals_.find({index, up});
            const bool atEnd = up ? now >= knob.range.max : now <= knob.range.min;
            const std::string reason =
                knob.locked ? "it is locked"
                : refusal != refusals_.end()
                    ? fmt::format("at {} {}", exactNumber(refusal->second.setting), refusal->second.reason)
                : !atEnd                ? ""
                : up && knob.keptBelow  ? "it would no longer be a weak good there"
                : !up && knob.keptAbove ? "it would no longer be a strong good there"
                                        : "it has gone as far as tuning takes a number";
            if (gain > 1e-6 * state_.shortfall && !reason.empty()) {
                found.emplace_back(gain, fmt::format("{} {} would help, but {}.", up ? "Raising" : "Lowering",
                                                     numberName(state_.project, knob.number.path), reason));
            }
        }
    }
    std::ranges::stable_sort(found, std::greater(), [](const auto& each) { return each.first; });
    std::vector<std::string> sentences;
    if (changes() >= mostChanges_) {
        sentences.push_back(fmt::format("No more than {} may change.", counted(mostChanges_, "number")));
    }
    for (std::size_t index = 0; index < std::min(found.size(), listedObstacles); ++index) {
        sentences.push_back(found[index].second);
    }
    if (sentences.empty()) {
        const bool anySlope = std::ranges::any_of(slopes_, [](const Slopes& slopes) {
            return std::ranges::any_of(slopes, [](double slope) { return slope != 0; });
        });
        sentences.emplace_back(anySlope
                                   ? "No further step brings it nearer. A smaller step, or more to vary, may."
                                   : "Nothing that may vary moves the goal's figures. Let more vary.");
    }
    return sentences;
}

} // namespace lw::planner
