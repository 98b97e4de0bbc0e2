#pragma once

#include "core/planner/plan.h"
#include "core/project/project.h"

// A plan for people and for scripts.
namespace lw::planner {

/// 0.125 as "12.5%".
std::string percentText(double share);

/// An amount an hour, with fewer decimals the larger it is.
std::string amountText(double amount);

/// Baskets an hour, with decimals enough to tell close plans apart.
std::string rateText(double baskets);

/// "Mountains", or "Mountains 2" where the plan has several.
std::string villageName(const village::Rules& rules, const Plan& plan, std::size_t village);

/// As describe() gives the request's conditions, but with "real haul" where it asks for that.
std::string conditionsText(const Request& request);

/// "Rank 10 (Banneret)".
std::string rankName(const realm::Rules& rules, int rank);

/// "4 Hides and 1.5 Wax".
std::string amountsText(const village::Rules& rules, const std::vector<village::Ingredient>& amounts);

/// How it differs from the plan: "Highlands for Mountains", or "Wildwood as the capital".
std::string differenceText(const village::Rules& rules, const Plan& plan, const RunnerUp& other);
/// "64.10 baskets an hour, −0.7%".
std::string resultText(const Plan& plan, const RunnerUp& other);

/// All villages' upkeep an hour in goods that no building makes.
std::vector<village::Ingredient> billsOf(const village::Rules& rules, const Plan& plan);

bool everyBasketIsEmpty(const Project& project);

// Each of these is a sentence.

/// Empty if there are none.
std::string billsText(const village::Rules& rules, const Plan& plan);

/// How sure it is that the plan is the best, or why there is none.
std::string verdictText(const village::Rules& rules, const Plan& plan);
std::string limitAsText(const Limit& limit);
/// Empty if nothing is assumed.
std::string assumedText(const std::vector<AssumedGroup>& groups);

std::string planAsText(const Project& project, const Plan& plan);
std::string planAsJson(const Project& project, const Plan& plan);

} // namespace lw::planner
