#pragma once

#include <string>

namespace lw::app {

/// The report's style sheet, for wide and narrow screens, light and dark, and paper.
std::string reportStyle();

} // namespace lw::app
