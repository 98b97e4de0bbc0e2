#include "tests/core/plan_audit.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace lw::test {
namespace {

struct PlanAudit {
    const planner::Planner& planner;
    const planner::Plan& plan;
    const village::Rules& rules = planner.project().village();
    const realm::Planning& planning = planner.project().realm().planning;
    std::string faults;
    /// By good, for the village that is being audited.
    std::vector<double> in;
    std::vector<double> out;
    std::vector<bool> mayBeSpare;
    int workers = 0;

    void require(bool holds, std::size_t village, const std::string& fault) {
        faults += holds ? "" : fmt::format("village {}: {}\n", village, fault);
    }

    static bool atMost(double value, double limit) { return value <= limit * (1 + 1e-6) + 1e-6; }

    void auditCosts(const village::Costs& costs, int count) {
        workers += count * costs.workers;
        for (const village::Ingredient& due : costs.upkeep) {
            const auto makesIt = [&](const village::Building& each) { return each.makes(due.good); };
            out[due.good] += std::ranges::any_of(rules.buildings, makesIt) ? count * due.amount : 0;
            mayBeSpare[due.good] = true;
        }
    }

    void auditBuildings(std::size_t index) {
        const planner::Village& village = plan.villages[index];
        const planner::Pin& place = village.place;
        const planner::Room ground = place.seed
                                         ? planner::roomOfMap(rules, rules.biomes[place.biome], *place.seed)
                                         : planner.ground(place.biome);
        std::vector<int> counts(rules.buildings.size());
        for (const planner::Works& works : village.works) {
            const village::Building& building = rules.buildings[works.building];
            counts[works.building] += works.count;
            require(counts[works.building] <= ground.capacity[works.building], index,
                    "no room for " + building.id);
            require(atMost(works.working, works.count) && atMost(works.boosted, works.working), index,
                    building.id + " is overworked");
            require(works.working > works.count - 1, index, building.id + " stands idle");
            const double cycles = cyclesAnHour(rules, works.building, place.biome);
            const double worked =
                works.working + (building.boost ? works.boosted * (building.boost->factor - 1) : 0);
            for (const village::Ingredient& made : building.outputs) {
                in[made.good] += worked * made.amount * 3600 / (building.cycleSeconds + 3) *
                                 rules.biomes[place.biome].productivity[made.good];
                mayBeSpare[made.good] = mayBeSpare[made.good] || building.outputs.size() > 1;
            }
            auditCosts(building.costs, works.count);
            for (const village::Ingredient& input : building.inputs) {
                out[input.good] += works.working * cycles * input.amount;
            }
            if (works.boosted > 0) {
                out[building.boost->uses.good] += works.boosted * cycles * building.boost->uses.amount;
            }
        }
        require(std::reduce(counts.begin(), counts.end()) <= plan.request.buildings, index,
                "too many buildings");
        for (const planner::SharedRoom& shared : ground.shared) {
            require(atMost(std::inner_product(counts.begin(), counts.end(), shared.shares.begin(), 0.0), 1),
                    index, "too much on the ground of " + rules.buildings[shared.owner].id);
        }
    }

    void auditMeals(std::size_t index) {
        double eaten = 0;
        for (const village::Ingredient& food : plan.villages[index].eats) {
            require(std::ranges::count(planning.foods, food.good) == 1, index, "eats what is no food");
            eaten += food.amount;
            out[food.good] += food.amount;
        }
        require(atMost(planning.ration, eaten), index, "goes hungry");
        require(planning.ration == 0 || std::ssize(plan.villages[index].eats) >= planning.variety, index,
                "too few kinds of food");
    }

    void auditVillage(std::size_t index) {
        in.assign(rules.goods.size(), 0);
        out = in;
        mayBeSpare.assign(in.size(), false);
        workers = 0;
        auditBuildings(index);
        for (const village::CivicBuilding& civic : rules.placement.civic) {
            auditCosts(civic.costs, 1);
        }
        require(workers == plan.villages[index].workers && workers <= plan.request.workers.value_or(workers),
                index, "too many workers");
        auditMeals(index);
        for (const planner::Shipment& shipment : plan.shipments) {
            require(shipment.perHour > 0 && shipment.from != shipment.to, index, "an empty shipment");
            in[shipment.good] += shipment.to == index ? shipment.perHour * (1 - plan.request.loss) : 0;
            out[shipment.good] += shipment.from == index ? shipment.perHour : 0;
        }
        for (const village::Ingredient& wanted : planning.baskets[plan.request.basket].goods) {
            out[wanted.good] += index == 0 ? wanted.amount * plan.basketsPerHour : 0;
        }
        for (std::size_t good = 0; good < in.size(); ++good) {
            require(atMost(out[good], in[good]) && (mayBeSpare[good] || atMost(in[good], out[good])), index,
                    fmt::format("{} {} come in and {} go out", in[good], rules.goods[good].id, out[good]));
        }
    }
};

} // namespace

QString faultsOf(const planner::Planner& planner, const planner::Plan& plan) {
    PlanAudit audit{planner, plan};
    audit.require(plan.found() && plan.basketsPerHour > 0 && plan.bound >= plan.basketsPerHour, 0, "no plan");
    audit.require(std::ssize(plan.villages) <= planner.project().realm().villagesAt(plan.request.rank), 0,
                  "too many villages");
    for (std::size_t index = 0; index < plan.villages.size(); ++index) {
        audit.auditVillage(index);
    }
    return QString::fromStdString(audit.faults);
}

double cyclesAnHour(const village::Rules& rules, std::size_t building, std::size_t biome) {
    const village::Building& rule = rules.buildings[building];
    return 3600 / (rule.cycleSeconds + 3) * rules.biomes[biome].productivity[*rule.product()];
}

} // namespace lw::test
