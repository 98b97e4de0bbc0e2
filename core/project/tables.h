#pragma once

#include "core/economy/production.h"
#include "core/project/project.h"
#include "core/table/table.h"

#include <span>

namespace lw {

struct TableInfo {
    std::string id;
    /// The conditions matter only to tables of rates.
    std::function<Table(const Project& project, const economy::Conditions& conditions)> build;
    /// The kind of map that it belongs to; empty for those of the economy and the realm.
    std::string kind;
};

std::span<const TableInfo> tableInfos();

/// Those of tableInfos(), and those that take the planner.
std::vector<std::string> everyTableId();

Result<Table> buildTable(const Project& project, std::string_view id,
                         const economy::Conditions& conditions = {});

} // namespace lw
