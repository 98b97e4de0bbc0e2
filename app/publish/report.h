#pragma once

#include "core/economy/production.h"
#include "core/project/project.h"

#include <functional>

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

/// Makes a piece of the page from copies of its own.
struct ReportPart {
    /// Charts and map art can be drawn only on the window's thread. Each such part is brief.
    enum class Thread { Any, Window };

    Thread thread;
    std::function<Result<std::string>()> html;
};

/// In order, they make one HTML page that needs no other file, no network and no script.
std::vector<ReportPart> reportParts(const Project& project, const ReportRequest& request);

/// The whole page.
Result<std::string> balanceReport(const Project& project, const ReportRequest& request);

} // namespace lw::app
