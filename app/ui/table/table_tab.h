#pragma once

#include "core/project/references.h"

#include <optional>

namespace lw::app {

/// One of the project's tables, as a tab.
struct TableTab {
    std::string id;
    std::string name;
    /// What can be added, renamed and removed along each side.
    std::optional<EntryKind> rows;
    std::optional<EntryKind> columns;
    /// The chart that shows its effect, if one does.
    std::string chart;

    bool operator==(const TableTab&) const = default;
};

} // namespace lw::app
