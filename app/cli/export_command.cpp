#include "app/cli/balance_commands.h"
#include "app/cli/output.h"
#include "core/io/game/game_biomes.h"

namespace lw::app {
namespace {

class ExportCommand final : public Command {
public:
    void declare(Arguments& arguments) override { output_.declare(arguments); }

    Result<ExitStatus> run(const Project& project) override {
        return output_.format().and_then([&](Format format) {
            return output_.write(format == Format::Json ? io::gameBiomesAsJson(project)
                                                        : io::gameBiomesAsTypeScript(project));
        });
    }

private:
    Output output_{{Format::Json, Format::TypeScript}};
};

} // namespace

std::unique_ptr<Command> makeExportCommand() {
    return std::make_unique<ExportCommand>();
}

} // namespace lw::app
