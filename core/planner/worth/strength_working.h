#pragma once

#include "core/planner/worth/mixed_realm.h"

// The steps that strengths and their estimates share.
namespace lw::planner {

/// A biome that is tried in a realm.
struct StrengthGuest {
    std::size_t biome = 0;
    /// Its position among the realm's places.
    std::size_t place = 0;
    /// Without the biome, and then with one village there at each rank.
    std::vector<MixSolution> solutions;
};

struct StrengthRealm {
    std::size_t basket = 0;
    double scale = 1;
    Factors factors;
    std::vector<StrengthGuest> guests;
};

struct StrengthWorking {
    /// How many villages each rank holds.
    std::vector<int> villages;
    std::vector<StrengthRealm> realms;
};

/// By basket, by rank, by biome.
using VillageWorths = std::vector<std::vector<std::vector<double>>>;

std::vector<int> villagesOfRanks(const realm::Rules& rules);

/// Calls `visit` with each realm to solve and its problem, until it gives false. Among many biomes, each is
/// tried in a small realm of its own, beside one place that stands for all the others.
bool forEachRealm(const Project& project, const Problem& sited,
                  const std::function<bool(StrengthRealm, Problem)>& visit);

VillageWorths noWorths(const Project& project, const StrengthWorking& working);

/// A realm's result is in proportion to its size, so one of N - 1 villages needs no solving of its own.
void addWorths(VillageWorths& worths, const StrengthRealm& realm, const std::vector<int>& villages,
               const std::function<double(const MixSolution&)>& delivered);

/// Divides each case by its mean, empties those with no plan, and gives each biome's mean over the rest.
std::vector<double> compareWorths(VillageWorths& worths);

} // namespace lw::planner
