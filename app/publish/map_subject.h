#pragma once

#include "app/publish/map_request.h"

// What a request means for any kind that has files, assumptions or layers of numbers.
namespace lw::app {

/// Reads NAME=CHOICE for each of the generator's assumptions that is given; a switch's name alone means yes.
Result<Assumed> parseAssumed(const Generator& generator, const std::vector<std::string>& given);

/// As parseAssumed reads them, without those at their defaults.
std::vector<std::string> assumedWords(const Generator& generator, const Assumed& assumed);

/// The request's assumptions and, if the kind has such things, its file or edited world. The variant is left
/// at 0.
Result<MapSubject> requestedSubject(const Project& project, const MapKind& kind, const MapRequest& request);

/// What the edits of the subject's world have broken, a sentence each.
std::vector<std::string> brokenRules(const Project& project, const MapSubject& subject);

/// Names the file or the edited world.
void addSource(io::Recipe& recipe, const MapFile& source);

/// If the request's overlay names a placeable: lights its eligible tiles on the scene's last map.
void addEligibleTiles(const MapKind& kind, const Generator& generator, StageIndex stage,
                      const MapRequest& request, MapScene& scene);

/// Puts the subject, and any overlay that is one of the map's layers, in the scene and the recipe.
Result<void> addSubjectParts(const Project& project, const MapKind& kind, const MapSubject& subject,
                             const MapRequest& request, RequestedMaps& maps);

} // namespace lw::app
