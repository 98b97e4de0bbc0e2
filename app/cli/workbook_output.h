#pragma once

#include "app/arguments/arguments.h"
#include "core/io/sheets/table_writer.h"
#include "core/project/tables.h"

#include <QString>

namespace lw::app {

/// What `table` writes for the studio's workbook: a new .xlsx, a linked sheet's cells, or those that differ.
class WorkbookOutput {
public:
    void declare(Arguments& arguments);
    void useProjectFile(const std::string& file);

    /// Whether more is asked for than one table as it is.
    bool takes(const std::string& tableId) const;
    Result<void> requireWritable(const Project& project, const std::optional<std::string>& file) const;

    Result<std::string> newWorkbook(const Project& project, const std::string& tableId,
                                    const economy::Conditions& conditions) const;
    /// Prints on standard error what the sheet has no place for.
    Result<std::string> linkedText(const Project& project, const std::string& tableId,
                                   io::TableFormat format) const;

private:
    bool followsLink() const { return asLinked_ || changed_; }

    QString projectFile_;
    bool asLinked_ = false;
    bool changed_ = false;
};

} // namespace lw::app
