#include "tests/bench/measured_program.h"

#include <QFile>
#include <QProcess>
#include <sys/resource.h>

namespace lw::bench {
namespace {

double childCpuSeconds() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

} // namespace

QByteArray measureProgram(benchmark::State& state, const QStringList& arguments) {
    const double cpuBefore = childCpuSeconds();
    QProcess program;
    program.start(PROGRAM_DIR "/landwright-cli", arguments);
    // Read while it runs, since rusage would count this program's memory too.
    double megabytes = 0;
    while (!program.waitForFinished(20) && program.state() == QProcess::Running) {
        if (QFile status(QString("/proc/%1/status").arg(program.processId()));
            status.open(QIODevice::ReadOnly)) {
            megabytes = std::max(
                megabytes,
                QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024);
        }
    }
    state.counters["megabytes"] = megabytes;
    state.counters["seconds"] = childCpuSeconds() - cpuBefore;
    return program.readAllStandardOutput();
}

} // namespace lw::bench
