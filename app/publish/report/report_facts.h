#pragma once

#include "app/publish/report/report.h"
#include "core/balance/findings.h"
#include "core/balance/notes/patch_notes.h"
#include "core/planner/worth/strength.h"
#include "core/project/checks.h"

namespace lw::app {

struct ReportedCheck {
    Check check;
    CheckResult result;
    /// It fails, and the baseline passes it.
    bool newlyFails = false;
};

struct ReportedFinding {
    Finding finding;
    /// The baseline lacks it.
    bool isNew = false;
};

/// What a report says, worked out once for its first screen and its folds.
struct ReportFacts {
    ReportFacts(Project reported, ReportRequest asked);

    // Each of these takes a while, and leaves its facts incomplete if it is stopped.
    void runChecks(const std::stop_token& stop);
    void findStrengths(const std::stop_token& stop);
    void findPlans(const std::stop_token& stop);

    Project project;
    ReportRequest request;
    /// The baseline, with the ids that the project gives the same things.
    std::optional<Project> before;

    PatchNotes notes;
    /// Failing ones first.
    std::vector<ReportedCheck> checks;
    /// Without guards, which are among the checks.
    std::vector<ReportedFinding> findings;
    /// Null where there is nothing to measure.
    std::shared_ptr<const planner::Strengths> strengths;
    std::shared_ptr<const planner::Strengths> strengthsBefore;
    /// Nothing where there is no basket to plan for.
    std::optional<planner::Plan> plan;
    std::optional<planner::Plan> planBefore;
};

} // namespace lw::app
