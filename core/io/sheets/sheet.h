#pragma once

#include "core/base/json.h"

#include <vector>

// Text split into rows and fields, before anything is known of what they mean.
namespace lw::io {

/// Several times the largest table that a project can have.
constexpr std::size_t maxSheetFields = 100'000;

/// What a workbook knows of a cell beyond its text.
enum class FieldKind {
    Text,
    /// Written with a dot, and so never in doubt.
    Number,
    /// The text is an error such as #REF!.
    Error,
    /// A formula that was saved without its value.
    Uncalculated
};

struct SheetField {
    /// From 0.
    std::size_t column = 0;
    std::string text;
    FieldKind kind = FieldKind::Text;
    bool formula = false;
};

struct SheetRow {
    /// From 1; 0 if the source has no lines to speak of.
    std::size_t line = 0;
    /// Only those that hold something, so that a file of separators costs no memory.
    std::vector<SheetField> fields;
    /// How many fields there were, blank ones too.
    std::size_t width = 0;
    /// Whether blank lines come before it.
    bool afterGap = false;
    /// Whether a Markdown rule follows it, which makes it the headings of a table.
    bool ruledOff = false;

    /// False beyond a short row's end, and for a key that a JSON row lacks.
    bool reaches(std::size_t column) const;
    /// Empty for a blank field, and beyond the row's end.
    std::string_view at(std::size_t column) const;
    /// Null where at() is empty.
    const SheetField* field(std::size_t column) const;
};

using Sheet = std::vector<SheetRow>;

struct SheetPlace {
    /// A position in the sheet, which leaves out blank lines.
    std::size_t row = 0;
    std::size_t column = 0;

    auto operator<=>(const SheetPlace&) const = default;
};

/// "A" for column 0, and "AA" for 26.
std::string columnLetters(std::size_t column);

Failure tooManyFields();

enum class BlankRows { Drop, Keep };

/// Any line end, and quotes as spreadsheets write them. With '|', a Markdown table. The apostrophe that
/// keeps text from being read as a formula is taken off.
Result<Sheet> splitSheet(std::string_view text, char separator, BlankRows blankRows = BlankRows::Drop);

/// A table as its JSON export has it: row id, then column id. Or a list of rows, each with its "id".
Result<Sheet> sheetFromJson(const Json& json);

} // namespace lw::io
