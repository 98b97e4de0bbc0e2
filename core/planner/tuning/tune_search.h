#pragma once

#include "core/planner/tuning/tune_judge.h"

#include <map>

namespace lw::planner {

/// Moves one knob at a time: the one whose slopes promise most for its cost, once a measurement has borne
/// that out. When the goal is met, it takes back whatever it can.
class TuneSearch {
public:
    TuneSearch(const TuneJudge& judge, const std::vector<Knob>& knobs, int mostChanges, bool slowFigures,
               const WorkOptions& options);

    void run();
    const TuneState& state() const { return state_; }
    /// For a search that has ended short of the goal.
    std::vector<std::string> obstacles();

private:
    struct Move {
        std::size_t knob = 0;
        double setting = 0;
        /// The shortfall that it removes, over its cost.
        double merit = 0;
    };

    /// A knob and a direction, which is true for up.
    using Way = std::pair<std::size_t, bool>;

    struct Refusal {
        double setting = 0;
        std::string reason;
    };

    int changes() const;
    bool mayMove(std::size_t knob, double setting) const;
    /// The most shortfall that a move may leave.
    double wanted() const;
    double meritOf(std::size_t knob, double setting, double shortfall) const;
    void takeSlopes(const std::vector<std::size_t>& knobs);
    std::vector<std::size_t> promisingKnobs() const;
    std::vector<Move> promisingMoves() const;
    /// Takes the best, if any is a gain.
    bool tryMoves(const std::vector<Move>& moves);
    bool followSlopes();
    bool probe();
    void takeBack();
    WorkOptions quiet() const { return {options_.threads, options_.stop}; }
    void report(double share) const;

    const TuneJudge& judge_;
    const std::vector<Knob>& knobs_;
    int mostChanges_;
    bool slowFigures_;
    const WorkOptions& options_;
    TuneState state_;
    std::vector<std::size_t> free_;
    std::vector<Slopes> slopes_;
    /// The nearest setting that a check, or the project, has refused.
    std::map<Way, Refusal> refusals_;
    /// Since the last move: how far a knob was moved to no gain.
    std::map<Way, double> letDowns_;
};

} // namespace lw::planner
