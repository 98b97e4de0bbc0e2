#pragma once

#include "core/base/sections.h"
#include "core/kinds/hex/rules.h"

// Edits to where resources lie.
namespace lw::hexworld {

/// With the figures of the resource's last ground, if it has one.
Edit depositAdded(const Resource& resource, const std::string& groundId);

/// Swaps a deposit with the one before it.
Edit depositMovedUp(const Sections& project, const Resource& resource, std::size_t deposit);

Edit fallbackToggled(const Rules& rules, const Resource& resource, std::size_t ground);

/// Flat land, until its rule is changed.
Edit groundAdded(const std::string& id, const std::string& name);

std::string freeGroundId(const Rules& rules, std::string_view name);

} // namespace lw::hexworld
