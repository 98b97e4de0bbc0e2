#include "app/kinds/village/village_maps.h"

#include "app/map_art/site_overlay.h"
#include "app/paint/qt_values.h"
#include "app/publish/placeable_sites.h"
#include "app/publish/village_source.h"
#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/project/first_steps.h"
#include "core/project/layouts.h"

#include <fmt/format.h>

namespace lw::app {
namespace {

Result<village::Layout> layoutFromFile(const Project& project, const MapRequest& request,
                                       std::vector<std::string>& notices) {
    return io::openVillage(project, qt(*request.file), villageFileOptions(request))
        .map([&notices](const io::OpenedVillage& opened) {
            std::ranges::copy(opened.notices, std::back_inserter(notices));
            return opened.layout;
        });
}

Result<void> addSites(const Project& project, const std::string& buildingId, RequestedMaps& maps) {
    const village::Rules& rules = project.village();
    const auto index = indexOfId(rules.buildings, buildingId, "building");
    if (!index) {
        return failWithin("--overlay", index.error());
    }
    const village::Building& building = rules.buildings[*index];
    std::string note =
        fmt::format("The tint marks the sites of the {}, lighter where it makes more, and a dot the best.",
                    building.name);
    for (MapPanel& panel : maps.scene.panels) {
        const economy::FreeSites free = economy::freeSites(rules, building, panel.map.map(), {});
        const std::string count = counted(std::ssize(free.sites), "site");
        panel.overlay = sitesOverlay(free);
        panel.caption += qt(": " + count);
        if (maps.scene.panels.size() == 1) {
            note = free.sites.empty() ? fmt::format("The map has no site for the {}.", building.name)
                                      : fmt::format("{} The map has {}, making {} to {} an hour{}.", note,
                                                    count, fixedNumber(free.sites.back().perHour, 1),
                                                    fixedNumber(free.sites.front().perHour, 1),
                                                    building.rateAssumed ? " (base rate assumed)" : "");
        }
        std::string sites;
        for (const economy::RatedSite& site : free.sites) {
            sites += fmt::format("{},{},{};", site.corner.x, site.corner.y, fixedNumber(site.perHour, 3));
        }
        maps.recipe.addContent(sites);
    }
    maps.scene.notes += qt(note);
    maps.recipe.addOption("--overlay", buildingId);
    maps.recipe.addValues(project, buildingPath(building));
    return {};
}

} // namespace

Result<MapRequest> withVillageSource(const Project& project, MapRequest request) {
    if (const auto started = requireEntries(project, EntryKind::Biome); !started) {
        return fail(started.error());
    }
    const char* source = request.layout ? "--layout" : request.file ? "--from" : nullptr;
    if (source == nullptr) {
        return request;
    }
    if (request.sheet != Sheet::None || request.stage || (request.layout && request.file)) {
        return fail(
            source,
            "gives one finished map, so it can't be combined with a sheet, a stage or another source");
    }
    const village::Rules& rules = project.village();
    if (request.layout) {
        const auto index = indexOfId(rules.layouts, *request.layout, "layout");
        if (!index) {
            return failWithin(source, index.error());
        }
        request.variant = rules.biomes[rules.layouts[*index].biome].id;
        request.seed = rules.layouts[*index].seed;
    }
    return request;
}

Result<void> addVillageParts(const Project& project, const MapRequest& request, RequestedMaps& maps) {
    if (request.layout || request.file) {
        const auto layout = request.file ? layoutFromFile(project, request, maps.notices)
                                         : *findById(project.village().layouts, *request.layout);
        if (!layout) {
            return fail(layout.error());
        }
        maps.scene.panels.front().map = MapPainter(layoutMap(project, *layout));
        maps.scene.title = qt(layout->name);
        maps.recipe.biome = project.village().biomes[layout->biome].id;
        maps.recipe.addOption(request.file ? "--from" : "--layout",
                              request.file ? *request.file : layout->id);
        maps.recipe.seed = layout->seed;
        if (request.file) {
            addVillageFileOptions(request, maps.recipe);
        }
        if (layout->imported) {
            maps.recipe.values.clear();
        }
    }
    const bool lightsStep =
        findPlaceable(project.kind(request.kind).value()->placeables(), request.overlay.value_or(""))
            .has_value();
    return request.overlay && !lightsStep ? addSites(project, *request.overlay, maps) : Result<void>();
}

} // namespace lw::app
