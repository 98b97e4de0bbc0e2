#pragma once

#include "core/io/sheets/sheet_import.h"

#include <span>

namespace lw::io {

/// What some sheets of an import come to.
struct ImportTally {
    explicit ImportTally(std::span<const SheetPreview> sheets);

    std::size_t changedValues = 0;
    /// Each name counts once, however often it stands.
    std::size_t openQuestions = 0;
    /// Those of them that could be added or kept.
    std::size_t addable = 0;
    /// Names that are added or kept, and may be one that the project has.
    std::size_t doubts = 0;
    /// Other than open questions.
    std::size_t problems = 0;
    /// By noun, "column" among them.
    std::map<std::string, std::size_t> created;

    /// "7 new goods and 40 changed values"; empty if there are none.
    std::string changesInWords() const;
    /// "2 problems and 5 unknown names"; empty if there are none.
    std::string obstaclesInWords() const;
};

} // namespace lw::io
