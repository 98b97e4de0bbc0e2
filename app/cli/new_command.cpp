#include "app/cli/command.h"
#include "app/paint/qt_values.h"
#include "core/base/ids.h"
#include "core/io/files/files.h"
#include "core/io/files/project_update.h"
#include "core/project/templates.h"

#include <QFileInfo>

namespace lw::app {
namespace {

class NewCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.text("FILE", file_, "The file to create");
        arguments.text("--template", template_,
                       "What to start from: " + listInWords(idsOf(projectTemplates()), "or"));
    }

    Result<std::optional<Project>> startingProject() const override {
        if (!template_) {
            return std::nullopt;
        }
        const auto index = indexOfId(projectTemplates(), *template_, "template");
        if (!index) {
            return failWithin("--template", index.error());
        }
        return projectTemplates()[*index].project();
    }

    Result<ExitStatus> run(const Project& project) override {
        const auto create = [&]() -> Result<void> {
            if (const QFileInfo existing(qt(file_)); existing.exists() || existing.isSymLink()) {
                return fail(file_, "already exists, and new never overwrites");
            }
            return io::saveProject(qt(file_), project);
        };
        return io::withProjectLock(qt(file_), create).map([] { return ExitStatus::Done; });
    }

private:
    std::string file_;
    std::optional<std::string> template_;
};

} // namespace

std::unique_ptr<Command> makeNewCommand() {
    return std::make_unique<NewCommand>();
}

} // namespace lw::app
