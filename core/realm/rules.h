#pragma once

#include "core/kinds/village/rules.h"
#include "core/realm/planning.h"
#include "core/realm/settlement_rules.h"

#include <string>
#include <vector>

namespace lw::realm {

constexpr NumberRange rankRange{1, 1000};
constexpr NumberRange percentRange{0, 100};

/// A rank that has a name. Ranks between them count all the same.
struct Title {
    std::string id;
    std::string name;
    int rank = 1;
};

/// Something wild that appears only in some biomes.
struct Spawn {
    std::string id;
    std::string name;
    /// Positions in the village rules' biomes.
    std::vector<std::size_t> biomes;
    /// How many in a hundred sites of those biomes have one near.
    int percent = 0;

    bool livesIn(std::size_t biome) const { return std::ranges::find(biomes, biome) != biomes.end(); }
};

/// The `realm` part of a project.
struct Rules {
    int ranksPerVillage = 1;
    int maxVillages = 1;
    std::vector<Title> titles;
    /// One for each kind of world, added by the registry of kinds.
    std::vector<SettlementRules> settlements;
    std::vector<Spawn> spawns;
    Planning planning;

    /// How many villages a player of this rank, from 1, may hold.
    int villagesAt(int rank) const { return std::min(maxVillages, 1 + (rank - 1) / ranksPerVillage); }
};

Rules readRules(const Reader& in, const village::Rules& village);

} // namespace lw::realm
