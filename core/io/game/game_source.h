#pragma once

#include "core/io/game/source_value.h"
#include "core/project/project.h"

// The array of biomes in the game's source file. The file is never run.
namespace lw::io {

/// The list, whose views are into `source`. Whatever is shared with other code has the origin Constant.
Result<SourceValue> biomesInSource(std::string_view source);

/// Whether the text looks like code that declares biomes, and not like a table.
bool isGameSource(std::string_view text);

/// What a biome, or one of the objects in it, holds: in JSON, without what can't be known.
Json sourceAsJson(const SourceValue& value);

/// As withGameBiomes. A value that only running the file would tell is left as it is, with a notice.
Result<Project> withGameSource(const Project& project, std::string_view source,
                               std::vector<std::string>& notices);

/// A piece of code on one line, cut short if it is long.
std::string codeInWords(std::string_view code);

} // namespace lw::io
