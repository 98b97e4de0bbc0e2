#include "core/kinds/hex/likeness.h"

#include "core/map/census.h"

#include <fmt/format.h>

#include <bit>
#include <utility>

namespace lw::hexworld {
namespace {

constexpr std::array sharedTraits{Trait::Grass,  Trait::Plains, Trait::Desert,   Trait::Tundra,
                                  Trait::Snow,   Trait::Hill,   Trait::Mountain, Trait::Forest,
                                  Trait::Jungle, Trait::Marsh,  Trait::River};

/// To a tenth.
double percentOf(int part, int whole) {
    return whole == 0 ? noValue : std::round(1000.0 * part / whole) / 10;
}

/// The game's worlds are described by these too.
bool hasMeanAndBest(const StartFigure& figure) {
    return figure.value == &StartFigures::resources || figure.value == &StartFigures::luxuries;
}

} // namespace

void appendLikenessInfos(const Rules& rules, std::vector<MetricInfo>& infos) {
    infos.push_back({"percent.land", "Land, % of the map", "%", "The share of all tiles that is land."});
    for (const Trait trait : sharedTraits) {
        infos.push_back({"percent." + traitIds[static_cast<std::size_t>(trait)],
                         rules.of(trait).name + ", % of the land", "%",
                         trait == Trait::River ? "The share of the land that lies beside a river."
                                               : "The share of the land that has this."});
    }
    infos.push_back({"largest_mountain_mass", "Largest mountain mass", "tiles",
                     "The most mountains that are joined together."});
    for (const StartFigure& figure : startFigureList) {
        const auto add = [&](const char* id, const char* name, const char* words) {
            infos.push_back({fmt::format("start.{}.{}", figure.id, id),
                             fmt::format("{}: {}", figure.name, name), figure.unit,
                             fmt::format("A start's {}: {}.", figure.meaning, words)});
        };
        add("worst", "worst start", "the least that any has");
        add("spread", "spread of starts", "the most less the least. Lower is fairer");
        if (hasMeanAndBest(figure)) {
            add("mean", "mean of starts", "the mean");
            add("best", "best start", "the most that any has");
        }
    }
}

void LikenessMeter::append(const World& world, std::vector<double>& values) {
    std::array<int, tunedTraitCount> counts{};
    int land = 0;
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        if (world.has(tile, Trait::Land)) {
            ++land;
            for (auto traits = world.traits[tile].bits & (setOf(Trait::FreshWater).bits - 1); traits != 0;
                 traits &= traits - 1) {
                ++counts[std::countr_zero(traits)];
            }
        }
    }
    values.push_back(percentOf(land, world.mesh.area()));
    for (const Trait trait : sharedTraits) {
        values.push_back(percentOf(counts[static_cast<std::size_t>(trait)], land));
    }
    values.push_back(largestMountainMass(world));
    const std::span<const StartFigures> starts = starts_.measure(world);
    for (const StartFigure& figure : startFigureList) {
        LowAndHigh range;
        double sum = 0;
        for (const StartFigures& start : starts) {
            range.add(figure.value == &StartFigures::isolation && starts.size() == 1 ? noValue
                                                                                     : start.*figure.value);
            sum += start.*figure.value;
        }
        values.insert(values.end(), {range.lowest, range.spread()});
        if (hasMeanAndBest(figure)) {
            values.insert(values.end(), {starts.empty() ? noValue : sum / static_cast<double>(starts.size()),
                                         range.highest});
        }
    }
}

int LikenessMeter::largestMountainMass(const World& world) {
    seen_.assign(world.mesh.area(), 0);
    const auto visit = [&](int tile) {
        if (world.has(tile, Trait::Mountain) && std::exchange(seen_[tile], 1) == 0) {
            queue_.push_back(tile);
        }
    };
    std::size_t largest = 0;
    for (int first = 0; first < world.mesh.area(); ++first) {
        queue_.clear();
        visit(first);
        // NOLINTNEXTLINE(modernize-loop-convert): the queue grows.
        for (std::size_t next = 0; next < queue_.size(); ++next) {
            world.mesh.forEachBeside(queue_[next], visit);
        }
        largest = std::max(largest, queue_.size());
    }
    return static_cast<int>(largest);
}

} // namespace lw::hexworld
