#pragma once

#include "core/realm/rules.h"
#include "core/realm/settlement_rules.h"

namespace lw::realm {

constexpr const char* settlementMarker = "site";
constexpr const char* spawnMarker = "spawn";

/// Puts village sites and wild spawns on finished worlds. It sees only the Map, so it serves every kind.
class Settler {
public:
    Settler(SettlementRules settlements, std::vector<village::Biome> biomes, std::vector<Spawn> spawns)
        : settlements_(std::move(settlements)), biomes_(std::move(biomes)), spawns_(std::move(spawns)) {}

    const SettlementRules& settlements() const { return settlements_; }
    const std::vector<village::Biome>& biomes() const { return biomes_; }
    const std::vector<Spawn>& spawns() const { return spawns_; }

    /// Adds the markers: sites from north to south, then spawns.
    void settle(Map& world) const;

    /// Why a settled world has a site or a spawn on this tile; empty if it has neither.
    std::string explain(const Map& world, Tile tile) const;

private:
    SettlementRules settlements_;
    std::vector<village::Biome> biomes_;
    std::vector<Spawn> spawns_;
};

/// The site on this tile, or null.
const Marker* settlementAt(const Map& world, Tile tile);

} // namespace lw::realm
