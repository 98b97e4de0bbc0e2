#pragma once

#include "core/balance/timeline/village_ground.h"

namespace lw::timeline {

/// Amounts an hour, by good.
struct Flows {
    std::vector<double> made;
    std::vector<double> used;
    /// Upkeep that is paid from outside, and so is no part of what is used.
    std::vector<double> billed;
    /// The share that its users get of what they want.
    std::vector<double> supplied;
};

/// The buildings that stand in a village, at work.
class Workshops {
public:
    /// With the civic buildings alone.
    explicit Workshops(const village::Rules& rules);

    void add(const village::Building& building, const Plot& plot);

    /// A good that has run out is shared among its users in proportion, and slows them, as in the ledger.
    const Flows& flowsWith(std::span<const double> stock);
    const Flows& flows() const { return flows_; }

private:
    /// All the buildings of one type.
    struct Shops {
        /// Null for a civic building.
        const village::Building* building = nullptr;
        /// At full work.
        std::vector<economy::Flow> needs;
        std::vector<economy::Flow> upkeep;
        std::vector<economy::Flow> outputs;
        double boostPerHour = 0;
    };

    void addUpkeep(Shops& shops, const village::Costs& costs);
    void findObtainable(std::span<const double> stock);
    void work();

    const village::Rules& rules_;
    std::vector<Shops> shops_;
    /// Whether the village has had any of the good, or can make it from what it has had.
    std::vector<bool> obtainable_;
    Flows flows_;
};

} // namespace lw::timeline
