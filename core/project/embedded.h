#pragma once

#include "core/base/json.h"

// The files of resources/ that are compiled in.
namespace lw {

const Json& defaultProjectJson();
/// A JSON merge patch (RFC 7396) of the default project.
const Json& frontierPatch();
const Json& blankProjectJson();
const Json& stepPresetsJson();

} // namespace lw
