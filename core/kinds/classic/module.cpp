#include "core/kinds/classic/module.h"

#include "core/base/added_keys.h"
#include "core/kinds/classic/classic_kind.h"
#include "core/kinds/classic/editing.h"
#include "core/kinds/classic/freeciv_scenario.h"
#include "core/kinds/classic/tables.h"
#include "core/kinds/classic/world_map.h"

#include <nlohmann/json.hpp>

namespace lw::classic {
namespace {

const Json& addedSettings() {
    static const Json settings{{"random", "own"}};
    return settings;
}

KindAdditions settingAdditions() {
    return {[](Json& section) {
                if (Json* generator = objectAt(section, "generator")) {
                    addMissingKeys(*generator, addedSettings());
                }
            },
            [](Json& section) { dropDefaultKeys(*objectAt(section, "generator"), addedSettings()); },
            [](const Json& section) {
                return !hasOnlyDefaults(*objectAt(section, "generator"), addedSettings());
            }};
}

} // namespace

KindModule kindModule() {
    const KindParts<Rules> parts{.id = kindId,
                                 .read = readRules,
                                 .makeKind = makeKind,
                                 .settlementGround = terrainClasses,
                                 .tables = {{"classic-terrain", terrainTable},
                                            {"classic-improvements", improvementsTable},
                                            {"classic-governments", governmentsTable},
                                            {"classic-records", recordsTable}},
                                 .additions = settingAdditions(),
                                 .gameFormat =
                                     GameFormat{"Freeciv", "Freeciv Scenario", "sav", freecivScenario},
                                 .editing = makeEditing};
    return parts.erased();
}

} // namespace lw::classic
