#include "app/cli/command.h"

namespace lw::app {

std::vector<CommandInfo> balanceCommands() {
    return {};
}

} // namespace lw::app
