#include "app/publish/plan_page.h"

#include "core/base/text.h"
#include "core/io/sheets/page_table.h"
#include "core/planner/words.h"

#include <fmt/format.h>

namespace lw::app {
namespace {

Table plannedVillagesTable(const village::Rules& rules, const planner::Plan& plan) {
    Table table{.corner = "Village", .columns = {{"buildings", "Buildings"}, {"sends", "Sends an hour"}}};
    for (std::size_t from = 0; from < plan.villages.size(); ++from) {
        table.rows.push_back({"", planner::villageName(rules, plan, from) + (from == 0 ? " (capital)" : "")});
        std::vector<std::string> buildings;
        buildings.reserve(plan.villages[from].works.size());
        for (const planner::Works& works : plan.villages[from].works) {
            buildings.push_back(fmt::format("{} ×{}", rules.buildings[works.building].name, works.count));
        }
        std::vector<std::string> sent;
        for (std::size_t to = 0; to < plan.villages.size(); ++to) {
            std::vector<village::Ingredient> goods;
            for (const planner::Shipment& shipment : plan.shipments) {
                if (shipment.from == from && shipment.to == to) {
                    goods.push_back({shipment.good, shipment.perHour});
                }
            }
            if (!goods.empty()) {
                sent.push_back(planner::amountsText(rules, goods) + " to " +
                               planner::villageName(rules, plan, to));
            }
        }
        table.cells.push_back({join(buildings, ", ")});
        table.cells.push_back({join(sent, "; ")});
    }
    return table;
}

} // namespace

std::string planAsPage(const Project& project, const planner::Plan& plan, io::Markup markup) {
    const village::Rules& rules = project.village();
    std::vector<std::string> blocks{io::pageParagraph(
        fmt::format("{}, basket {}: {}{}", planner::rankName(project.realm(), plan.request.rank),
                    project.realm().planning.baskets[plan.request.basket].name,
                    plan.found() ? planner::rateText(plan.basketsPerHour) + " baskets an hour. " : "",
                    planner::verdictText(rules, plan)),
        markup)};
    if (plan.found()) {
        blocks.push_back(io::pageTable(plannedVillagesTable(rules, plan), markup));
    }
    for (const std::string& note : {planner::billsText(rules, plan), planner::assumedText(plan.assumed)}) {
        if (!note.empty()) {
            blocks.push_back(io::pageParagraph(note, markup));
        }
    }
    return join(blocks, "\n");
}

} // namespace lw::app
