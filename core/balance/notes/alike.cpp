#include "core/balance/notes/alike.h"

#include "core/balance/notes/english.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace lw::notes {
namespace {

/// Fewer than these are likelier to be chance than one edit, and each deserves its figures.
constexpr std::size_t fewestScaled = 3;
constexpr std::size_t fewestAlike = 4;
/// How far rounding may take a scaled value's ratio from the one that was meant.
constexpr double roundingOfRatios = 0.016;

using Positions = std::vector<std::size_t>;

Block blockAt(const std::vector<ChangedValue>& values, Positions positions, Likeness likeness) {
    std::ranges::sort(positions);
    Block block{.likeness = likeness};
    std::set<std::string_view> rows;
    std::set<std::string_view> columns;
    std::vector<double> ratios;
    for (const std::size_t position : positions) {
        const ChangedValue& value = values[position];
        if (rows.insert(value.row).second) {
            block.rows.push_back(value.row);
        }
        if (columns.insert(value.column).second) {
            block.columns.push_back(value.column);
        }
        ratios.push_back(value.ratio.value_or(1));
    }
    std::ranges::sort(ratios);
    block.ratio = ratios[ratios.size() / 2];
    block.values = std::move(positions);
    return block;
}

/// Rows that have the same columns among the positions make one block.
void addRectangles(const std::vector<ChangedValue>& values, const Positions& positions, Likeness likeness,
                   std::vector<Block>& blocks) {
    std::map<std::string_view, Positions> byRow;
    std::map<std::string_view, Positions> byColumn;
    for (const std::size_t position : positions) {
        byRow[values[position].row].push_back(position);
        byColumn[values[position].column].push_back(position);
    }
    std::map<std::set<std::string_view>, Positions> byColumns;
    for (const auto& [row, inRow] : byRow) {
        std::set<std::string_view> columns;
        for (const std::size_t position : inRow) {
            columns.insert(values[position].column);
        }
        std::ranges::copy(inRow, std::back_inserter(byColumns[columns]));
    }
    const auto add = [&](const Positions& some) {
        if (some.size() >= (likeness == Likeness::Scaled ? fewestScaled : fewestAlike)) {
            blocks.push_back(blockAt(values, some, likeness));
        }
    };
    for (const auto& [columns, some] : byColumns) {
        add(some);
    }
    for (const auto& [column, some] : byColumn) {
        add(some);
    }
}

std::string likenessKey(const ChangedValue& value, Likeness likeness) {
    switch (likeness) {
    case Likeness::Scaled:
        return value.ratio && *value.ratio > 0 ? shortNumber(*value.ratio, 4) : "";
    case Likeness::Shifted:
        return value.difference ? plainNumber(*value.difference) : "";
    default:
        return value.to;
    }
}

/// The values of one row or column, or of the whole table, whose ratios lie near their middle one.
void addRoughlyScaled(const std::vector<ChangedValue>& values, const Positions& positions,
                      std::vector<Block>& blocks) {
    std::map<std::string, Positions> lines;
    for (const std::size_t position : positions) {
        if (values[position].ratio) {
            for (const std::string& line :
                 {'r' + values[position].row, 'c' + values[position].column, std::string()}) {
                lines[line].push_back(position);
            }
        }
    }
    for (auto& [line, some] : lines) {
        const double middle = blockAt(values, some, Likeness::RoughlyScaled).ratio;
        const std::size_t changed = some.size();
        std::erase_if(some, [&](std::size_t position) {
            return std::abs(*values[position].ratio - middle) > roundingOfRatios;
        });
        if (middle > 0 && std::abs(middle - 1) > 2 * roundingOfRatios && 2 * some.size() > changed) {
            addRectangles(values, some, Likeness::RoughlyScaled, blocks);
        }
    }
}

/// The largest first and, among equals, the most exact.
std::vector<Block> candidateBlocks(const std::vector<ChangedValue>& values, const Positions& left) {
    std::vector<Block> blocks;
    for (const Likeness likeness : {Likeness::Scaled, Likeness::Set, Likeness::Shifted}) {
        std::map<std::string, Positions> byKey;
        for (const std::size_t position : left) {
            byKey[likenessKey(values[position], likeness)].push_back(position);
        }
        byKey.erase("");
        for (const auto& [key, positions] : byKey) {
            addRectangles(values, positions, likeness, blocks);
        }
    }
    addRoughlyScaled(values, left, blocks);
    std::ranges::stable_sort(blocks, std::greater(), [](const Block& block) { return block.values.size(); });
    return blocks;
}

} // namespace

std::vector<Block> blocksOf(const std::vector<ChangedValue>& values) {
    std::vector<Block> blocks;
    std::vector<bool> taken(values.size());
    const auto isTaken = [&](std::size_t position) { return static_cast<bool>(taken[position]); };
    Positions left(values.size());
    std::iota(left.begin(), left.end(), 0);
    // A second round finds what is left of a row that crossed a column.
    for (int round = 0; round < 2; ++round) {
        for (Block& block : candidateBlocks(values, left)) {
            if (std::ranges::none_of(block.values, isTaken)) {
                for (const std::size_t position : block.values) {
                    taken[position] = true;
                }
                blocks.push_back(std::move(block));
            }
        }
        std::erase_if(left, isTaken);
    }
    std::ranges::transform(left, std::back_inserter(blocks), [&](std::size_t position) {
        return blockAt(values, {position}, Likeness::Alone);
    });
    std::ranges::sort(blocks, {}, [](const Block& block) { return block.values.front(); });
    return blocks;
}

std::string someOf(const std::vector<std::string>& chosen, const std::vector<std::string>& all,
                   const std::string& pluralNoun) {
    std::vector<std::string> others = all;
    std::erase_if(others, [&](const std::string& name) { return std::ranges::count(chosen, name) > 0; });
    if (chosen.size() < 3 || 2 * others.size() >= chosen.size() || all.empty()) {
        return listInWords(chosen);
    }
    return "all " + pluralNoun + (others.empty() ? "" : " but " + listInWords(others));
}

} // namespace lw::notes
