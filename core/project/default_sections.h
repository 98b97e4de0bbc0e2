#pragma once

#include "core/base/sections.h"
#include "core/kinds/village/rules.h"

namespace lw {

/// Those of the default project, which is compiled in.
const Sections& defaultSections();

/// The default realm, without any biome or good that these rules lack.
Section defaultRealmFor(const village::Rules& rules);

} // namespace lw
