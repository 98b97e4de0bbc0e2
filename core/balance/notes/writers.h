#pragma once

#include "core/balance/notes/versions.h"

// The writers of patch notes, in the order in which they run.
namespace lw::notes {

/// New and removed entries, each with all that followed from it.
void tellAddedAndRemoved(const Versions& versions, Changes& changes, Lines& lines);

/// What players can't see.
void tellDesigners(const Versions& versions, Changes& changes, Lines& lines);

/// `moved` are the entries whose ids changed.
void tellRenames(const Versions& versions, const std::vector<JsonPath>& moved, Changes& changes,
                 Lines& lines);

void tellMultipliers(const Versions& versions, Changes& changes, Lines& lines);
void tellTerrainValues(const Versions& versions, Changes& changes, Lines& lines);

/// All that is left, whatever it is.
void tellValues(const Versions& versions, const Changes& changes, Lines& lines);

/// Entries that are drawn in turn, so that their order decides maps.
void tellNewOrders(const Versions& versions, Lines& lines);

} // namespace lw::notes
