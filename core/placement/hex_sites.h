#pragma once

#include "core/placement/site_rule.h"

namespace lw {

/// A tile by its position in row order and, for something that covers two, the side of the second.
struct HexFootprint {
    int tile = 0;
    std::optional<HexSide> second;
};

/// Site rules on hexes whose tiles each have several classes, such as a terrain, a height and a feature.
class HexSites {
public:
    /// Both must outlive this.
    HexSites(const HexMesh& mesh, std::span<const ClassSet> tiles) : mesh_(&mesh), tiles_(tiles) {}

    int count(const CountClause& clause, HexFootprint footprint) const;
    bool holds(const SiteRule& rule, HexFootprint footprint) const;

    /// Keeps the tiles at which the rule holds, in their order.
    void narrow(std::vector<int>& tiles, const SiteRule& rule, std::optional<HexSide> second = {}) const;

private:
    const HexMesh* mesh_;
    std::span<const ClassSet> tiles_;
};

} // namespace lw
