#include "core/planner/model.h"

#include <algorithm>
#include <cmath>

namespace lw::planner {

Model::Model(const Problem& problem, const PlaceList& places)
    : problem_(problem), delivered_(program_.addColumn(0, unbounded)) {
    for (const std::size_t place : places) {
        addHolding(place, false);
    }
    finish();
}

Model::Model(const Problem& problem, Pooled pooled)
    : problem_(problem), delivered_(program_.addColumn(0, unbounded)) {
    addHolding(pooled.capital, false);
    std::vector<Term> villages;
    for (std::size_t place = 0; place < pooled.places; ++place) {
        addHolding(place, true);
        villages.push_back({holdings_.back().villages, 1});
    }
    finish();
    program_.addRow(std::move(villages), 0, problem.villages - 1);
}

void Model::finish() {
    program_.setObjective(delivered_, 1);
    if (problem_.basket.empty()) {
        // Then the only question is whether the villages can be fed.
        program_.addRow({{delivered_, 1}}, 0, 1);
    }
    addTrade();
    addMakers();
}

void Model::addHolding(std::size_t place, bool pooled) {
    const std::size_t goods = problem_.useful.size();
    Holding holding{.place = place,
                    .villages = pooled ? program_.addColumn(0, 0) : Column::None,
                    .sent = std::vector<Column>(goods),
                    .received = std::vector<Column>(goods),
                    .eaten = std::vector<Column>(goods),
                    .balance = std::vector<Row>(goods)};
    Balances balances(goods);
    for (std::size_t building = 0; building < problem_.rules->buildings.size(); ++building) {
        if (problem_.isUseful(building) && problem_.places[place].ground.capacity[building] > 0) {
            addWorks(holding, building, balances);
        }
    }
    addRation(holding, balances);
    addCivicUpkeep(holding, balances);
    addRoom(holding);
    if (holdings_.empty()) {
        for (const village::Ingredient& wanted : problem_.basket) {
            balances[wanted.good].push_back({delivered_, -wanted.amount / problem_.scale});
        }
    }
    for (village::GoodIndex good = 0; good < goods; ++good) {
        std::vector<Term>& terms = balances[good];
        const bool made = std::ranges::any_of(terms, [](const Term& term) { return term.factor > 0; });
        if (std::ranges::any_of(terms, [](const Term& term) { return term.factor < 0; })) {
            holding.received[good] = program_.addColumn(0, unbounded);
            terms.push_back({holding.received[good], 1 - problem_.loss});
        }
        if (made) {
            holding.sent[good] = program_.addColumn(0, unbounded);
            terms.push_back({holding.sent[good], -1});
        }
        if (!terms.empty()) {
            holding.balance[good] = program_.addRow(std::move(terms), 0, unbounded);
        }
    }
    holdings_.push_back(std::move(holding));
}

void Model::addWorks(Holding& holding, std::size_t building, Balances& balances) {
    const village::Building& rule = problem_.rules->buildings[building];
    const Place& place = problem_.places[holding.place];
    const int capacity = place.ground.capacity[building];
    const bool pooled = holding.villages != Column::None;
    // The kinds before these are those of each good's makers.
    const std::size_t kind =
        problem_.useful.size() + building +
        problem_.rules->buildings.size() * (2 * holding.place + (holdings_.empty() ? 1 : 0));
    const Column count = program_.addWholeColumn(pooled ? unbounded : capacity, kind);
    if (pooled && capacity < problem_.buildings) {
        addAtMost(holding, {{count, 1}}, capacity);
    }
    const auto partOf = [this](Column whole) {
        const Column part = program_.addColumn(0, unbounded);
        program_.addRow({{part, 1}, {whole, -1}}, -unbounded, 0);
        return part;
    };
    const std::vector<village::Ingredient>& upkeep = problem_.upkeep[building];
    // Without inputs to save, a building loses nothing by working all the time. With upkeep, its number must
    // stay whole while its work is cut to what is needed.
    WorksColumns works{building, count, rule.inputs.empty() && upkeep.empty() ? count : partOf(count)};
    const double cycles = place.cycles[building];
    const auto addOutputs = [&](Column column, double times) {
        for (const village::Ingredient& made : place.yields[building]) {
            if (problem_.useful[made.good] && made.amount > 0) {
                balances[made.good].push_back({column, cycles * made.amount * times});
            }
        }
    };
    addOutputs(works.working, 1);
    for (const village::Ingredient& input : rule.inputs) {
        balances[input.good].push_back({works.working, -cycles * input.amount});
    }
    for (const village::Ingredient& due : upkeep) {
        balances[due.good].push_back({count, -due.amount});
    }
    if (rule.boost) {
        works.boosted = partOf(works.working);
        addOutputs(works.boosted, rule.boost->factor - 1);
        balances[rule.boost->uses.good].push_back({works.boosted, -cycles * rule.boost->uses.amount});
    }
    holding.works.push_back(works);
}

void Model::addCivicUpkeep(const Holding& holding, Balances& balances) {
    if (problem_.civicUpkeep.empty()) {
        return;
    }
    const Column villages = holding.villages != Column::None ? holding.villages : program_.addColumn(1, 1);
    for (const village::Ingredient& due : problem_.civicUpkeep) {
        balances[due.good].push_back({villages, -due.amount});
    }
}

void Model::addRation(Holding& holding, Balances& balances) {
    if (problem_.ration <= 0) {
        return;
    }
    const bool pooled = holding.villages != Column::None;
    const double helping = problem_.ration / problem_.planning->variety;
    std::vector<Term> meal;
    for (const village::GoodIndex food : problem_.planning->foods) {
        const Column eaten = holding.eaten[food] = program_.addColumn(0, pooled ? unbounded : helping);
        if (pooled) {
            addAtMost(holding, {{eaten, 1}}, helping);
        }
        balances[food].push_back({eaten, -1});
        meal.push_back({eaten, -1});
    }
    addAtMost(holding, std::move(meal), -problem_.ration);
}

void Model::addRoom(Holding& holding) {
    std::vector<Term> all;
    all.reserve(holding.works.size());
    for (const WorksColumns& works : holding.works) {
        all.push_back({works.count, 1});
    }
    holding.buildings = addAtMost(holding, std::move(all), problem_.buildings);
    if (problem_.workers) {
        std::vector<Term> staff;
        for (const WorksColumns& works : holding.works) {
            if (const int workers = problem_.rules->buildings[works.building].costs.workers; workers > 0) {
                staff.push_back({works.count, static_cast<double>(workers)});
            }
        }
        holding.workers = addAtMost(holding, std::move(staff), *problem_.workers);
    }
    for (const SharedRoom& ground : problem_.places[holding.place].ground.shared) {
        std::vector<Term> rivals;
        bool mayFill = false;
        for (const WorksColumns& works : holding.works) {
            if (const double share = ground.shares[works.building]; share > 0) {
                rivals.push_back({works.count, share});
                mayFill |= share * problem_.buildings > 1;
            }
        }
        holding.grounds.push_back(mayFill && rivals.size() > 1 ? addAtMost(holding, rivals, 1) : Row::None);
    }
}

/// The loss is the same between any two villages, so each good needs only one pool.
void Model::addTrade() {
    for (village::GoodIndex good = 0; good < problem_.useful.size(); ++good) {
        std::vector<Term> pool;
        for (const Holding& holding : holdings_) {
            if (holding.sent[good] != Column::None) {
                pool.push_back({holding.sent[good], 1});
            }
            if (holding.received[good] != Column::None) {
                pool.push_back({holding.received[good], -1});
            }
        }
        if (!pool.empty()) {
            program_.addRow(std::move(pool), 0, 0);
        }
    }
}

void Model::addMakers() {
    makers_.resize(problem_.useful.size());
    Balances counts(makers_.size());
    for (const Holding& holding : holdings_) {
        for (const WorksColumns& works : holding.works) {
            const double arriving = &holding == holdings_.data() ? 1 : 1 - problem_.loss;
            for (const village::Ingredient& made : problem_.rules->buildings[works.building].outputs) {
                if (problem_.useful[made.good]) {
                    const double rate =
                        problem_.topRate(problem_.places[holding.place], works.building, made.good);
                    makers_[made.good].topRate = std::max(makers_[made.good].topRate, arriving * rate);
                    counts[made.good].push_back({works.count, 1});
                }
            }
        }
    }
    for (village::GoodIndex good = 0; good < makers_.size(); ++good) {
        if (!counts[good].empty()) {
            makers_[good].count = program_.addWholeColumn(unbounded, good);
            counts[good].push_back({makers_[good].count, -1});
            program_.addRow(std::move(counts[good]), 0, 0);
        }
    }
}

Row Model::addAtMost(const Holding& holding, std::vector<Term> terms, double each) {
    if (holding.villages == Column::None) {
        return program_.addRow(std::move(terms), -unbounded, each);
    }
    terms.push_back({holding.villages, -each});
    return program_.addRow(std::move(terms), -unbounded, 0);
}

void Model::requireAtLeast(double delivered) {
    program_.setBounds(delivered_, delivered, unbounded);
}

void Model::roundUpMakers(double delivered) {
    const double most = static_cast<double>(problem_.buildings) * problem_.villages;
    for (village::GoodIndex good = 0; good < makers_.size(); ++good) {
        if (const Makers& makers = makers_[good]; makers.count != Column::None) {
            const double least =
                makers.topRate > 0
                    ? std::ceil(delivered * problem_.leastNeeds[good] / makers.topRate * (1 - 1e-9))
                    : 0;
            program_.setBounds(makers.count, std::min(least, most + 1), unbounded);
        }
    }
}

void Model::forbidUnusedWorks() {
    for (const Holding& holding : holdings_) {
        for (const WorksColumns& works : holding.works) {
            if (program_.value(works.count) <= 0) {
                program_.setBounds(works.count, 0, 0);
            }
        }
    }
}

} // namespace lw::planner
