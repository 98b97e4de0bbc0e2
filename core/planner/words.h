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

// Each of these is a sentence.

/// How sure it is that the plan is the best, or why there is none.
std::string verdictText(const village::Rules& rules, const Plan& plan);
/// Empty if nothing is assumed.
std::string assumedText(const std::vector<AssumedGroup>& groups);

std::string planAsText(const Project& project, const Plan& plan);
std::string planAsJson(const Project& project, const Plan& plan);

} // namespace lw::planner
