#pragma once

#include <QString>

namespace lw::app {

struct ChartHeading {
    QString title;
    QString subtitle;

    bool operator==(const ChartHeading&) const = default;
};

} // namespace lw::app
