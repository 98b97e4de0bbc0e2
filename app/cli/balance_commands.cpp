#include "app/cli/balance_commands.h"

namespace lw::app {

std::vector<CommandInfo> balanceCommands() {
    return {
        {"import", "Read a table or the game's biomes into a project", makeImportCommand},
        {"export", "Write or update the game's array of biomes, in JSON or TypeScript", makeExportCommand},
        {"diff", "What differs between two projects, and its effect", makeDiffCommand},
        {"notes", "Patch notes for players: what changed between two projects, in words", makeNotesCommand},
        {"compare", "A project's options side by side", makeCompareCommand},
        {"simulate", "How long a new village takes to reach a stock", makeSimulateCommand},
        {"merge", "Merge two versions of a project by value, as a git merge driver", makeMergeCommand}};
}

} // namespace lw::app
