#pragma once

namespace lw::app {

/// Makes standard output pass bytes as they are, and the console read UTF-8, on a system where they don't.
void prepareConsole();

bool errorsGoToTerminal();

} // namespace lw::app
