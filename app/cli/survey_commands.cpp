#include "app/cli/command.h"

namespace lw::app {

std::vector<CommandInfo> surveyCommands() {
    return {};
}

} // namespace lw::app
