#pragma once

#include "core/kinds/village/rules.h"

#include <optional>
#include <string>
#include <vector>

namespace lw::realm {

/// Goods that are wanted together, in fixed proportions.
struct Basket {
    std::string id;
    std::string name;
    /// In the order of the village rules' goods. No amount is 0.
    std::vector<village::Ingredient> goods;
    /// It lists no goods itself, and so holds one of each that can be made.
    bool automatic = false;
};

/// The `realm.planning` part of a project.
struct Planning {
    /// How many production buildings a village may have, unless a plan says otherwise.
    int buildings = 1;
    /// The share of any good that is lost between two villages, unless a plan says otherwise.
    double loss = 0;
    /// The food that each village eats in an hour.
    double ration = 0;
    /// How many kinds of food it needs: none counts for more than ration / variety.
    int variety = 1;
    std::vector<village::GoodIndex> foods;
    std::vector<Basket> baskets;
    /// How many workers a village has, unless a plan says otherwise; nothing for no limit.
    std::optional<int> workers;
};

constexpr NumberRange villageBuildingsRange{1, 1000};
constexpr NumberRange villageWorkersRange{1, 1'000'000};
constexpr NumberRange lossRange{0, 1};
constexpr NumberRange rationRange{0, 1'000'000};
constexpr NumberRange varietyRange{1, 256};
constexpr NumberRange basketAmountRange{0, 1'000'000};

Planning readPlanning(const Reader& in, const village::Rules& village);

JsonPath planningPath();
JsonPath basketPath(const Basket& basket);

} // namespace lw::realm
