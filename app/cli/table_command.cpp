#include "app/cli/command.h"
#include "app/cli/figure_arguments.h"
#include "app/cli/output.h"
#include "app/cli/shared_arguments.h"
#include "app/cli/workbook_output.h"
#include "app/publish/balance_pictures.h"
#include "core/base/text.h"
#include "core/io/sheets/table_writer.h"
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
        arguments.text("NAME", name_,
                       "One of " + listInWords(everyTableId(), "or") + "; or workbook for all");
        workbook_.declare(arguments);
        conditions_.declare(arguments);
        conditions_.declarePeriod(arguments);
        output_.declare(arguments);
        figure_.declare(arguments, 1);
    }

    void useProjectFile(const std::string& file) override { workbook_.useProjectFile(file); }

    Result<ExitStatus> run(const Project& project) override {
        const auto conditions = conditions_.resolve(project.village());
        if (const auto writable = workbook_.requireWritable(project, output_.file()); !writable) {
            return fail(writable.error());
        }
        if (const auto format = output_.format();
            conditions && format && (format == Format::Xlsx || workbook_.takes(name_))) {
            if (isPicture(*format)) {
                return fail("", "a picture shows one table, without --as-linked or --changed");
            }
            return (format == Format::Xlsx ? workbook_.newWorkbook(project, name_, *conditions)
                                           : workbook_.linkedText(project, name_, tableFormat(*format)))
                .and_then([this](const std::string& bytes) { return output_.write(bytes); });
        }
        const auto table = conditions.and_then(
            [&](const economy::Conditions& given) { return buildTable(project, name_, given); });
        const auto format = output_.format();
        if (const Diagnostics problems = problemsOf(table, format); !problems.empty()) {
            return fail(problems);
        }
        if (*format == Format::Png || *format == Format::Svg) {
            return output_.write(*tablePicture(project, name_, *conditions, figure_.resolve()));
        }
        return output_.write(io::writeTable(*table, tableFormat(*format)));
    }

private:
    std::string name_;
    ConditionArguments conditions_;
    FigureArguments figure_;
    WorkbookOutput workbook_;
    Output output_{{Format::Text, Format::Json, Format::Csv, Format::Tsv, Format::Markdown, Format::Xlsx,
                    Format::Png, Format::Svg}};
};

} // namespace

std::unique_ptr<Command> makeTableCommand() {
    return std::make_unique<TableCommand>();
}

} // namespace lw::app
