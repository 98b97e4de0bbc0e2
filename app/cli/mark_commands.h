#pragma once

#include "app/publish/pages/page_refresh.h"
#include "core/project/project.h"

namespace lw::app {

/// Runs marks as commands on the project. Paths in them start from the page's folder.
MarkRunner markCommands(Project project);

} // namespace lw::app
