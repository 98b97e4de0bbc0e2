#include "app/shell/launch.h"

int main(int argc, char** argv) {
    return static_cast<int>(lw::app::runEditor(argc, argv));
}
