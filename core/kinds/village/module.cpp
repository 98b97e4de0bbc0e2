#include "core/kinds/village/module.h"

#include "core/kinds/village/village_kind.h"

namespace lw::village {

KindModule kindModule() {
    return KindParts<Rules>{.id = kindId, .read = readRules, .makeKind = makeKind}.erased();
}

} // namespace lw::village
