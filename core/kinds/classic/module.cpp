#include "core/kinds/classic/module.h"

#include "core/kinds/classic/classic_kind.h"
#include "core/kinds/classic/tables.h"
#include "core/kinds/classic/world_map.h"

namespace lw::classic {

KindModule kindModule() {
    const KindParts<Rules> parts{.id = kindId,
                                 .read = readRules,
                                 .makeKind = makeKind,
                                 .settlementGround = terrainClasses,
                                 .tables = {{"classic-terrain", terrainTable},
                                            {"classic-improvements", improvementsTable},
                                            {"classic-governments", governmentsTable},
                                            {"classic-records", recordsTable}}};
    return parts.erased();
}

} // namespace lw::classic
