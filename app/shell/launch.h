#pragma once

#include "app/arguments/arguments.h"

namespace lw::app {

/// Reads the editor's command line, and opens the window or saves a screenshot of it.
ExitStatus runEditor(int argc, char** argv);

} // namespace lw::app
