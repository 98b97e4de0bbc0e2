#pragma once

#include "core/planner/tuning/numbers.h"

// The smallest change that meets a goal.
namespace lw::planner {

constexpr NumberRange tuneStepRange{0.000001, 1'000'000};
constexpr NumberRange evenRange{0, 1};
constexpr NumberRange mostChangesRange{1, 1000};

/// The places of a request's problems.
constexpr const char* goalPlace = "--goal";
constexpr const char* varyPlace = "--vary";
constexpr const char* lockPlace = "--lock";

struct TuneRequest {
    /// A statement, as a guard is.
    std::string goal;
    /// Patterns, as matchesPattern() takes them. Without any, the multipliers vary.
    std::vector<std::string> vary;
    std::vector<std::string> lock;
    /// Nothing for 0.05 in multipliers, and a round step that suits each other number.
    std::optional<double> step;
    /// A multiplier above 1 stays above it, and one below stays below.
    bool keepCharacter = true;
    /// Nothing for 20, or more in a project with many biomes.
    std::optional<int> mostChanges;

    bool operator==(const TuneRequest&) const = default;
};

/// The goal that every strength is within this share of the mean.
std::string evenGoal(double within);

Result<void> checkGoal(const Project& project, const std::string& goal);

struct TunedNumber {
    JsonPath path;
    std::string name;
    double from = 0;
    double to = 0;
};

/// One of the goal's names or calls.
struct GoalFigure {
    std::string text;
    double before = 0;
    double after = 0;
};

struct Proposal {
    /// With the changes, which are the nearest found if the goal isn't reached.
    Project project;
    bool reached = false;
    /// In file order.
    std::vector<TunedNumber> changes;
    std::vector<GoalFigure> figures;
    /// What stands in the way of the goal, most of all first, as sentences.
    std::vector<std::string> obstacles;
    /// The findings that the changes bring about. None is an error, or a check that no longer passes.
    std::vector<std::string> newFindings;
    bool restsOnAssumed = false;

    Edits edits() const;
    /// "The goal is met with 9 changes."
    std::string verdict() const;
};

/// The same request always gives the same proposal. If it is stopped, it gives the nearest so far.
Result<Proposal> tune(const Project& project, const TuneRequest& request, const WorkOptions& options = {});

} // namespace lw::planner
