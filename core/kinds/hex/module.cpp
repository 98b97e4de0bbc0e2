#include "core/kinds/hex/module.h"

#include "core/kinds/hex/additions.h"
#include "core/kinds/hex/civ5_export.h"
#include "core/kinds/hex/editing/editing.h"
#include "core/kinds/hex/entries.h"
#include "core/kinds/hex/hex_kind.h"
#include "core/kinds/hex/tables.h"
#include "core/kinds/hex/world_map.h"

namespace lw::hexworld {

KindModule kindModule() {
    const KindParts<Rules> parts{.id = kindId,
                                 .read = readRules,
                                 .makeKind = makeKind,
                                 .settlementGround = groundClasses,
                                 .tables = {{"hex-wonders", wondersTable},
                                            {"hex-wonder-changes", wonderChangesTable},
                                            {"hex-resources", resourcesTable},
                                            {"hex-deposits", depositsTable},
                                            {"hex-tiles", tilesTable},
                                            {"hex-sizes", sizesTable},
                                            {"hex-score", scoreTable}},
                                 .entries = ownEntries(),
                                 .additions = additions(),
                                 .gameFormat = GameFormat{"Civ V", "Civilization V Map", "Civ5Map", civ5Map},
                                 .editing = makeEditing};
    return parts.erased();
}

} // namespace lw::hexworld
