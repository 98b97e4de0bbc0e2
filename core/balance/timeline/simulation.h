#pragma once

#include "core/balance/timeline/stock_target.h"
#include "core/balance/timeline/village_ground.h"

// A village from its founding. Buildings go up one at a time, each paid for when it is begun, and goods flow
// steadily between one event and the next.
namespace lw::timeline {

/// What takes longer counts as never.
constexpr double horizonHours = 100'000;

/// What became of one building of the order.
struct Construction {
    std::size_t building = 0;
    std::optional<Lack> leftOut;
    Tile corner;
    std::optional<double> begun;
    std::optional<double> finished;
};

/// Stocks change in a straight line from one to the next.
struct Moment {
    double hours = 0;
    std::vector<double> stock;
};

struct Timeline {
    /// Nothing if the target is never reached.
    std::optional<double> hours;
    std::vector<Construction> order;
    /// The last is when the target is reached, or else when the last thing happened.
    std::vector<Moment> moments;
    /// By good, up to the last moment.
    std::vector<double> made;
    std::vector<double> used;
    std::vector<double> spentOnBuilding;
    std::vector<double> billed;
    /// By good, at the last moment: how fast the stock grows, and the share that its users get of what they
    /// want.
    std::vector<double> perHour;
    std::vector<double> supplied;
};

Timeline simulate(VillageGround& ground, const BuildOrder& order, std::span<const double> stock,
                  const StockTarget& target);

} // namespace lw::timeline
