#include "core/kinds/village/sites.h"

#include <utility>

namespace lw::village {

TerrainPlanes terrainPlanesOf(const Map& map) {
    return {planesOf(map.terrain(), map.size)};
}

SiteScanner::SiteScanner(const Rules& rules, GridSize size, TileRect clearing)
    : rules_(rules), finder_(size), packed_(size) {
    BitPlane closed(size);
    if (!rules.placement.openClearing) {
        closed.setRect(clearing);
    }
    for (const Building& building : rules.buildings) {
        if (!walk_ && (building.site.uses(SiteRule::Form::Reachable) ||
                       rules.placement.ground.uses(SiteRule::Form::Reachable))) {
            walk_.emplace(size, clearing, rules.terrains.classes);
        }
        const std::size_t fit = fitFor(building.footprint, closed);
        const auto same = std::ranges::find_if(searches_, [&](const Search& search) {
            return search.fit == fit && *search.rule == building.site;
        });
        searchOfBuilding_.push_back(same - searches_.begin());
        if (same == searches_.end()) {
            searches_.push_back({&building.site, fit, BitPlane(size)});
        }
    }
}

void SiteScanner::setTerrain(const TerrainPlanes& terrain) {
    if (walk_) {
        walk_->explore(terrain.values);
    }
    ground_ = {terrain.values, walk_ ? &walk_->reachable() : nullptr};
    for (Fit& fit : fits_) {
        fit.known = false;
    }
    for (Search& search : searches_) {
        search.known = false;
        search.capacity.reset();
    }
}

const BitPlane& SiteScanner::sites(std::size_t building) {
    Search& search = searches_[searchOfBuilding_[building]];
    Fit& fit = fits_[search.fit];
    if (!std::exchange(fit.known, true)) {
        fit.corners = fit.allowed;
        finder_.narrow(fit.corners, fit.footprint, rules_.placement.ground, ground_);
    }
    if (!std::exchange(search.known, true)) {
        search.corners = fit.corners;
        finder_.narrow(search.corners, fit.footprint, *search.rule, ground_);
    }
    return search.corners;
}

int SiteScanner::capacity(std::size_t building) {
    std::optional<int>& capacity = searches_[searchOfBuilding_[building]].capacity;
    if (!capacity) {
        packed_ = sites(building);
        packFootprints(packed_, rules_.buildings[building].footprint);
        capacity = packed_.count();
    }
    return *capacity;
}

void SiteScanner::prepareCapacities(std::span<const std::size_t> buildings) {
    if (buildings.size() < 2 || std::max(packed_.size().width, packed_.size().height) > BitPlane::wordBits) {
        return;
    }
    packings_.clear();
    for (const std::size_t building : buildings) {
        if (Search& search = searches_[searchOfBuilding_[building]]; !search.capacity) {
            packings_.push_back({&sites(building), fits_[search.fit].footprint, &search.capacity.emplace()});
        }
    }
    countPackings(packings_);
}

std::size_t SiteScanner::fitFor(GridSize footprint, const BitPlane& closed) {
    const std::size_t index = std::ranges::find(fits_, footprint, &Fit::footprint) - fits_.begin();
    if (index == fits_.size()) {
        BitPlane allowed = cornersThatFit(closed.size(), footprint);
        finder_.avoid(allowed, footprint, closed);
        fits_.push_back({footprint, allowed, allowed});
    }
    return index;
}

} // namespace lw::village
