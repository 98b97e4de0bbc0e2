#pragma once

#include "core/economy/production.h"
#include "core/project/project.h"
#include "core/table/table.h"

#include <span>

namespace lw {

struct TableInfo {
    std::string_view id;
    /// The conditions matter only to tables of rates.
    Table (*build)(const Project& project, const economy::Conditions& conditions);
};

std::span<const TableInfo> tableInfos();

Result<Table> buildTable(const Project& project, std::string_view id,
                         const economy::Conditions& conditions = {});

} // namespace lw
