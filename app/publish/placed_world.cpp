#include "app/publish/placed_world.h"

#include "core/base/ids.h"
#include "core/project/worlds.h"

#include <fmt/format.h>

#include <cmath>

namespace lw::app {
namespace {

Result<int> placementCount(const Placement& placement, const std::vector<std::string>& idAndCount) {
    if (idAndCount.size() == 1) {
        return placement.usualCount;
    }
    if (placement.counted.empty()) {
        return fail("", placement.id + " takes no number");
    }
    const auto count = idAndCount.size() == 2 ? parseNumber(trim(idAndCount[1])) : std::nullopt;
    if (!count || *count != std::floor(*count) || !placement.counts.contains(*count)) {
        return fail("", fmt::format("{} takes a whole number from {} to {}", placement.id,
                                    placement.counts.min, placement.counts.max));
    }
    return static_cast<int>(*count);
}

} // namespace

Result<EditedWorld> placedWorld(const Project& project, const MapKind& kind, const MapSubject& subject,
                                const MapRequest& request) {
    const auto editing = worldEditingOf(project, kind.id());
    if (!editing) {
        return fail("", kind.name() + " maps have no placement stages");
    }
    if (request.sheet != Sheet::None || request.stage) {
        return fail("", "gives one finished map, so it can't be combined with a sheet or a stage");
    }
    const Seed seed = subject.file ? subject.file->seed : request.seed;
    const EditedWorld* edited = editedWorldIn(subject.file.get());
    EditedWorld world = edited != nullptr
                            ? *edited
                            : newWorld(project, kind.generatorFor(subject)->generate(seed, StageIndex::Last),
                                       subject.file.get());
    const std::vector<Placement> placements = editing->placements();
    for (const std::string& word : split(join(request.placed, ","), ',')) {
        const std::vector<std::string> parts = split(word, '=');
        const auto index =
            indexOfId(placements, parts.empty() ? std::string_view() : trim(parts.front()), "stage");
        const auto count =
            index.and_then([&](std::size_t found) { return placementCount(placements[found], parts); });
        if (!count) {
            return fail(count.error());
        }
        editing->place(world, placements[*index].id, *count, seed);
    }
    return world;
}

} // namespace lw::app
