#pragma once

#include "core/map/world_editing.h"
#include "core/project/project.h"

// The project's edited worlds, and the files that games play.
namespace lw {

constexpr const char* worldsKey = "worlds";
constexpr int maxWorlds = 32;

/// Null for a kind whose maps aren't edited as worlds.
std::unique_ptr<WorldEditing> worldEditingOf(const Project& project, std::string_view kind);

/// Null for a kind that no game plays.
const GameFormat* gameFormatOf(std::string_view kind);

/// What is known of a world without reading its tiles.
struct WorldEntry {
    std::string id;
    std::string name;
    Seed seed = 0;
    bool fromFile = false;
};

std::vector<WorldEntry> worldsOf(const Project& project, std::string_view kind);

/// By its id or, failing that, its name.
Result<EditedWorld> findWorld(const Project& project, std::string_view kind, std::string_view idOrName);

/// A finished map, as a world that isn't in the project yet. `source` is the file that it came from, or null.
EditedWorld newWorld(const Project& project, const Map& map, const MapFile* source);

/// Gives it an id that the project doesn't have, and numbers its name if that is taken.
void makeDistinct(const Project& project, EditedWorld& world);

/// The edits that add the world, or update the one with its id, whose original stays.
Edits worldEdits(const Project& project, const EditedWorld& world);
Edits editsToRemoveWorld(const Project& project, const std::string& id);

void checkWorlds(const Reader& in, const Project& project);

} // namespace lw
