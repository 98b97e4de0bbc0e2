#include "tests/support/needs.h"

#include "core/io/sheets/workbook/workbook_writer.h"

#include <QStandardPaths>

namespace lw::test {

bool has(Extra extra) {
    switch (extra) {
    case Extra::Tiled:
        return !QStandardPaths::findExecutable("tiled").isEmpty();
    case Extra::Freeciv:
        return !QStandardPaths::findExecutable("freeciv-server", {"/usr/games", "/usr/bin"}).isEmpty();
    case Extra::TypeScript:
        return !QStandardPaths::findExecutable("tsc").isEmpty();
    case Extra::WorkbookWriter:
        break;
    }
    return io::writesWorkbooks();
}

} // namespace lw::test
