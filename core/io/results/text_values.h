#pragma once

#include "core/project/project.h"

namespace lw::io {

/// A line for each function of textValue().
extern const char* const textValueHelp;

/// The words that an expression stands for, such as a biome's description. Nothing if it asks for none, and
/// so is a figure.
std::optional<Result<std::string>> textValue(const Project& project, std::string_view expression);

} // namespace lw::io
