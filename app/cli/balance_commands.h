#pragma once

#include "app/cli/command.h"

namespace lw::app {

std::unique_ptr<Command> makeImportCommand();
std::unique_ptr<Command> makeExportCommand();
std::unique_ptr<Command> makeDiffCommand();
std::unique_ptr<Command> makeNotesCommand();
std::unique_ptr<Command> makeMergeCommand();
std::unique_ptr<Command> makeCompareCommand();
std::unique_ptr<Command> makeSimulateCommand();

} // namespace lw::app
