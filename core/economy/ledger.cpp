#include "core/economy/ledger.h"

#include "core/economy/site_rates.h"
#include "core/kinds/village/layout/layout_map.h"

namespace lw::economy {
namespace {

/// Supply settles one link of a chain a round; a cycle that starves itself only approaches its end.
constexpr int maxSettlingRounds = 1000;

/// All the buildings of one type, which supply treats alike.
struct Trade {
    const village::Building* building;
    double cyclesPerHour = 0;
};

std::vector<Trade> tradesOn(const village::Rules& rules, const Map& map, const Modifiers& modifiers) {
    std::vector<Trade> trades;
    for (const village::Building& building : rules.buildings) {
        for (const Marker& placed : village::buildingsOn(map)) {
            if (placed.id != building.id || !placed.problem.empty()) {
                continue;
            }
            if (trades.empty() || trades.back().building != &building) {
                trades.push_back({&building});
            }
            trades.back().cyclesPerHour +=
                rateOnSite(rules, building, map, placed.tile, {.modifiers = modifiers}).output.perHour /
                building.amount;
        }
    }
    return trades;
}

/// Fills in what is made and used when each good covers this share of what is wanted.
void work(const std::vector<Trade>& trades, const std::vector<double>& supplied,
          std::vector<LedgerLine>& lines) {
    for (LedgerLine& line : lines) {
        line.made = line.used = 0;
    }
    for (const auto& [building, fullCycles] : trades) {
        double cycles = fullCycles;
        for (const village::Ingredient& input : building->inputs) {
            cycles = std::min(cycles, fullCycles * supplied[input.good]);
        }
        for (const village::Ingredient& input : building->inputs) {
            lines[input.good].used += cycles * input.amount;
        }
        if (const auto& boost = building->boost) {
            const double boostedCycles = std::min(cycles, fullCycles * supplied[boost->uses.good]);
            lines[boost->uses.good].used += boostedCycles * boost->uses.amount;
            lines[building->output].made += boostedCycles * building->amount * (boost->factor - 1);
        }
        lines[building->output].made += cycles * building->amount;
    }
}

} // namespace

std::vector<LedgerLine> ledgerOf(const village::Rules& rules, const Map& map, const Modifiers& modifiers) {
    const std::vector<Trade> trades = tradesOn(rules, map, modifiers);
    std::vector<LedgerLine> lines(rules.goods.size());
    std::vector<double> supplied(lines.size(), 1);
    work(trades, supplied, lines);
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
        work(trades, supplied, lines);
    }

    for (const Trade& trade : trades) {
        lines[trade.building->output].assumed |= trade.building->rateAssumed;
        for (const village::Ingredient& input : trade.building->inputs) {
            lines[input.good].optional = false;
        }
    }
    std::vector<LedgerLine> involved;
    for (village::GoodIndex good = 0; good < lines.size(); ++good) {
        if (atFullWork[good].made > 0 || atFullWork[good].used > 0) {
            involved.push_back(lines[good]);
            involved.back().good = good;
            involved.back().shortfall = atFullWork[good].used * (1 - supplied[good]);
        }
    }
    return involved;
}

} // namespace lw::economy
