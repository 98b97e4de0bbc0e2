#pragma once

#include "core/economy/production.h"
#include "core/realm/rules.h"

#include <optional>

// Biomes, goods, buildings and baskets are positions in the project's lists.
namespace lw::planner {

/// A village that the plan must hold.
struct Pin {
    std::size_t biome = 0;
    /// Set for a real site, whose own map then decides what fits.
    std::optional<Seed> seed;
    /// That site's village id.
    std::string settlement;

    bool operator==(const Pin&) const = default;
};

struct Request {
    int rank = 1;
    std::size_t basket = 0;
    /// The most that one village may have.
    int buildings = 1;
    /// The share of a good that is lost between two villages.
    double loss = 0;
    /// Whether to boost is the planner's choice, whatever these say.
    economy::Conditions conditions;
    std::vector<Pin> pins;
    /// Biomes that the planner may not choose.
    std::vector<std::size_t> without;
    /// The most that one village's buildings may need; nothing for no limit.
    std::optional<int> workers;
    /// Takes each building's haul and meadow from its best sites in each biome, and not from the conditions.
    bool realHaul = false;

    bool operator==(const Request&) const = default;
};

/// All the buildings of one type in one village.
struct Works {
    std::size_t building = 0;
    int count = 0;
    /// How many buildings' worth of work they do, and how much of that is boosted.
    double working = 0;
    double boosted = 0;
    /// Their product an hour.
    double made = 0;
    /// How many the village has room for.
    int capacity = 0;
    std::vector<village::Ingredient> byProducts;

    bool operator==(const Works&) const = default;
};

struct Village {
    Pin place;
    bool pinned = false;
    std::vector<Works> works;
    /// Its ration, an hour.
    std::vector<village::Ingredient> eats;
    /// These two are with the civic buildings'. The upkeep is for an hour, bills included.
    int workers = 0;
    std::vector<village::Ingredient> upkeep;

    int buildings() const;
};

/// A good on its way from one of the plan's villages to another.
struct Shipment {
    village::GoodIndex good = 0;
    std::size_t from = 0;
    std::size_t to = 0;
    /// As sent, before the loss.
    double perHour = 0;

    bool operator==(const Shipment&) const = default;
};

/// Something that holds the result down.
struct Limit {
    enum class Kind { Buildings, Capacity, Room, Food, Loss, Good, Workers, Upkeep };

    Kind kind = Kind::Buildings;
    /// A position in the plan's villages, for capacity and ground.
    std::optional<std::size_t> village;
    /// The id of the building or good that it is about.
    std::string subject;
    /// The share by which easing it would raise the result; for a good, its share of the whole effort.
    /// An estimate, which treats buildings as divisible.
    double weight = 0;
    /// In words: what it is, or a good's name, and what easing it would bring.
    std::string cause;
    std::string remedy;
};

/// Why no plan delivers a single basket.
struct Obstacle {
    /// Nothing if no one good is to blame, as when the villages can't be fed.
    std::optional<village::GoodIndex> good;
    std::string reason;
};

/// Values still marked as assumed that a plan rests on.
struct AssumedGroup {
    /// Such as "the ration".
    std::string name;
    std::vector<JsonPath> paths;
};

enum class Ending {
    /// No better plan exists.
    Proven,
    /// The gap is as small as was asked for.
    CloseEnough,
    OutOfEffort,
    Cancelled,
    /// The search goes on.
    Running,
    /// The solver failed on some choices of villages, which the gap covers.
    Unstable,
    /// Another capital is proven best, by the gap, and this one was kept because it is steadier.
    Steadied
};

/// Another choice of villages, or of the capital among them.
struct RunnerUp {
    /// The capital first.
    std::vector<Pin> villages;
    double basketsPerHour = 0;
    /// Whether those villages are proven to do no better.
    bool proven = false;
};

struct Plan {
    Request request;
    double basketsPerHour = 0;
    /// No plan delivers more. Infinite if the search stopped before it knew.
    double bound = 0;
    Ending ending = Ending::Proven;
    /// The first is the capital, where the baskets are delivered. Empty if there is no plan.
    std::vector<Village> villages;
    std::vector<Shipment> shipments;
    std::vector<Limit> limits;
    std::optional<Obstacle> obstacle;
    std::vector<AssumedGroup> assumed;
    /// Best first. Only addRunnersUp() fills it.
    std::vector<RunnerUp> runnersUp;

    bool found() const { return !villages.empty(); }
    /// The share by which the best plan may beat this one.
    double gap() const { return found() ? bound / basketsPerHour - 1 : 0; }
    int villagesIn(std::size_t biome) const;
};

} // namespace lw::planner
