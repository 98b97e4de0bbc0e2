#pragma once

#include "core/project/project.h"

namespace lw {

/// A top-level section that format 1 doesn't have. Its feature reads it from the project when it needs it.
struct AddedSection {
    const char* key;
    /// Reports what is wrong with it. The project's kinds, realm, checks and bookmarks are sound by then.
    void (*check)(const Reader& in, const Project& project);
    /// The sections whose change can make it wrong.
    std::vector<const char*> dependsOn;
};

const std::vector<AddedSection>& addedSections();

} // namespace lw
