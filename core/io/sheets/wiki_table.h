#pragma once

#include "core/io/sheets/sheet.h"

namespace lw::io {

/// Whether a line starts a MediaWiki table.
bool hasWikiTable(std::string_view text);

/// All of a page's tables, one under another, with each cell as it reads on the page.
Result<Sheet> sheetFromWiki(std::string_view text);

} // namespace lw::io
