#pragma once

#include "app/cli/command.h"

namespace lw::app {

std::unique_ptr<Command> makeSurveyCommand();
std::unique_ptr<Command> makeSweepCommand();
std::unique_ptr<Command> makeScatterCommand();
std::unique_ptr<Command> makeSearchCommand();
std::unique_ptr<Command> makeCheckCommand();
std::unique_ptr<Command> makeValueCommand();

} // namespace lw::app
