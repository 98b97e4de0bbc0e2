#pragma once

#include "core/project/project.h"

namespace lw {

/// A project to start from.
struct ProjectTemplate {
    std::string id;
    std::string name;
    std::string description;
    const Project& (*project)();
};

/// The default project comes first.
const std::vector<ProjectTemplate>& projectTemplates();

const Project& frontierProject();

/// Plain ground, and no goods, biomes or buildings.
const Project& blankProject();

} // namespace lw
