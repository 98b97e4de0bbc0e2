#include "core/planner/outcome.h"

#include "core/planner/model.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace lw::planner {
namespace {

/// Less than this is the solver's rounding.
constexpr double solverDust = 1e-9;

Village villageOf(const Problem& problem, const Holding& holding, const Program& program,
                  const std::vector<int>& counts) {
    const Place& place = problem.places[holding.place];
    Village village{place.where};
    for (const WorksColumns& columns : holding.works) {
        const village::Building& rule = problem.rules->buildings[columns.building];
        const double working = program.value(columns.working);
        // A building that makes millions may be needed for a moment.
        const double dust =
            solverDust / std::max(1.0, problem.topRate(place, columns.building, *rule.product()));
        if (working <= dust || counts[columns.building] == 0) {
            continue;
        }
        const double boosted = std::clamp(program.value(columns.boosted), 0.0, working);
        const double extra = rule.boost ? boosted * (rule.boost->factor - 1) : 0;
        village.works.push_back(
            {.building = columns.building,
             .count = std::clamp(static_cast<int>(std::ceil(working - 1e-7)), 1, counts[columns.building]),
             .working = working,
             .boosted = boosted > dust ? boosted : 0,
             .made = (working + extra) * place.cycles[columns.building] * rule.outputs.front().amount,
             .capacity = place.ground.capacity[columns.building]});
        Works& works = village.works.back();
        addAmounts(works.byProducts, std::span(place.yields[columns.building]).subspan(1),
                   (working + extra) * place.cycles[columns.building]);
        village.workers += works.count * rule.costs.workers;
        addAmounts(village.upkeep, rule.costs.upkeep, works.count);
    }
    for (const village::CivicBuilding& civic : problem.rules->placement.civic) {
        village.workers += civic.costs.workers;
        addAmounts(village.upkeep, civic.costs.upkeep);
    }
    for (village::GoodIndex good = 0; good < holding.eaten.size(); ++good) {
        if (const double eaten = program.value(holding.eaten[good]); eaten > solverDust) {
            village.eats.push_back({good, eaten});
        }
    }
    return village;
}

/// Pairs the largest sender left with the largest receiver left, which makes for few shipments.
void addShipments(std::vector<Shipment>& shipments, village::GoodIndex good, Model& model) {
    std::vector<double> surplus;
    surplus.reserve(model.holdings().size());
    for (const Holding& holding : model.holdings()) {
        surplus.push_back(model.program().value(holding.sent[good]) -
                          model.program().value(holding.received[good]));
    }
    while (true) {
        const auto from = std::ranges::max_element(surplus);
        const auto to = std::ranges::min_element(surplus);
        const double amount = std::min(*from, -*to);
        if (amount <= solverDust) {
            return;
        }
        shipments.push_back({good, static_cast<std::size_t>(from - surplus.begin()),
                             static_cast<std::size_t>(to - surplus.begin()), amount});
        *from -= amount;
        *to += amount;
    }
}

/// Solves again for the least work and carriage that deliver as much.
bool cutWaste(Model& model) {
    Program& program = model.program();
    const double most = program.value(model.delivered());
    for (const Holding& holding : model.holdings()) {
        for (const WorksColumns& works : holding.works) {
            for (const Column column : {works.count, works.working}) {
                program.setObjective(column, -1);
            }
        }
        for (const Column sent : holding.sent) {
            program.setObjective(sent, -1);
        }
    }
    // The last digit of the most may be one too high.
    return std::ranges::any_of(std::array{0.0, 1e-12, 1e-9, 1e-6}, [&](double leeway) {
        program.setBounds(model.delivered(), most * (1 - leeway), most * (1 - leeway));
        return program.solvePrecisely() == Solved::Optimal;
    });
}

} // namespace

bool fillIn(Plan& plan, const Problem& problem, const Choice& choice) {
    Model model(problem, choice.places);
    Program& program = model.program();
    for (std::size_t village = 0; village < choice.places.size(); ++village) {
        for (const WorksColumns& works : model.holdings()[village].works) {
            // Upkeep is paid on whole buildings.
            const int count = choice.counts[village][works.building];
            program.setBounds(works.count, problem.upkeep[works.building].empty() ? 0 : count, count);
        }
    }
    if (program.solvePrecisely() != Solved::Optimal || program.value(model.delivered()) <= 0 ||
        !cutWaste(model)) {
        return false;
    }
    plan.basketsPerHour = program.value(model.delivered()) / problem.scale;
    plan.villages.clear();
    std::vector<Pin> pins = plan.request.pins;
    for (std::size_t index = 0; index < choice.places.size(); ++index) {
        Village village = villageOf(problem, model.holdings()[index], program, choice.counts[index]);
        if (const auto pin = std::ranges::find(pins, village.place); pin != pins.end()) {
            village.pinned = true;
            pins.erase(pin);
        }
        plan.villages.push_back(std::move(village));
    }
    plan.shipments.clear();
    for (village::GoodIndex good = 0; good < problem.useful.size(); ++good) {
        addShipments(plan.shipments, good, model);
    }
    return true;
}

} // namespace lw::planner
