#include "app/cli/console.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

#include <cstdio>

namespace lw::app {

#ifdef _WIN32

void prepareConsole() {
    _setmode(_fileno(stdout), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    const HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(errors, &mode) != 0) {
        SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

bool errorsGoToTerminal() {
    return _isatty(_fileno(stderr)) != 0;
}

#else

void prepareConsole() {}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

#endif

} // namespace lw::app
