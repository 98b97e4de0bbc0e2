#pragma once

#include "app/cli/command.h"

namespace lw::app {

std::unique_ptr<Command> makeImportCommand();
std::unique_ptr<Command> makeExportCommand();
std::unique_ptr<Command> makeDiffCommand();

} // namespace lw::app
