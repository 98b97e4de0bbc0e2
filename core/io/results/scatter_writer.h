#pragma once

#include "core/base/json.h"
#include "core/survey/scatter.h"
#include "core/table/table.h"

// All of these list the cells that hold any maps, each with its first few seeds.
namespace lw::io {

Table scatterTable(const Scatter& scatter, const MetricInfo& x, const MetricInfo& y);

/// {"count", "correlation", "x", "y", "cells": [{"x", "y", "maps", "seeds"}]}.
Json scatterJson(const Scatter& scatter, const MetricInfo& x, const MetricInfo& y);

/// A heading, and a line for each cell.
std::string scatterLines(const Scatter& scatter, const MetricInfo& x, const MetricInfo& y, char separator);

} // namespace lw::io
