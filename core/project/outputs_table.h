#pragma once

#include "core/economy/production.h"
#include "core/project/project.h"
#include "core/table/table.h"

namespace lw {

/// Each building's output on neutral ground and in its best and worst biomes, in words for a page.
Table outputsTable(const Project& project, const economy::Conditions& conditions);

} // namespace lw
