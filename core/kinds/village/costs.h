#pragma once

#include "core/base/reader.h"

#include <span>
#include <string>
#include <vector>

namespace lw::village {

/// A position in Rules::goods.
using GoodIndex = std::size_t;

/// So much of one good.
struct Ingredient {
    GoodIndex good = 0;
    double amount = 0;

    bool operator==(const Ingredient&) const = default;
};

/// 0 if the good isn't among them.
double amountOf(std::span<const Ingredient> amounts, GoodIndex good);

/// What it takes to put a building up and to keep it. No amount is 0.
struct Costs {
    int workers = 0;
    /// Used each hour that it stands, however much it works.
    std::vector<Ingredient> upkeep;
    /// Paid once.
    std::vector<Ingredient> build;
    double buildSeconds = 0;
};

constexpr NumberRange workersRange{0, 10'000};
constexpr NumberRange costRange{0, 1'000'000'000};
constexpr NumberRange buildSecondsRange{0, 100'000'000};

/// An object of amounts by good, which may be left out. Amounts of 0 are dropped.
std::vector<Ingredient> readAmounts(const Reader& in, const std::vector<std::string>& goodIds,
                                    NumberRange range);

/// From a building's own object, where each part may be left out.
Costs readCosts(const Reader& building, const std::vector<std::string>& goodIds);

} // namespace lw::village
