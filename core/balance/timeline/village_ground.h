#pragma once

#include "core/economy/site_rates.h"
#include "core/project/project.h"

#include <map>

namespace lw::timeline {

/// Positions in the rules' buildings, the first built first.
using BuildOrder = std::vector<std::size_t>;

/// Why a building of an order is left out.
enum class Lack { Site, Workers, Buildings };

/// A building on its site.
struct Plot {
    Tile corner;
    double cyclesPerHour = 0;
    /// At full work, without the boost.
    std::vector<economy::Flow> outputs;
};

/// One map, with its civic buildings, on which build orders are tried. The project must outlive it.
class VillageGround {
public:
    VillageGround(const Project& project, std::size_t biome, Seed seed, economy::Modifiers modifiers);

    const Project& project() const { return project_; }
    const village::Rules& rules() const { return project_.village(); }
    const village::Biome& biome() const { return biome_; }

    /// Null if the map has no site for it.
    const Plot* bestPlot(std::size_t building);
    /// For each building of the order. Those with the fewest sites choose first, so that nothing is built
    /// over a deposit that a later one needs.
    std::vector<tl::expected<const Plot*, Lack>> place(const BuildOrder& order);

private:
    struct Choices {
        std::vector<economy::RatedSite> sites;
        /// By site, as they are asked for.
        std::map<std::size_t, Plot> plots;
    };

    Choices& choicesOf(std::size_t building);
    const Plot& plotAt(std::size_t building, std::size_t site);

    const Project& project_;
    const village::Biome& biome_;
    economy::Conditions conditions_;
    Map map_;
    std::vector<std::optional<Choices>> choices_;
};

} // namespace lw::timeline
