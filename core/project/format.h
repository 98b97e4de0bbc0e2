#pragma once

#include "core/base/sections.h"

// How the file formats differ. Format 2 is format 1 with the generator's terrains and steps as data.
namespace lw {

class Project;
struct KindModule;

/// Gives the village part the default terrains and steps where it has none, and notes which keys that took.
void addImpliedKeys(Sections& sections);

/// Gives a kind's section what the kind has gained since format 1.
void completeSection(Sections& sections, const KindModule& kind);

/// Takes all that those two would put back out of the joined sections.
void dropImpliedKeys(Json& root, const Sections& sections);

/// Adds the empty objects above an edit that is a biome's first override of a step, or a first amount.
void makeRoomFor(const Edit& edit, Json& root);

/// The oldest format whose release would understand all of the project.
/// `before`, the sections of a project that it was made from, only saves time.
int formatNeeded(const Project& project, const Sections* before = nullptr);

} // namespace lw
