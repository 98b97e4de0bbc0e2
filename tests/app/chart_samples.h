#pragma once

#include "app/charts/chart_spec.h"
#include "core/project/project.h"

namespace lw::test {

/// The default project with this many biomes. Those past its own seven copy them, and so tie with them.
Project projectOfBiomes(int count, bool longNames);

struct ChartSample {
    QString id;
    app::ChartSpec spec;
    /// What it must spell out.
    QStringList names;
};

/// A chart of every kind. Those that would take the planner or a survey have invented numbers.
std::vector<ChartSample> chartSamples(const Project& project);

} // namespace lw::test
