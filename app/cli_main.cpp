#include "app/cli/command.h"

int main(int argc, char** argv) {
    return static_cast<int>(lw::app::runCommandLine(argc, argv));
}
