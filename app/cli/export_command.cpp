#include "app/cli/balance_commands.h"
#include "app/cli/output.h"
#include "app/paint/qt_values.h"
#include "core/io/game/game_biomes.h"
#include "core/io/game/own_export.h"

namespace lw::app {
namespace {

class ExportCommand final : public Command {
public:
    void declare(Arguments& arguments) override { output_.declare(arguments); }

    Result<ExitStatus> run(const Project& project) override {
        const auto format = output_.format();
        const auto replaceable = io::checkGameExportMayReplace(qt(output_.file().value_or("")));
        if (const Diagnostics problems = problemsOf(format, replaceable); !problems.empty()) {
            return fail(problems);
        }
        return output_.write(*format == Format::Json ? io::gameBiomesAsJson(project)
                                                     : io::gameBiomesAsTypeScript(project));
    }

private:
    Output output_{{Format::Json, Format::TypeScript}};
};

} // namespace

std::unique_ptr<Command> makeExportCommand() {
    return std::make_unique<ExportCommand>();
}

} // namespace lw::app
