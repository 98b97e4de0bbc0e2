#include "core/planner/room.h"

#include "core/grid/packing.h"
#include "core/kinds/village/sites.h"
#include "core/kinds/village/steps/step_runner.h"

#include <algorithm>

namespace lw::planner {
namespace {

/// Who competes with whom varies little from map to map, and takes far longer to measure than capacity.
constexpr int rivalryMaps = 12;

/// A building that keeps no more than this share of its room when another takes all of its own sites has
/// nowhere else to go.
constexpr double confinedBelow = 0.25;

class RoomSurvey {
public:
    RoomSurvey(const village::Rules& rules, const village::Biome& biome)
        : rules_(rules), runner_(rules, biome), draft_(rules),
          scanner_(rules, rules.generator.grid(), rules.generator.clearing()),
          finder_(rules.generator.grid()), covered_(rules.generator.grid()) {
        for (std::size_t index = 0; index < rules.buildings.size(); ++index) {
            const village::Building& building = rules.buildings[index];
            const auto same = std::ranges::find_if(kinds_, [&](const Kind& kind) {
                const village::Building& other = rules.buildings[kind.building];
                return other.footprint == building.footprint && other.site == building.site;
            });
            kindOf_.push_back(same - kinds_.begin());
            if (same == kinds_.end()) {
                kinds_.push_back({index});
            }
        }
        for (Kind& kind : kinds_) {
            kind.displaced.resize(kinds_.size());
        }
    }

    void add(Seed seed, bool withRivalry) {
        runner_.run(seed, draft_);
        scanner_.setTerrain(draft_.terrain);
        for (Kind& kind : kinds_) {
            kind.capacities.push_back(scanner_.capacity(kind.building));
            if (withRivalry) {
                addRivalry(kind);
            }
        }
    }

    Room result() && {
        Room ground;
        for (Kind& kind : kinds_) {
            std::ranges::sort(kind.capacities);
        }
        ground.capacity.reserve(kindOf_.size());
        for (const std::size_t kind : kindOf_) {
            ground.capacity.push_back(kinds_[kind].median());
        }
        for (std::size_t owner = 0; owner < kinds_.size(); ++owner) {
            SharedRoom shared{kinds_[owner].building};
            shared.shares.reserve(kindOf_.size());
            for (const std::size_t kind : kindOf_) {
                shared.shares.push_back(shareOf(owner, kind));
            }
            if (std::ranges::count_if(shared.shares, [](double share) { return share > 0; }) > 1) {
                ground.shared.push_back(std::move(shared));
            }
        }
        return ground;
    }

private:
    /// Buildings with the same footprint and site rule.
    struct Kind {
        std::size_t building;
        std::vector<int> capacities;
        /// Summed over the maps on which rivalry is measured: how many fit, and how many of each other kind
        /// no longer do once they all stand.
        int fitting = 0;
        std::vector<int> displaced;

        int median() const { return capacities[capacities.size() / 2]; }
    };

    void addRivalry(Kind& kind) {
        const GridSize footprint = rules_.buildings[kind.building].footprint;
        corners_ = scanner_.sites(kind.building);
        packFootprints(corners_, footprint);
        covered_.clear();
        corners_.forEachSetTile([&](Tile corner) { covered_.setRect(TileRect::at(corner, footprint)); });
        kind.fitting += kind.capacities.back();
        for (std::size_t other = 0; other < kinds_.size(); ++other) {
            const std::size_t rival = kinds_[other].building;
            corners_ = scanner_.sites(rival);
            finder_.avoid(corners_, rules_.buildings[rival].footprint, covered_);
            packFootprints(corners_, rules_.buildings[rival].footprint);
            kind.displaced[other] += scanner_.capacity(rival) - corners_.count();
        }
    }

    /// How much of the owner's ground one building of the other kind takes; none if it can stand elsewhere.
    double shareOf(std::size_t owner, std::size_t other) const {
        const Kind& host = kinds_[owner];
        const Kind& guest = kinds_[other];
        if (host.median() == 0 || guest.median() == 0) {
            return 0;
        }
        if (owner == other) {
            return 1.0 / host.median();
        }
        if (host.fitting == 0 || host.displaced[other] < (1 - confinedBelow) * guest.fitting) {
            return 0;
        }
        return std::max(0.0, static_cast<double>(guest.displaced[owner]) / host.fitting / guest.median());
    }

    const village::Rules& rules_;
    village::StepRunner runner_;
    village::Draft draft_;
    village::SiteScanner scanner_;
    SiteFinder finder_;
    BitPlane covered_;
    BitPlane corners_;
    std::vector<Kind> kinds_;
    std::vector<std::size_t> kindOf_;
};

} // namespace

Room typicalRoom(const village::Rules& rules, const village::Biome& biome, const std::stop_token& stop) {
    RoomSurvey survey(rules, biome);
    for (int map = 1; map <= typicalMaps && (map == 1 || !stop.stop_requested()); ++map) {
        survey.add(map, map <= rivalryMaps && !stop.stop_requested());
    }
    return std::move(survey).result();
}

Room roomOfMap(const village::Rules& rules, const village::Biome& biome, Seed seed) {
    RoomSurvey survey(rules, biome);
    survey.add(seed, true);
    return std::move(survey).result();
}

} // namespace lw::planner
