#pragma once

#include "core/io/sheets/table_reader.h"

namespace lw::io {

/// One sheet of a file, and what importing it does.
struct SheetPreview {
    std::string name;
    /// Nothing if it is skipped.
    std::optional<std::string> tableId;
    /// Its layout means nothing unless `found`. The sheet is null if it couldn't be read at all.
    LocatedSheet source;
    bool found = false;
    /// With what the sheet adds, but before its values are set.
    Table table;
    TableReading reading;
};

/// Imports a file's sheets one after another. What can't be read is left out, so that the rest can be shown.
class SheetImporter {
public:
    SheetImporter(Project project, Answers answers, DecimalMark locale)
        : project_(std::move(project)), answers_(std::move(answers)), locale_(locale) {}

    /// Fills in a preview that has its name and table.
    void import(const SplitSheet& split, SheetPreview& preview);

    const Project& project() const { return project_; }

private:
    /// False once the reading asks for nothing more.
    bool createWhatIsAsked(SheetPreview& preview, const TableRole& role);
    Result<std::string> addNamedEntry(EntryKind kind, const std::string& name);
    Result<std::string> keepColumn(const std::string& tableId, const Question& question);
    void keepCivicColumns(const SheetPreview& preview);
    void tellOfCreations(SheetPreview& preview);
    void refuseContradictions(SheetPreview& preview);
    void followRenames(SheetPreview& preview);

    Project project_;
    Answers answers_;
    DecimalMark locale_;
    /// Those of the sheet in hand, as they were first asked.
    std::vector<Question> created_;
    std::vector<std::pair<SheetPlace, std::string>> refusals_;
    /// By a value's place in the project, the cell of an earlier sheet that gives it.
    std::map<JsonPath, std::string> givenAt_;
};

} // namespace lw::io
