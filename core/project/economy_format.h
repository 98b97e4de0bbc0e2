#pragma once

#include "core/base/edit.h"

// The parts of the economy that format 2 added, all of which a file may leave out.
namespace lw {

class Project;

/// Whether the first release would refuse or ignore some of the economy. Build costs and times don't count
/// while they are assumed: that release has no result that they change.
bool hasNewEconomy(const Project& project);

/// Whether the value is a build cost or time, and nothing in it has been set.
bool isAssumedConstruction(const JsonPath& path, const Json& value);

/// Adds what an edit needs beside or above it: the object for a first amount, or a house's amount and cycle.
void makeRoomInEconomy(const Edit& edit, Json& root);

} // namespace lw
