#pragma once

#include "core/base/json.h"

namespace lw::io {

/// In what parseTiledText() makes of XML: the name of an object's element, and a layer's line.
constexpr const char* xmlElementKey = "#element";
constexpr const char* xmlLineKey = "#line";

/// Tiled's two formats hold the same things, so its XML (a map, tileset or template) is turned into its JSON,
/// and one reader serves both. Attributes stay texts, and CSV stays one text.
Result<Json> parseTiledText(std::string_view text);

} // namespace lw::io
