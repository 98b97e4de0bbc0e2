#include "core/project/embedded.h"

#include <nlohmann/json.hpp>

namespace lw {
namespace {

constexpr unsigned char defaultProjectBytes[] = {
#include "default.landwright.inc"
};

constexpr unsigned char frontierBytes[] = {
#include "frontier.json.inc"
};

constexpr unsigned char blankBytes[] = {
#include "blank.json.inc"
};

constexpr unsigned char stepPresetBytes[] = {
#include "step_presets.json.inc"
};

template <const auto& Bytes>
const Json& parsedOnce() {
    static const Json json = parseJson({reinterpret_cast<const char*>(Bytes), sizeof Bytes}).value();
    return json;
}

} // namespace

const Json& defaultProjectJson() {
    return parsedOnce<defaultProjectBytes>();
}

const Json& frontierPatch() {
    return parsedOnce<frontierBytes>();
}

const Json& blankProjectJson() {
    return parsedOnce<blankBytes>();
}

const Json& stepPresetsJson() {
    return parsedOnce<stepPresetBytes>();
}

} // namespace lw
