#pragma once

#include "app/arguments/arguments.h"
#include "core/io/sheets/import.h"

namespace lw::app {

/// The options that answer what the editor's preview would ask.
class AnswerArguments {
public:
    void declare(Arguments& arguments);

    /// The remembered answers, with those of the command line in their place.
    Result<io::Answers> resolve(const Project& project, const io::ImportSource& source,
                                const std::string& tableId, io::Answers remembered) const;

    /// The answers that fit no name in the file.
    Diagnostics unused(const io::ImportPreview& preview) const;

private:
    bool add_ = false;
    bool ignoreUnknown_ = false;
    std::vector<std::string> columns_;
    std::vector<std::string> rows_;
    std::vector<std::string> sheets_;
};

/// Names what is still unknown, and the options that would take it.
Diagnostics adviceOn(const io::ImportPreview& preview);

} // namespace lw::app
