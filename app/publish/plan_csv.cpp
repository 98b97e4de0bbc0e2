#include "app/publish/plan_csv.h"

#include "core/base/text.h"
#include "core/io/sheets/table_writer.h"
#include "core/planner/problem.h"
#include "core/planner/words.h"

namespace lw::app {
namespace {

class PlanRows {
public:
    PlanRows(const Project& project, const planner::Plan& plan)
        : project_(project), rules_(project.village()), plan_(plan) {}

    std::string text() && {
        for (village_ = 0; village_ < plan_.villages.size(); ++village_) {
            for (const planner::Works& works : plan_.villages[village_].works) {
                addWorks(works);
            }
            addAll("eats", plan_.villages[village_].eats);
            addAll("upkeep", plan_.villages[village_].upkeep);
            for (const planner::Shipment& shipment : plan_.shipments) {
                if (shipment.from == village_) {
                    add("sends", {shipment.good, shipment.perHour}, shipment.to);
                } else if (shipment.to == village_) {
                    add("receives", {shipment.good, shipment.perHour * (1 - plan_.request.loss)},
                        shipment.from);
                }
            }
            if (village_ == 0) {
                std::vector<village::Ingredient> delivered;
                planner::addAmounts(delivered, project_.realm().planning.baskets[plan_.request.basket].goods,
                                    plan_.basketsPerHour);
                addAll("delivers", delivered);
            }
        }
        return std::move(text_);
    }

private:
    void addWorks(const planner::Works& works) {
        const village::Building& building = rules_.buildings[works.building];
        building_ = building.name;
        // Only on one row, so that these columns can be summed.
        numbers_ = {std::to_string(works.count), exactNumber(works.working),
                    std::to_string(works.count * building.costs.workers)};
        add("makes", {*building.product(), works.made});
        numbers_.assign(numbers_.size(), "");
        addAll("makes", works.byProducts);
        const double extra = building.boost ? works.boosted * (building.boost->factor - 1) : 0;
        const double cyclesEach = works.made / building.outputs.front().amount / (works.working + extra);
        std::vector<village::Ingredient> used;
        planner::addAmounts(used, building.inputs, works.working * cyclesEach);
        if (works.boosted > 0) {
            planner::addAmounts(used, {&building.boost->uses, 1}, works.boosted * cyclesEach);
        }
        addAll("uses", used);
        building_.clear();
    }

    void addAll(const char* flow, const std::vector<village::Ingredient>& amounts) {
        for (const village::Ingredient& amount : amounts) {
            add(flow, amount);
        }
    }

    void add(const char* flow, village::Ingredient amount, std::optional<std::size_t> other = std::nullopt) {
        const auto field = [](const std::string& words) { return io::spreadsheetField(words, ','); };
        text_ += join({field(planner::villageName(rules_, plan_, village_)), village_ == 0 ? "yes" : "no",
                       field(building_), join(numbers_, ","), flow, field(rules_.goods[amount.good].name),
                       exactNumber(amount.amount),
                       other ? field(planner::villageName(rules_, plan_, *other)) : ""},
                      ",") +
                 '\n';
    }

    const Project& project_;
    const village::Rules& rules_;
    const planner::Plan& plan_;
    std::string text_ = "Village,Capital,Building,Count,Working,Workers,Flow,Good,An hour,Other village\n";
    // Of the rows at hand.
    std::size_t village_ = 0;
    std::string building_;
    std::vector<std::string> numbers_ = std::vector<std::string>(3);
};

} // namespace

std::string planAsCsv(const Project& project, const planner::Plan& plan) {
    return PlanRows(project, plan).text();
}

} // namespace lw::app
