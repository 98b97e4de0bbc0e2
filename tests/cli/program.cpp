#include "tests/cli/program.h"

#include <QProcess>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace lw::test {

Json Finished::json() const {
    return Json::parse(out.toStdString());
}

Finished runProgram(const QString& name, const QStringList& arguments, const QString& folder) {
    // Keeps the editor's settings out of the real home folder; an empty environment would mean "inherit".
    const QTemporaryDir home;
    QProcessEnvironment environment;
    environment.insert("HOME", home.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.isEmpty() ? home.path() : folder);
    process.start(PROGRAM_DIR "/" + name, arguments);
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace lw::test
