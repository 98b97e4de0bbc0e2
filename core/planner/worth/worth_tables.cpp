#include "core/planner/worth/worth_tables.h"

#include "core/base/text.h"
#include "core/planner/worth/prices.h"
#include "core/planner/worth/strength.h"

#include <fmt/format.h>

#include <cmath>

namespace lw::planner {
namespace {

constexpr std::size_t goodsInStrengthTable = 3;

TableCell workedOutCell(double value, bool assumed, const std::string& whyNone) {
    return std::isnan(value) ? TableCell{.note = whyNone} : TableCell{.value = value, .assumed = assumed};
}

} // namespace

Table strengthTable(const Project& project, const economy::Modifiers& modifiers) {
    const village::Rules& rules = project.village();
    const auto strengths = strengthsOf(project, modifiers);
    Table table{.title = "Strength: what a village is worth to a realm, where 1 is the mean",
                .corner = "Biome",
                .columns = {{"strength", "Strength"}},
                .decimals = 2,
                .neutral = 1};
    for (const realm::Basket& basket : project.realm().planning.baskets) {
        table.columns.push_back({"for_" + basket.id, "For " + basket.name});
    }
    table.columns.push_back({"main_goods", "Mostly from"});
    for (std::size_t index = 0; strengths && index < rules.biomes.size() && rules.hasBiomes(); ++index) {
        const bool assumed = !strengths->assumed.empty();
        const village::Biome& biome = rules.biomes[index];
        const BiomeStrength& own = strengths->biomes[index];
        table.rows.push_back({biome.id, biome.shortName, biome.name, biome.color});
        table.cells.push_back(workedOutCell(own.strength, assumed, "No basket can be delivered"));
        for (const double strength : own.byBasket) {
            table.cells.push_back(workedOutCell(strength, assumed, "This basket can't be delivered"));
        }
        std::vector<std::string> goods;
        for (const village::GoodIndex good : own.mainGoods()) {
            if (goods.size() < goodsInStrengthTable) {
                goods.push_back(fmt::format("{} {}%", rules.goods[good].name,
                                            fixedNumber(100 * own.byGood[good] / own.strength, 0)));
            }
        }
        table.cells.push_back({join(goods, ", ")});
    }
    return table;
}

Table pricesTable(const Project& project, const economy::Modifiers& modifiers) {
    const village::Rules& rules = project.village();
    const auto prices = pricesOf(project, modifiers);
    Table table{
        .title = "Fair prices: what one more of each good costs the best realm",
        .corner = "Good",
        .columns = {{"price", "Fair price"}, {"worth", "Worth"}, {"worth_over_price", "Worth ÷ price"}},
        .decimals = 2};
    for (std::size_t index = 0; prices && index < rules.goods.size() && rules.hasGoods(); ++index) {
        const village::Good& good = rules.goods[index];
        const double price = prices->goods[index];
        table.rows.push_back({good.id, good.name, "", good.color});
        table.cells.push_back(workedOutCell(price, prices->assumed, "No realm can make it"));
        table.cells.push_back({.value = good.worth, .assumed = project.isAssumed(goodPath(good) / "worth")});
        table.cells.push_back(price > 0 ? TableCell{.value = good.worth / price, .assumed = prices->assumed}
                                        : TableCell{.note = price == 0 ? "There is more of it than is needed"
                                                                       : "No realm can make it"});
    }
    return table;
}

Table marginsTable(const Project& project, const economy::Modifiers& modifiers) {
    const village::Rules& rules = project.village();
    const auto prices = pricesOf(project, modifiers);
    Table table{
        .title = "Margins an hour, and payback in hours",
        .corner = "Building",
        .columns = {{"biome", "Best in"},
                    {"margin", "Margin", "Outputs less inputs and upkeep, an hour, at fair prices"},
                    {"rent", "Rent", "What its room and workers would earn otherwise, an hour"},
                    {"profit", "Profit", "Margin less rent: 0 for a recipe that is used"},
                    {"margin_at_worth", "Margin at worth", "The margin at the goods' typed worth"},
                    {"payback_hours", "Payback", "Hours until its margin has paid for it"},

                    {"payback_hours_at_worth", "Payback at worth", "The payback at the goods' typed worth"},
                    {"build_cost", "Build cost", "At fair prices"}},
        .decimals = 2};
    for (std::size_t index = 0; prices && index < rules.buildings.size(); ++index) {
        const village::Building& building = rules.buildings[index];
        const std::optional<RecipeAccount>& account = prices->recipes[index];
        if (!building.product()) {
            continue;
        }
        table.rows.push_back({building.id, building.name, "", building.color});
        if (!account) {
            table.cells.insert(table.cells.end(), table.columns.size(),
                               {.note = "The best realm can't run it"});
            continue;
        }
        const double profit = account->margin - account->rent;
        table.cells.push_back(
            {rules.biomes[account->biome].shortName + (account->boosted ? ", boosted" : "")});
        for (const double value :
             {account->margin, account->rent, std::abs(profit) < 1e-7 * account->rent ? 0 : profit,
              account->marginAtWorth, account->paybackHours(), account->paybackHoursAtWorth(),
              account->buildCost}) {
            table.cells.push_back(workedOutCell(value, prices->assumed, "It never pays for itself"));
        }
    }
    return table;
}

} // namespace lw::planner
