#pragma once

#include <QStringList>
#include <benchmark/benchmark.h>

namespace lw::bench {

/// Runs landwright-cli and gives what it printed. The counters "seconds" and "megabytes" get its processor
/// time and its peak memory.
QByteArray measureProgram(benchmark::State& state, const QStringList& arguments);

} // namespace lw::bench
