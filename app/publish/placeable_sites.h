#pragma once

#include "core/map/placeable.h"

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

inline std::string sitesName(const Placeable& placeable) {
    return "Sites for " + placeable.name;
}

} // namespace lw::app
