#include "app/cli/workbook_output.h"

#include "app/paint/qt_values.h"
#include "core/io/sheets/link/sheet_updates.h"
#include "core/io/sheets/workbook/workbook_writer.h"

#include <cstdio>

namespace lw::app {

void WorkbookOutput::declare(Arguments& arguments) {
    arguments.flag("--as-linked", asLinked_,
                   "The linked workbook's sheet, in its own order, with the project's values");
    arguments.flag("--changed", changed_, "The linked workbook's cells that differ from the project");
}

void WorkbookOutput::useProjectFile(const std::string& file) {
    projectFile_ = qt(file);
}

bool WorkbookOutput::takes(const std::string& tableId) const {
    return followsLink() || tableId == io::workbookId;
}

Result<void> WorkbookOutput::requireWritable(const Project& project,
                                             const std::optional<std::string>& file) const {
    return file ? io::requireNotStudiosWorkbook(project, projectFile_, qt(*file)) : Result<void>();
}

Result<std::string> WorkbookOutput::newWorkbook(const Project& project, const std::string& tableId,
                                                const economy::Conditions& conditions) const {
    if (followsLink()) {
        return fail(asLinked_ ? "--as-linked" : "--changed", "gives text, not a workbook");
    }
    return io::writeWorkbook(project, conditions,
                             tableId == io::workbookId ? std::vector<std::string>() : std::vector{tableId});
}

Result<std::string> WorkbookOutput::linkedText(const Project& project, const std::string& tableId,
                                               io::TableFormat format) const {
    if (!followsLink()) {
        return fail("", "all tables go only into a workbook: add -o FILE.xlsx, or --changed");
    }
    const bool isCsv = format == io::TableFormat::Csv;
    if (asLinked_ &&
        (changed_ || (!isCsv && format != io::TableFormat::Tsv && format != io::TableFormat::Text))) {
        return fail("--as-linked", changed_ ? "conflicts with --changed" : "gives only CSV or TSV");
    }
    const auto updates =
        io::readLinkedSource(project, projectFile_).and_then([&](const io::LinkedSource& linked) {
            return io::sheetUpdates(project, linked, tableId);
        });
    if (!updates) {
        return fail(updates.error());
    }
    if (asLinked_ && updates->size() > 1) {
        return fail("--as-linked", "gives one sheet, and this is in several; use --changed");
    }
    for (const io::SheetUpdate& update : *updates) {
        for (const std::string& notice : update.notices) {
            std::fprintf(stderr, "%s\n", notice.c_str());
        }
    }
    if (changed_) {
        return io::writeTable(io::changedCellsTable(*updates), format);
    }
    std::fprintf(stderr, "%s\n", io::pastingAdvice(updates->front()).c_str());
    return io::sheetAsText(updates->front(), isCsv ? ',' : '\t', io::DecimalMark::Dot);
}

} // namespace lw::app
