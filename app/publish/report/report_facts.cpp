#include "app/publish/report/report_facts.h"

#include "core/balance/notes/renames.h"
#include "core/base/ids.h"
#include "core/project/first_steps.h"

namespace lw::app {
namespace {

std::shared_ptr<const planner::Strengths>
measurableStrengths(const Project& project, const ReportRequest& request, const std::stop_token& stop) {
    const auto strengths = requireEntries(project, EntryKind::Building)
                               ? planner::strengthsOf(project, request.conditions.modifiers, stop)
                               : nullptr;
    return strengths && strengths->baskets > 0 ? strengths : nullptr;
}

std::optional<planner::Plan> reportedPlan(const Project& project, const PlanQuestion& question,
                                          const economy::Conditions& conditions,
                                          const std::stop_token& stop) {
    const realm::Basket* basket = findById(project.realm().planning.baskets, question.basket);
    if (!requireEntries(project, EntryKind::Building) || basket == nullptr || basket->goods.empty()) {
        return std::nullopt;
    }
    const auto plan =
        planner::Planner(project, stop).plan(question.requestFor(project, conditions), {.stop = stop});
    return plan ? std::optional(*plan) : std::nullopt;
}

} // namespace

ReportFacts::ReportFacts(Project reported, ReportRequest asked)
    : project(std::move(reported)), request(std::move(asked)) {
    const std::vector<realm::Basket>& baskets = project.realm().planning.baskets;
    if (findById(baskets, request.plan.basket) == nullptr) {
        request.plan.basket = baskets.front().id;
    }
    if (request.baseline) {
        before = lw::notes::withIdsOf(request.baseline->project, project).project;
        notes = patchNotes(request.baseline->project, project, request.conditions);
    }
}

void ReportFacts::runChecks(const std::stop_token& stop) {
    for (const Check& check : project.checks()) {
        const CheckResult result = runCheck(project, check, {.stop = stop});
        const Check* old = before && !result.passed ? findById(before->checks(), check.id) : nullptr;
        checks.push_back({check, result, old != nullptr && runCheck(*before, *old, {.stop = stop}).passed});
    }
    std::ranges::stable_sort(checks, {}, [](const ReportedCheck& each) {
        return std::pair(each.result.passed, !each.newlyFails);
    });
    const std::vector<Finding> old = before ? lw::findings(*before) : std::vector<Finding>();
    for (const Finding& finding : lw::findings(project)) {
        if (!finding.isGuard()) {
            findings.push_back({finding, before && std::ranges::count(old, finding.key, &Finding::key) == 0});
        }
    }
}

void ReportFacts::findStrengths(const std::stop_token& stop) {
    strengths = measurableStrengths(project, request, stop);
    if (before) {
        strengthsBefore = notes.count() == 0 ? strengths : measurableStrengths(*before, request, stop);
    }
}

void ReportFacts::findPlans(const std::stop_token& stop) {
    plan = reportedPlan(project, request.plan, request.conditions, stop);
    if (before && notes.count() > 0) {
        planBefore = reportedPlan(*before, request.plan, request.conditions, stop);
    }
}

} // namespace lw::app
