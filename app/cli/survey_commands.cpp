#include "app/cli/survey_commands.h"

namespace lw::app {

std::vector<CommandInfo> surveyCommands() {
    return {
        {"value", "One figure, such as spread(iron)", makeValueCommand},
        {"survey", "Statistics of the maps of a range of seeds", makeSurveyCommand},
        {"sweep", "A metric's median and spread against a setting", makeSweepCommand},
        {"scatter", "Two metrics of many maps against each other", makeScatterCommand},
        {"search", "Find the seeds whose maps meet a condition", makeSearchCommand},
        {"check", "Balance findings and the project's checks; exits 1 on a failure", makeCheckCommand},
    };
}

} // namespace lw::app
