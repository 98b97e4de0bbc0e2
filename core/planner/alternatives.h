#pragma once

#include "core/planner/planner.h"

// The choices next to a plan's: another capital, or one village elsewhere.
namespace lw::planner {

/// The best choice or, among those next to it that deliver as much, the one that does best with divisible
/// buildings, and after that the one whose biomes are listed first. Neither depends on how buildings happen
/// to round, so a tie falls the same way with one building more.
Choice steadiestOfTied(const Problem& problem, const Choice& best, const std::stop_token& stop);

/// Moves a proven plan's capital to a village that is a better one with divisible buildings, if that loses no
/// more than `share` of the result. The plan that it replaces becomes the first runner-up.
void steadyCapital(Plan& plan, const Planner& planner, double share, const std::stop_token& stop = {});

/// What the editor gives up for that.
constexpr double usualSteadiness = 0.001;

/// Lists up to `count` of them in the plan, best first.
void addRunnersUp(Plan& plan, const Planner& planner, std::size_t count, const std::stop_token& stop = {});

constexpr std::size_t usualRunnersUp = 3;

} // namespace lw::planner
