#pragma once

#include "core/project/project.h"

#include <map>

namespace lw {

constexpr const char* workbookKey = "workbook";

/// The studio's workbook, and what was answered when it was imported.
struct WorkbookLink {
    /// From the project's folder, unless the project had none yet.
    std::string file;
    /// Of a text file that isn't Unicode.
    std::optional<std::string> encoding;
    /// By a sheet's name, its table's id; nothing for one that is skipped.
    std::map<std::string, std::optional<std::string>> sheets;
    /// By what is named, such as "good", and then by the name: its id, or nothing for one that is skipped.
    std::map<std::string, std::map<std::string, std::optional<std::string>>> names;

    bool operator==(const WorkbookLink&) const = default;
};

void checkWorkbookLink(const Reader& in, const Project& project);

std::optional<WorkbookLink> workbookLinkOf(const Project& project);

/// Nothing unlinks the workbook.
Result<Project> withWorkbookLink(const Project& project, const std::optional<WorkbookLink>& link);

} // namespace lw
