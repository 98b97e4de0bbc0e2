#pragma once

#include "core/base/no_value.h"
#include "core/map/map_kind.h"

#include <cmath>

// For kinds that count everything about a map into one struct, whose members are their metrics.
namespace lw {

template <class Census>
struct CensusMetric {
    double Census::*value;
    const char* id;
    const char* name;
    const char* unit;
    const char* description;

    MetricInfo info() const { return {id, name, unit, description}; }
};

/// Of the values added so far, leaving out those that have none.
struct LowAndHigh {
    double lowest = noValue;
    double highest = noValue;

    void add(double value) {
        lowest = std::fmin(lowest, value);
        highest = std::fmax(highest, value);
    }
    double spread() const { return highest - lowest; }
};

} // namespace lw
