#pragma once

#include "core/io/pages/markup.h"
#include "core/planner/plan.h"
#include "core/project/project.h"

namespace lw::app {

/// Its result in a sentence, and a table of its villages.
std::string planAsPage(const Project& project, const planner::Plan& plan, io::Markup markup);

} // namespace lw::app
