#pragma once

#include "core/balance/findings.h"
#include "core/expression/shortfall.h"
#include "core/planner/tuning/knobs.h"
#include "core/project/checks.h"
#include "core/project/planned_figures.h"

namespace lw::planner {

/// A project with one setting for each knob, and how it stands to the goal.
struct TuneState {
    Project project;
    std::vector<double> settings;
    /// The goal's, whose constants are this project's figures.
    std::vector<Instruction> program;
    double shortfall = 0;
};

/// By instruction of the goal's program: its constant's change for one unit of a knob.
using Slopes = std::vector<double>;

/// Measures projects against a goal and against the checks that passed at the start. Safe to share between
/// threads.
class TuneJudge {
public:
    /// The goal must be sound.
    TuneJudge(const Project& project, std::string goal, const std::vector<Knob>& knobs, std::stop_token stop);

    const TuneState& start() const { return start_; }
    /// The state with that knob moved, or why it may not be, as the end of a sentence. One whose shortfall is
    /// above `wanted` won't be taken, and so is spared the checks.
    Result<TuneState> moved(const TuneState& from, std::size_t knob, double setting, double wanted) const;
    Slopes slopesAt(const TuneState& state, std::size_t knob, const PlannedFigures& estimates) const;
    /// The shortfall if the figures followed their slopes.
    double predicted(const TuneState& state, const Slopes& slopes, double by) const;
    std::vector<Finding> newFindings(const Project& project) const;

private:
    std::vector<Instruction> programFor(const Project& project, const PlannedFigures* planner) const;
    Result<void> checkStillSound(const Project& project, const JsonPath& changed) const;

    std::string goal_;
    const std::vector<Knob>& knobs_;
    std::stop_token stop_;
    TuneState start_;
    Shortfall shortfall_;
    std::vector<Finding> findings_;
    std::vector<Check> passing_;
};

} // namespace lw::planner
