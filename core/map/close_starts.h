#pragma once

#include <string_view>

namespace lw {

/// How a map's warning of starts that are too close begins. The flags of an edited world say the same.
inline constexpr std::string_view closeStartsOpening = "Starts";

} // namespace lw
