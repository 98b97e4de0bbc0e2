#include "app/cli/command.h"
#include "app/cli/output.h"
#include "app/cli/shared_arguments.h"
#include "core/base/ids.h"
#include "core/io/table_writer.h"
#include "core/project/tables.h"

namespace lw::app {
namespace {

io::TableFormat tableFormat(Format format) {
    switch (format) {
    case Format::Json:
        return io::TableFormat::Json;
    case Format::Csv:
        return io::TableFormat::Csv;
    case Format::Tsv:
        return io::TableFormat::Tsv;
    case Format::Markdown:
        return io::TableFormat::Markdown;
    default:
        return io::TableFormat::Text;
    }
}

class TableCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.text("NAME", name_, "One of " + listInWords(idsOf(tableInfos()), "or"));
        conditions_.declare(arguments);
        output_.declare(arguments);
    }

    Result<ExitStatus> run(const Project& project) override {
        const auto table =
            conditions_.resolve(project.village()).and_then([&](const economy::Conditions& conditions) {
                return buildTable(project, name_, conditions);
            });
        const auto format = output_.format();
        if (const Diagnostics problems = problemsOf(table, format); !problems.empty()) {
            return fail(problems);
        }
        return output_.write(io::writeTable(*table, tableFormat(*format)));
    }

private:
    std::string name_;
    ConditionArguments conditions_;
    Output output_{{Format::Text, Format::Json, Format::Csv, Format::Tsv, Format::Markdown}};
};

} // namespace

std::unique_ptr<Command> makeTableCommand() {
    return std::make_unique<TableCommand>();
}

} // namespace lw::app
