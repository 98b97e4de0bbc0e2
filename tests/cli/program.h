#pragma once

#include "core/base/json.h"

#include <QStringList>

namespace lw::test {

struct Finished {
    /// -1 after a crash or a hang.
    int status = -1;
    QString out;
    QString errors;

    Json json() const;
};

/// Runs one of the built programs with an empty environment, so with no display either.
Finished runProgram(const QString& name, const QStringList& arguments, const QString& folder = {});

inline Finished runCli(const QStringList& arguments, const QString& folder = {}) {
    return runProgram("landwright-cli", arguments, folder);
}

} // namespace lw::test
