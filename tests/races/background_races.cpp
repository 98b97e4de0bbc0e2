#include "app/ui/background.h"
#include "core/planner/study.h"
#include "core/project/checks.h"
#include "core/project/tables.h"
#include "tests/races/races.h"

#include <QCoreApplication>

namespace lw::races {
namespace {

/// Shows a result on the window's thread: here, some text of it.
using Show = std::function<void(std::string)>;
using EditorJob = void (*)(const Project& project, const std::stop_token& stop, const Show& show);

void planJob(const Project& project, const std::stop_token& stop, const Show& show) {
    const auto showPlan = [&](const planner::Plan& plan, double) {
        show(std::to_string(plan.basketsPerHour));
    };
    showPlan(
        *planner::Planner(project, stop).plan(planner::defaultRequest(project, 10), {.stop = stop}, showPlan),
        1);
}

void studyJob(const Project& project, const std::stop_token& stop, const Show& show) {
    planner::studyBiomes(planner::Planner(project, stop), planner::defaultRequest(project, 1),
                         {3, stop, [&](double done) { show(std::to_string(done)); }});
}

void findingsJob(const Project& project, const std::stop_token& stop, const Show& show) {
    show(std::to_string(planner::worthFindings(project, {.stop = stop}).size()));
}

void checksJob(const Project& project, const std::stop_token& stop, const Show& show) {
    for (const Check& check : project.checks()) {
        show(runCheck(project, check, {3, stop}).summary);
    }
}

/// As the report does.
void tablesJob(const Project& project, const std::stop_token& /*stop*/, const Show& show) {
    show(std::to_string(findings(project).size()) + buildTable(project, "rates")->title);
}

void deliverPosts() {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    QCoreApplication::processEvents();
}

bool handsOver(EditorJob job) {
    Project project = smallRealm();
    // Touched only by what is posted.
    std::vector<std::string> shown;
    int current = 0;
    bool stale = false;
    app::Background background;
    constexpr int rounds = 12;
    for (int round = 1; round <= rounds; ++round) {
        project = *project.with({Edit::setNumber(JsonPath("realm.planning.loss"), 0.01 * round)});
        current = round;
        shown.clear();
        background.start(
            [&, job, project, round](const std::stop_token& stop, const app::Background::Post& post) {
                job(project, stop, [&](const std::string& text) {
                    post([&, round, text] {
                        stale |= round != current;
                        shown.push_back(text);
                    });
                });
            });
        // The window reads the same project meanwhile. The last job is closed after its first result.
        for (int turn = 0; round < rounds ? turn < 4 * round : shown.empty(); ++turn) {
            deliverPosts();
            findings(project);
        }
        if (round % 4 == 1) {
            background.cancel();
        } else if (round % 4 == 2) {
            background.abandon();
            current = 0;
        }
        deliverPosts();
    }
    return !stale;
}

} // namespace

bool backgroundJobsHandOver() {
    return std::ranges::all_of(std::array{planJob, studyJob, findingsJob, checksJob, tablesJob}, handsOver);
}

} // namespace lw::races
