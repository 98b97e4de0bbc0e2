#include "app/cli/balance_commands.h"
#include "app/cli/output.h"
#include "app/cli/shared_arguments.h"
#include "core/io/results/notes_writer.h"

namespace lw::app {
namespace {

class NotesCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        compared_.declareProjects(arguments);
        arguments.flag("--all", all_, "Also list what players can't see, such as colours and checks");
        compared_.conditions().declare(arguments);
        compared_.conditions().declarePeriod(arguments);
        output_.declare(arguments);
    }

    Result<ExitStatus> run(const Project& project) override {
        const auto compared = compared_.resolve(project);
        const auto format = output_.format();
        if (const Diagnostics problems = problemsOf(compared, format); !problems.empty()) {
            return fail(problems);
        }
        const auto& [before, after, conditions] = *compared;
        const PatchNotes notes = patchNotes(before, after, conditions);
        const io::Readers readers = all_ ? io::Readers::Designers : io::Readers::Players;
        switch (*format) {
        case Format::Json:
            return output_.write(io::notesAsJson(notes));
        case Format::Markdown:
            return output_.write(io::notesAsMarkup(notes, io::Markup::Markdown, readers));
        case Format::Wiki:
            return output_.write(io::notesAsMarkup(notes, io::Markup::Wikitext, readers));
        case Format::Html:
            return output_.write(io::notesAsMarkup(notes, io::Markup::Html, readers));
        default:
            return output_.write(io::notesAsText(notes, readers));
        }
    }

private:
    ComparisonArguments compared_;
    bool all_ = false;
    Output output_{{Format::Text, Format::Json, Format::Markdown, Format::Wiki, Format::Html}};
};

} // namespace

std::unique_ptr<Command> makeNotesCommand() {
    return std::make_unique<NotesCommand>();
}

} // namespace lw::app
