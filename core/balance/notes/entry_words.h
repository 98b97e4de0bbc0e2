#pragma once

#include "core/balance/notes/versions.h"

namespace lw::notes {

/// What a player would ask about an entry that only the newer project has: "new building that makes …".
std::string newEntryInWords(const Versions& versions, const JsonPath& entry);

} // namespace lw::notes
