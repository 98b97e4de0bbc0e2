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

class TableCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.text("NAME", name_,
                       "One of " + listInWords(everyTableId(), "or") + "; or workbook for all");
        declareShape(arguments);
        workbook_.declare(arguments);
        conditions_.declare(arguments);
        conditions_.declarePeriod(arguments);
        output_.declare(arguments);
        figure_.declare(arguments, 1);
    }

    void useProjectFile(const std::string& file) override { workbook_.useProjectFile(file); }

    Result<ExitStatus> run(const Project& project) override {
        shape_.decimals = decimals_ < 0 ? std::nullopt : std::optional(decimals_);
        const auto conditions = conditions_.resolve(project.village());
        if (cell_) {
            return conditions.and_then(
                [&](const economy::Conditions& given) { return writeCell(project, given); });
        }
        if (const auto writable = workbook_.requireWritable(project, output_.file()); !writable) {
            return fail(writable.error());
        }
        if (const auto format = output_.format();
            conditions && format && (format == Format::Xlsx || workbook_.takes(name_))) {
            if (const auto options = shape_.options(); !options.empty()) {
                return fail(split(options.front(), '=').front(),
                            "is for pages and pictures, not for workbooks");
            }
            if (isPicture(*format)) {
                return fail("", "a picture shows one table, without --as-linked or --changed");
            }
            return (format == Format::Xlsx ? workbook_.newWorkbook(project, name_, *conditions)
                                           : workbook_.linkedText(project, name_, tableFormatOf(*format)))
                .and_then([this](const std::string& bytes) { return output_.write(bytes); });
        }
        const auto table =
            conditions
                .and_then([&](const economy::Conditions& given) { return buildTable(project, name_, given); })
                .and_then([this](const Table& whole) { return io::shapedTable(whole, shape_); });
        const auto format = output_.format();
        if (const Diagnostics problems = problemsOf(table, format); !problems.empty()) {
            return fail(problems);
        }
        if (*format == Format::Png || *format == Format::Svg) {
            return output_.write(
                shapedTablePicture(project, name_, *table, shape_, *conditions, figure_.resolve()));
        }
        return output_.write(io::writeTable(*table, tableFormatOf(*format)));
    }

private:
    Result<ExitStatus> writeCell(const Project& project, const economy::Conditions& conditions) const {
        if (output_.format() != Format::Text || shape_ != io::TableShape{.decimals = shape_.decimals}) {
            return fail("--cell", "gives one value as text, so it takes no other format or shape");
        }
        return buildTable(project, name_, conditions)
            .and_then([this](const Table& table) { return io::cellInWords(table, *cell_, shape_.decimals); })
            .and_then([this](const std::string& text) { return output_.write(text + '\n'); });
    }

    void declareShape(Arguments& arguments) {
        arguments.texts(
            "--rows", shape_.rows,
            "The rows to show, in order: ids or names with commas, NAME=HEADING to rename one, and * "
            "for the others");
        arguments.texts("--columns", shape_.columns,
                        "The same for columns, which may also name heading, the first one, and id");
        arguments.choice("--full-names", shape_.fullNames, io::fullNamesIds,
                         "Which headings get their longer names");
        arguments.custom(
            "--blank", "NUMBER",
            [this](const std::string& text) {
                shape_.blank = parseNumber(text);
                return shape_.blank ? Result<void>()
                                    : fail("", "must be a number, such as 1, not " + inQuotes(text));
            },
            "Leave cells that hold this number blank");
        arguments.flag("--skip-blank-rows", shape_.skipBlankRows, "Leave out rows that are all blank");
        arguments.integer("--decimals", decimals_, {0, 12},
                          "Round to exactly this many, except in JSON, CSV and TSV");
        arguments.flag("--transpose", shape_.transposed, "Show the rows as columns");
        arguments.text("--cell", cell_, "ROW,COLUMN: print only this cell");
    }

    std::string name_;
    io::TableShape shape_;
    int decimals_ = -1;
    std::optional<std::string> cell_;
    ConditionArguments conditions_;
    FigureArguments figure_;
    WorkbookOutput workbook_;
    Output output_{{Format::Text, Format::Json, Format::Csv, Format::Tsv, Format::Markdown, Format::Wiki,
                    Format::Html, Format::Xlsx, Format::Png, Format::Svg}};
};

} // namespace

std::unique_ptr<Command> makeTableCommand() {
    return std::make_unique<TableCommand>();
}

} // namespace lw::app
