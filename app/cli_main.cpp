#include "app/cli/command.h"
#include "app/cli/console.h"

int main(int argc, char** argv) {
    lw::app::prepareConsole();
    return static_cast<int>(lw::app::runCommandLine(argc, argv));
}
