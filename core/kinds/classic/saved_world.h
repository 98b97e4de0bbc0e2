#pragma once

#include "core/kinds/classic/rules.h"
#include "core/kinds/classic/world.h"
#include "core/map/edited_world.h"

namespace lw::classic {

/// Reads a .MAP file. Its pixels name terrains by their f6.
Result<SavedWorld> readSavedWorld(const Rules& rules, std::string_view file);

/// The seed in a .SVE file.
Result<Seed> readSavedSeed(std::string_view file);

/// The layers of an edited world that say "yes" where the work has been done.
inline constexpr std::array<std::pair<const char*, bool Improvements::*>, 5> improvementLayers{
    {{"irrigation", &Improvements::irrigation},
     {"mine", &Improvements::mine},
     {"road", &Improvements::road},
     {"rail", &Improvements::rail},
     {"pollution", &Improvements::pollution}}};

SavedWorld savedWorldOf(const WorldState& state);

/// That of a file which this kind has read, or of an edited world. Null for null.
std::shared_ptr<const SavedWorld> savedWorldIn(const MapFile* file);

struct SpotAgreement {
    int stored = 0;
    /// How many of the stored land values the world has too.
    int matched = 0;
};

/// `world` must be scored.
SpotAgreement agreementOf(const SavedWorld& saved, const World& world);

} // namespace lw::classic
