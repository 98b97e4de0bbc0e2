#pragma once

#include <optional>
#include <string>
#include <vector>

// Finds the cells of a table that one edit changed.
namespace lw::notes {

struct ChangedValue {
    std::string row;
    std::string column;
    /// In words.
    std::string from;
    std::string to;
    /// Of the new value to the old, and what was added, where those make sense.
    std::optional<double> ratio;
    std::optional<double> difference;
};

enum class Likeness { Alone, Scaled, RoughlyScaled, Set, Shifted };

/// Each of some rows in each of some columns.
struct Block {
    Likeness likeness = Likeness::Alone;
    std::vector<std::string> rows;
    std::vector<std::string> columns;
    /// Positions among the values, in order.
    std::vector<std::size_t> values;
    /// If they are scaled.
    double ratio = 1;
};

/// Each value is in one block. They come in the order of their first values.
std::vector<Block> blocksOf(const std::vector<ChangedValue>& values);

/// "a and b", or "all biomes", or "all biomes but c": whichever is shortest to read.
std::string someOf(const std::vector<std::string>& chosen, const std::vector<std::string>& all,
                   const std::string& pluralNoun);

} // namespace lw::notes
