#pragma once

#include "core/economy/production.h"
#include "core/project/project.h"

namespace lw::app {

struct ReportRequest {
    struct Baseline {
        Project project;
        /// Such as its file's name.
        std::string name;
    };

    std::string title = "Balance report";
    /// Such as its file's name.
    std::string projectName;
    /// What the project is compared with.
    std::optional<Baseline> baseline;
    /// Of the maps.
    Seed seed = 1;
    economy::Conditions conditions;
};

/// One HTML page that needs no other file, no network and no script.
Result<std::string> balanceReport(const Project& project, const ReportRequest& request);

} // namespace lw::app
