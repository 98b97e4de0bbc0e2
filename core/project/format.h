#pragma once

#include "core/base/sections.h"

// How the file formats differ. Format 2 is format 1 with the generator's terrains and steps as data.
namespace lw {

class Project;

/// Gives the village part the default terrains and steps where it has none, and notes which keys that took.
void addImpliedKeys(Sections& sections);

/// Takes those keys out of the joined sections again, unless the terrains or steps are no longer the default
/// ones.
void dropImpliedKeys(Json& root, const Sections& sections);

/// Adds the empty objects above an edit that is a biome's first override of a step, or a first amount.
void makeRoomFor(const Edit& edit, Json& root);

/// The oldest format whose release would understand all of the project.
int formatNeeded(const Project& project);

} // namespace lw
