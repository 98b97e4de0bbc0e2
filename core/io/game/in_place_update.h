#pragma once

#include "core/io/game/game_update.h"
#include "core/io/game/source_value.h"

namespace lw::io {

/// Compares the source's list of biomes with the project, and makes the changes that affect nothing else.
Result<GameUpdate> updatedInPlace(const Project& project, std::string_view source, const SourceValue& list,
                                  SourceFormat format);

} // namespace lw::io
