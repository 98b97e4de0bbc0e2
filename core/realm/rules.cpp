#include "core/realm/rules.h"

#include "core/base/ids.h"

namespace lw::realm {

Rules readRules(const Reader& in, const village::Rules& village) {
    Rules rules{.ranksPerVillage = in["ranks_per_village"].integer({1, 100}),
                .maxVillages = in["max_villages"].integer({1, 64})};
    for (const Reader& title : in["ranks"].entries({0, 256})) {
        rules.titles.push_back({title.key(), title["name"].name(), title["rank"].integer(rankRange)});
    }
    const std::vector<std::string> biomeIds = idsOf(village.biomes);
    for (const Reader& entry : in["spawns"].entries({0, 256})) {
        Spawn spawn{entry.key(), entry["name"].name(), {}, entry["percent"].integer(percentRange)};
        for (const auto& [biome, lives] : entry["biomes"].entriesOf(biomeIds, "biome")) {
            if (lives.flag()) {
                spawn.biomes.push_back(biome);
            }
        }
        rules.spawns.push_back(std::move(spawn));
    }
    rules.planning = readPlanning(in["planning"], village);
    return rules;
}

} // namespace lw::realm
