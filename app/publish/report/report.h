#pragma once

#include "app/publish/plan_question.h"

#include <functional>
#include <stop_token>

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
    /// What the best plan is for.
    PlanQuestion plan;
};

/// Makes a piece of the page from copies of its own, and from what the parts before it have worked out.
struct ReportPart {
    /// Charts and map art can be drawn only on the window's thread. Each such part is brief.
    enum class Thread { Any, Window };

    Thread thread;
    /// Once it has been stopped, no later part may run.
    std::function<Result<std::string>(const std::stop_token&)> html;
    /// About how long it takes, where a chart is 1.
    int work = 1;
};

/// In order, they make one HTML page that needs no other file, no network and no script.
std::vector<ReportPart> reportParts(const Project& project, const ReportRequest& request);

/// The whole page.
Result<std::string> balanceReport(const Project& project, const ReportRequest& request);

} // namespace lw::app
