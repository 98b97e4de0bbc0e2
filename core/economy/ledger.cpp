#include "core/economy/ledger.h"

#include "core/economy/site_rates.h"
#include "core/kinds/village/layout/layout_map.h"

namespace lw::economy {
namespace {

/// Supply settles one link of a chain a round; a cycle that starves itself only approaches its end.
constexpr int maxSettlingRounds = 1000;

/// All the buildings of one type, which supply treats alike. Flows are at full work, without the boost.
struct Trade {
    /// Null for a civic building.
    const village::Building* building = nullptr;
    const village::Costs* costs = nullptr;
    int count = 0;
    double cyclesPerHour = 0;
    std::vector<Flow> outputs;
};

std::vector<Trade> tradesOn(const village::Rules& rules, const Map& map, const Modifiers& modifiers) {
    std::vector<Trade> trades;
    const auto add = [&](const std::string& id, Trade trade) {
        for (const Marker& placed : village::buildingsOn(map)) {
            if (placed.id != id || !placed.problem.empty()) {
                continue;
            }
            ++trade.count;
            if (trade.building != nullptr) {
                const Rate rate =
                    rateOnSite(rules, *trade.building, map, placed.tile, {.modifiers = modifiers});
                trade.cyclesPerHour += rate.cyclesPerHour;
                for (const Flow& made : rate.outputs()) {
                    addFlow(trade.outputs, made);
                }
            }
        }
        if (trade.count > 0) {
            trades.push_back(std::move(trade));
        }
    };
    for (const village::Building& building : rules.buildings) {
        add(building.id, {&building, &building.costs});
    }
    for (const village::CivicBuilding& civic : rules.placement.civic) {
        add(civic.id, {nullptr, &civic.costs});
    }
    return trades;
}

/// Fills in what is made and used when each good covers this share of what is wanted.
void work(const village::Rules& rules, const std::vector<Trade>& trades, const std::vector<double>& supplied,
          std::vector<LedgerLine>& lines) {
    for (LedgerLine& line : lines) {
        line.made = line.used = line.upkeep = 0;
    }
    for (const Trade& trade : trades) {
        double pace = 1;
        for (const village::Ingredient& due : trade.costs->upkeep) {
            const double share = isPaidFromOutside(rules, due.good) ? 1 : supplied[due.good];
            lines[due.good].upkeep += share * trade.count * due.amount;
            lines[due.good].used += share * trade.count * due.amount;
            pace = std::min(pace, share);
        }
        if (trade.building == nullptr) {
            continue;
        }
        for (const village::Ingredient& input : trade.building->inputs) {
            pace = std::min(pace, supplied[input.good]);
        }
        for (const village::Ingredient& input : trade.building->inputs) {
            lines[input.good].used += pace * trade.cyclesPerHour * input.amount;
        }
        if (const auto& boost = trade.building->boost; boost && !trade.outputs.empty()) {
            const double boosted = std::min(pace, supplied[boost->uses.good]);
            lines[boost->uses.good].used += boosted * trade.cyclesPerHour * boost->uses.amount;
            pace += boosted * (boost->factor - 1);
        }
        for (const Flow& made : trade.outputs) {
            lines[made.good].made += pace * made.perHour;
        }
    }
}

} // namespace

std::vector<LedgerLine> ledgerOf(const village::Rules& rules, const Map& map, const Modifiers& modifiers) {
    const std::vector<Trade> trades = tradesOn(rules, map, modifiers);
    std::vector<LedgerLine> lines(rules.goods.size());
    std::vector<double> supplied(lines.size(), 1);
    work(rules, trades, supplied, lines);
    const std::vector<LedgerLine> atFullWork = lines;
    for (int round = 0; round < maxSettlingRounds; ++round) {
        const std::vector<double> before = supplied;
        for (village::GoodIndex good = 0; good < lines.size(); ++good) {
            const double wanted = atFullWork[good].used;
            supplied[good] = wanted > 0 ? std::min(1.0, lines[good].made / wanted) : 1;
        }
        if (supplied == before) {
            break;
        }
        work(rules, trades, supplied, lines);
    }

    for (const Trade& trade : trades) {
        for (const Flow& made : trade.outputs) {
            lines[made.good].assumed |= trade.building->rateAssumed;
        }
        for (const village::Ingredient& due : trade.costs->upkeep) {
            lines[due.good].optional &= isPaidFromOutside(rules, due.good);
        }
        for (const village::Ingredient& input :
             trade.building != nullptr ? trade.building->inputs : std::vector<village::Ingredient>()) {
            lines[input.good].optional = false;
        }
    }
    std::vector<LedgerLine> involved;
    for (village::GoodIndex good = 0; good < lines.size(); ++good) {
        if (atFullWork[good].made > 0 || atFullWork[good].used > 0) {
            involved.push_back(lines[good]);
            involved.back().good = good;
            const double bill = isPaidFromOutside(rules, good) ? atFullWork[good].upkeep : 0;
            involved.back().shortfall = (atFullWork[good].used - bill) * (1 - supplied[good]);
            involved.back().fromOutside = bill > 0 && bill == atFullWork[good].used;
        }
    }
    return involved;
}

int workersOn(const village::Rules& rules, const Map& map) {
    int workers = 0;
    for (const Trade& trade : tradesOn(rules, map, {})) {
        workers += trade.count * trade.costs->workers;
    }
    return workers;
}

} // namespace lw::economy
