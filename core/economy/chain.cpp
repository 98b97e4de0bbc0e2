#include "core/economy/chain.h"

#include "core/economy/score.h"

#include <algorithm>
#include <map>

namespace lw::economy {
namespace {

using village::GoodIndex;

struct Supplier {
    const village::Building* building = nullptr;
    Rate rate;
};

/// Finds a supplier for each good that a building needs, directly or not.
struct SupplierSearch {
    const village::Rules& rules;
    const village::Biome* biome;
    Conditions conditions;
    std::map<GoodIndex, Supplier> suppliers;
    /// Suppliers before their consumers, except round a cycle.
    std::vector<GoodIndex> finished;

    void visit(GoodIndex good, const village::Building* building) {
        Supplier& supplier = suppliers[good] = {building};
        if (building != nullptr) {
            supplier.rate = rateOfGood(rules, *building, good, biome, conditions);
            for (const Flow& due : supplier.rate.upkeep) {
                addFlow(supplier.rate.inputs, due);
            }
        }
        for (const Flow& input : supplier.rate.inputs) {
            if (!suppliers.contains(input.good)) {
                visit(input.good, makerIn(rules, input.good, biome, conditions));
            }
        }
        finished.push_back(good);
    }
};

/// The shortest way from a good through its ingredients back to itself; empty if there is none.
std::vector<GoodIndex> cycleThrough(const std::vector<std::vector<GoodIndex>>& ingredients, GoodIndex start) {
    std::map<GoodIndex, GoodIndex> reachedFrom;
    std::vector<GoodIndex> queue{start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const GoodIndex good = queue[next];
        for (const GoodIndex ingredient : ingredients[good]) {
            if (ingredient == start) {
                std::vector<GoodIndex> cycle{good};
                while (cycle.front() != start) {
                    cycle.insert(cycle.begin(), reachedFrom[cycle.front()]);
                }
                return cycle;
            }
            if (reachedFrom.emplace(ingredient, good).second) {
                queue.push_back(ingredient);
            }
        }
    }
    return {};
}

} // namespace

Chain chainOf(const village::Rules& rules, const village::Building& building, const village::Biome* biome,
              const Conditions& conditions, std::optional<GoodIndex> output) {
    if (building.outputs.empty()) {
        return {};
    }
    const GoodIndex product = output.value_or(*building.product());
    SupplierSearch search{rules, biome, conditions};
    search.visit(product, &building);

    Chain chain;
    std::map<GoodIndex, std::size_t> stageOf;
    for (auto good = search.finished.rbegin(); good != search.finished.rend(); ++good) {
        stageOf[*good] = chain.stages.size();
        chain.stages.push_back({*good, search.suppliers[*good].building});
    }
    double most = 0;
    double net = chain.stages.front().perHour = search.suppliers[product].rate.output.perHour;
    for (std::size_t index = 0; index < chain.stages.size(); ++index) {
        ChainStage& stage = chain.stages[index];
        const Rate& rate = search.suppliers[stage.good].rate;
        if (const auto spare = std::ranges::find(chain.spare, stage.good, &Flow::good);
            spare != chain.spare.end()) {
            stage.fromByProducts = std::min(spare->perHour, stage.perHour);
            spare->perHour -= stage.fromByProducts;
            stage.perHour -= stage.fromByProducts;
        }
        if (rate.output.perHour <= 0) {
            stage.refusal = stage.building == nullptr ? "no building makes it"
                                                      : rate.refusal.value_or("its output here is 0");
            continue;
        }
        stage.count = stage.perHour / rate.output.perHour;
        chain.buildings += *stage.count;
        chain.workers += *stage.count * stage.building->costs.workers;
        most = std::max(most, *stage.count);
        for (const Flow& made : rate.byProducts) {
            addFlow(chain.spare, {made.good, made.perHour * *stage.count});
        }
        for (const Flow& input : rate.inputs) {
            const std::size_t from = stageOf[input.good];
            const ChainLink link{from, index, input.perHour * *stage.count, from <= index};
            chain.links.push_back(link);
            net -= from == 0 ? link.perHour : 0;
            if (!link.closesCycle) {
                chain.stages[from].perHour += link.perHour;
                chain.stages[from].depth = std::max(chain.stages[from].depth, stage.depth + 1);
            }
        }
    }
    for (ChainStage& stage : chain.stages) {
        stage.isBottleneck = stage.count && nearlyEqual(*stage.count, most);
    }
    std::erase_if(chain.spare, [](const Flow& flow) { return flow.perHour <= 0; });
    chain.netPerBuilding = chain.buildings > 0 ? net / chain.buildings : 0;
    return chain;
}

std::vector<std::vector<GoodIndex>> recipeCycles(const village::Rules& rules) {
    std::vector<std::vector<GoodIndex>> ingredients(rules.goods.size());
    for (const village::Building& building : rules.buildings) {
        for (GoodIndex good = 0; good < rules.goods.size(); ++good) {
            if (building.product() && consumes(building, good)) {
                ingredients[*building.product()].push_back(good);
            }
        }
    }
    std::vector<std::vector<GoodIndex>> cycles;
    std::vector<bool> reported(rules.goods.size());
    for (GoodIndex good = 0; good < rules.goods.size(); ++good) {
        if (auto cycle = cycleThrough(ingredients, good); !reported[good] && !cycle.empty()) {
            for (const GoodIndex member : cycle) {
                reported[member] = true;
            }
            cycles.push_back(std::move(cycle));
        }
    }
    return cycles;
}

bool consumes(const village::Building& building, GoodIndex good) {
    return (building.boost && building.boost->uses.good == good) ||
           std::ranges::find(building.inputs, good, &village::Ingredient::good) != building.inputs.end();
}

} // namespace lw::economy
