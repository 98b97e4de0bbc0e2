#pragma once

#include "core/project/checks.h"
#include "core/project/options.h"
#include "core/table/table.h"

// The main project and its options side by side.
namespace lw {

struct OptionQuestion {
    /// Ids; empty for the main project and every option.
    std::vector<std::string> options;
    int rank = 10;
    /// Ids of buildings whose rates are wanted, and of village metrics whose means are.
    std::vector<std::string> rates;
    std::vector<std::string> metrics;
    SeedRange seeds{1, 1000};
    std::vector<std::string> expressions;

    bool operator==(const OptionQuestion&) const = default;
};

/// Rows that share a unit, and so a chart.
struct ComparedGroup {
    std::string id;
    std::string title;
    int decimals = 2;
    std::optional<double> neutral;
    /// Of each option's project: whether any of these rests on assumed values.
    bool assumed = false;
    std::vector<TableHeading> rows;
    /// Row by row, then by option. Empty where an option lacks the thing.
    std::vector<std::vector<CellValue>> values;
};

struct OptionComparison {
    std::vector<Option> options;
    std::vector<ComparedGroup> groups;

    /// All groups' rows, with ids such as "strength.plains", and a column for each option.
    Table table() const;
};

/// Incomplete if stopped. `progress` gets the share that is done.
Result<OptionComparison> compareOptions(const Project& project, const OptionQuestion& question,
                                        const std::stop_token& stop = {},
                                        const std::function<void(double)>& progress = {});

} // namespace lw
