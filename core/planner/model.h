#pragma once

#include "core/planner/problem.h"
#include "core/planner/program.h"

namespace lw::planner {

/// The columns of one type of building in one holding. Those that would always equal `count` are `count`.
struct WorksColumns {
    std::size_t building = 0;
    Column count = Column::None;
    Column working = Column::None;
    Column boosted = Column::None;
};

/// One village, or in a pooled model any number of one place.
struct Holding {
    std::size_t place = 0;
    /// How many villages it stands for; none if just one.
    Column villages = Column::None;
    std::vector<WorksColumns> works;
    // By good.
    std::vector<Column> sent;
    std::vector<Column> received;
    std::vector<Column> eaten;
    std::vector<Row> balance;

    Row buildings = Row::None;
    /// None without a limit.
    Row workers = Row::None;
    /// By the place's shared ground; none where it can never be full.
    std::vector<Row> grounds;
};

/// The program for a list of places, of which the first is the capital.
class Model {
public:
    /// After the capital, each of the problem's first places stands for a number of villages that trade among
    /// themselves without loss. No real choice of villages does better, so that bounds many choices at once.
    struct Pooled {
        std::size_t capital;
        std::size_t places;
    };

    Model(const Problem& problem, const PlaceList& places);
    Model(const Problem& problem, Pooled pooled);

    Program& program() { return program_; }
    const std::vector<Holding>& holdings() const { return holdings_; }
    /// The objective: baskets an hour times the problem's scale.
    Column delivered() const { return delivered_; }

    void requireAtLeast(double delivered);
    /// Requires the whole number of buildings for each good that delivering this much takes.
    void roundUpMakers(double delivered);
    /// Allows no building in a village where the relaxed solution has none of its type.
    void forbidUnusedWorks();

private:
    /// All the buildings that make one good.
    struct Makers {
        Column count = Column::None;
        /// The most that one of them can bring to the capital in an hour.
        double topRate = 0;
    };

    using Balances = std::vector<std::vector<Term>>;

    void finish();
    void addHolding(std::size_t place, bool pooled);
    void addWorks(Holding& holding, std::size_t building, Balances& balances);
    void addRation(Holding& holding, Balances& balances);
    void addCivicUpkeep(const Holding& holding, Balances& balances);
    void addRoom(Holding& holding);
    void addTrade();
    void addMakers();
    /// The terms are at most `each` for every village of the holding.
    Row addAtMost(const Holding& holding, std::vector<Term> terms, double each);

    const Problem& problem_;
    Program program_;
    Column delivered_;
    std::vector<Holding> holdings_;
    /// By good.
    std::vector<Makers> makers_;
};

} // namespace lw::planner
