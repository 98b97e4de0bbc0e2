#include "core/project/biome_headings.h"

namespace lw {

std::vector<TableHeading> biomeHeadings(const village::Rules& rules) {
    std::vector<TableHeading> headings;
    headings.reserve(rules.biomes.size());
    for (const village::Biome& biome : rules.biomes) {
        headings.push_back({biome.id, biome.shortName, biome.name, biome.color});
    }
    return headings;
}

} // namespace lw
