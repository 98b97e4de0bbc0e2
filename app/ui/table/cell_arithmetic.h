#pragma once

#include "core/project/project.h"
#include "core/table/table.h"

#include <QString>

namespace lw::app {

/// The number in an editable cell, or null.
const double* editableNumber(const TableCell& cell);

/// The value without the noise of arithmetic, and whole if the cell must be.
double tidyForCell(const TableCell& cell, double value);

/// Whether the text is of the form +10% or -2.5%.
bool isPercentChange(const QString& typed);

/// What typing =1.8*1.1 or +10% makes of a cell for a number. Nothing if it is any other text or cell.
std::optional<Result<double>> workOut(const Project& project, const TableCell& cell, const QString& typed);

} // namespace lw::app
