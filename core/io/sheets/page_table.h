#pragma once

#include "core/io/pages/markup.h"
#include "core/table/table.h"

// Tables and paragraphs for people, in a page's markup. Each ends with a newline.
namespace lw::io {

/// The heading row and all others, as people read them: rounded, with assumed values starred.
std::vector<std::vector<std::string>> readableRows(const Table& table);
bool isNumberColumn(const Table& table, std::size_t column);

std::string pageTable(const Table& table, Markup markup);
std::string pageParagraph(std::string_view text, Markup markup);

} // namespace lw::io
