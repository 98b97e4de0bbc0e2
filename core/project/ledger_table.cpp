#include "core/project/ledger_table.h"

#include "core/economy/ledger.h"
#include "core/project/layouts.h"

namespace lw {

Table ledgerTable(const Project& project, const economy::Conditions& conditions) {
    const village::Rules& rules = project.village();
    Table table{.title = "Layouts' ledgers, " + conditions.per(),
                .corner = "Layout and good",
                .columns = {{"made", "Made"}, {"used", "Used"}, {"left", "Left"}, {"short", "Short"}},
                .decimals = 1 + periodInfo(conditions.period).moreDecimals};
    for (const village::Layout& layout : rules.layouts) {
        for (const economy::LedgerLine& line :
             economy::ledgerOf(rules, layoutMap(project, layout), conditions.modifiers)) {
            const village::Good& good = rules.goods[line.good];
            table.rows.push_back({.id = layout.id + '.' + good.id,
                                  .label = layout.name + ": " + good.name,
                                  .color = good.color});
            for (const double perHour :
                 {line.made, line.used, std::max(line.made - line.used, 0.0), line.shortfall}) {
                TableCell& cell = table.cells.emplace_back();
                cell.value = conditions.shown(perHour);
                cell.assumed = line.assumed;
            }
        }
    }
    return table;
}

} // namespace lw
