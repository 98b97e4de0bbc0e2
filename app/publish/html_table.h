#pragma once

#include "core/table/table.h"

namespace lw::app {

/// A table that is too wide for a page is cut into several, each with the rows' names. Cells whose text
/// differs in `before` show that text too.
std::string tableAsHtml(const Table& table, const Table* before = nullptr);

/// What those tables need of the page's style sheet. Where even one piece doesn't fit, as on a phone, each
/// row becomes a block of labelled values.
std::string htmlTableStyle();

/// A name with its colour, if it has one.
std::string dottedName(std::string_view name, const std::optional<Color>& color);

} // namespace lw::app
