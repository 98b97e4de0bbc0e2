#include "app/cli/balance_commands.h"
#include "app/cli/output.h"
#include "app/cli/scan_arguments.h"
#include "app/paint/qt_values.h"
#include "core/base/text.h"
#include "core/io/game/game_update.h"
#include "core/project/first_steps.h"

#include <QFileInfo>
#include <fmt/format.h>

namespace lw::app {
namespace {

class ExportCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        output_.declare(arguments);
        arguments.flag("--check", check_, "Write nothing; list what differs, and exit 1 if anything does");
        arguments.text("--encoding", encoding_, "The file's encoding, such as GBK, if it isn't Unicode");
    }

    Result<ExitStatus> run(const Project& project) override {
        if (const auto started = requireEntries(project, EntryKind::Biome); !started) {
            return fail(started.error());
        }
        const std::string file = output_.file().value_or("");
        if (check_ && file.empty()) {
            return fail("--check", "needs the game's file, such as -o index.ts");
        }
        const auto update = output_.format().and_then([&](Format format) {
            return io::updatedGameFile(
                project, qt(file),
                format == Format::Json ? io::SourceFormat::Json : io::SourceFormat::TypeScript, encoding_);
        });
        if (!update) {
            return fail(update.error());
        }
        if (!QFileInfo(qt(file)).isFile()) {
            if (check_) {
                printMessage(file + ": doesn't exist; export writes it.");
            }
            return check_ ? ExitStatus::CheckFailed : output_.write(update->bytes);
        }
        const std::ptrdiff_t written = update->count(Outcome::Written);
        if (auto saved = written > 0 && !check_ ? output_.write(update->bytes) : ExitStatus::Done; !saved) {
            return saved;
        }
        report(file, *update);
        const bool fails = check_ ? !update->differences.empty() : update->count(Outcome::ByHand) > 0;
        return fails ? ExitStatus::CheckFailed : ExitStatus::Done;
    }

private:
    using Outcome = io::GameDifference::Outcome;

    void report(const std::string& file, const io::GameUpdate& update) const {
        for (const io::GameDifference& difference : update.differences) {
            if (check_ || difference.outcome != Outcome::Written) {
                printMessage(fmt::format("{}: {}{}.", file,
                                         difference.line > 0 ? fmt::format("line {}: ", difference.line) : "",
                                         difference.words()));
            }
        }
        for (const std::string& notice : update.notices) {
            printMessage(fmt::format("{}: {}", file, notice));
        }
        const std::ptrdiff_t written = update.count(Outcome::Written);
        const std::ptrdiff_t left = std::ssize(update.differences) - written;
        std::vector<std::string> parts;
        if (written > 0) {
            parts.push_back(check_ ? "export would make " + counted(written, "change")
                                   : counted(written, "change") + " made");
        }
        if (left > 0) {
            parts.push_back(counted(left, "difference needs", "differences need") + " an edit by hand");
        }
        if (!parts.empty()) {
            printMessage(fmt::format("{}: {}.", file, join(parts, "; ")));
        }
    }

    Output output_{{Format::Json, Format::TypeScript}};
    bool check_ = false;
    io::Encoding encoding_;
};

} // namespace

std::unique_ptr<Command> makeExportCommand() {
    return std::make_unique<ExportCommand>();
}

} // namespace lw::app
