#pragma once

#include <QStringList>
#include <QTemporaryDir>

namespace lw::test {

/// tests/javascript/mock_game.js, and what its processes have written down.
class MockGame {
public:
    /// `mode` is "good", or one of the script's ways to misbehave.
    QString command(const QString& mode = "good") const;
    QString path(const QString& name) const { return folder_.filePath(name); }

    QStringList requests() const { return logged("{"); }
    /// How many have been started, its own children included.
    qsizetype started() const { return logged("pid ").size(); }
    qsizetype running() const;

private:
    QStringList logged(const QString& start) const;

    QTemporaryDir folder_;
};

} // namespace lw::test
