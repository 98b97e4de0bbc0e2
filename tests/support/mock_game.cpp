#include "tests/support/mock_game.h"

#include <QFile>
#include <QStandardPaths>

#include <algorithm>

namespace lw::test {

QString MockGame::command(const QString& mode) const {
    return QString("'%1' '" SOURCE_DIR "/tests/javascript/mock_game.js' %2 '%3'")
        .arg(QStandardPaths::findExecutable("node"), mode, path("game log"));
}

qsizetype MockGame::running() const {
    return std::ranges::count_if(logged("pid "), [](const QString& line) {
        // That of a process which has ended but not been reaped is empty.
        QFile words("/proc/" + line.section(' ', 1) + "/cmdline");
        return words.open(QIODevice::ReadOnly) && !words.readAll().isEmpty();
    });
}

QStringList MockGame::logged(const QString& start) const {
    QFile log(path("game log"));
    QStringList lines = log.open(QIODevice::ReadOnly) ? QString(log.readAll()).split('\n') : QStringList();
    lines.removeIf([&start](const QString& line) { return !line.startsWith(start); });
    return lines;
}

} // namespace lw::test
