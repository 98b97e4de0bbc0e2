#pragma once

#include "core/kinds/classic/rules.h"
#include "core/kinds/classic/world.h"

namespace lw::classic {

/// Reads a .MAP file. Its pixels name terrains by their f6.
Result<SavedWorld> readSavedWorld(const Rules& rules, std::string_view file);

/// The seed in a .SVE file.
Result<Seed> readSavedSeed(std::string_view file);

struct SpotAgreement {
    int stored = 0;
    /// How many of the stored land values the world has too.
    int matched = 0;
};

/// `world` must be scored.
SpotAgreement agreementOf(const SavedWorld& saved, const World& world);

} // namespace lw::classic
