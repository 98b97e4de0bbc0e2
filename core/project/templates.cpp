#include "core/project/templates.h"

#include "core/project/embedded.h"

#include <nlohmann/json.hpp>

#include <stdexcept>

namespace lw {

const std::vector<ProjectTemplate>& projectTemplates() {
    static const std::vector<ProjectTemplate> templates{
        {"default", "Default", "Seven biomes, made by the seven standard steps.", Project::defaults},
        {"frontier", "Frontier",
         "Adds a Coast, a Desert, a Tundra and clay. Every deposit is on dry land, with a road to it.",
         frontierProject},
        {"blank", "Blank", "For another game: plain ground, and no goods, biomes or buildings.",
         blankProject}};
    return templates;
}

const Project& frontierProject() {
    static const Project project = [] {
        Json json = defaultProjectJson();
        json.merge_patch(frontierPatch());
        auto parsed = Project::parse(json.dump());
        if (!parsed) {
            throw std::logic_error("The Frontier template is invalid:\n" + describe(parsed.error()));
        }
        return *parsed;
    }();
    return project;
}

const Project& blankProject() {
    static const Project project = Project::parse(blankProjectJson().dump()).value();
    return project;
}

} // namespace lw
