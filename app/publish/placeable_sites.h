#pragma once

#include "core/base/ids.h"
#include "core/map/map_kind.h"

namespace lw::app {

/// What its metric, and the overlay of its eligible tiles, are called: "wonder.mt_fuji".
inline std::string qualifiedId(const Placeable& placeable) {
    return placeable.type + '.' + placeable.id;
}

inline std::optional<std::size_t> findPlaceable(const std::vector<Placeable>& placeables,
                                                std::string_view id) {
    const auto found = std::ranges::find(placeables, id, qualifiedId);
    return found != placeables.end() ? std::optional(found - placeables.begin()) : std::nullopt;
}

/// Whether the kind has placeables that a map may lack, with a metric each that says so.
inline bool countsPlaceables(const MapKind& kind) {
    const std::vector<Placeable> placeables = kind.placeables();
    return !placeables.empty() && findById(kind.metrics(), qualifiedId(placeables.front())) != nullptr;
}

inline std::string sitesName(const Placeable& placeable) {
    return "Sites for " + placeable.name;
}

} // namespace lw::app
