#include "core/project/table_parts.h"

namespace lw {

std::vector<TableHeading> biomeHeadings(const village::Rules& rules) {
    std::vector<TableHeading> headings;
    headings.reserve(rules.biomes.size());
    for (const village::Biome& biome : rules.biomes) {
        headings.push_back({biome.id, biome.shortName, biome.name, biome.color});
    }
    return headings;
}

TableCell storedCell(const Project& project, JsonPath path, CellValue value, CellFormat format) {
    const bool assumed = project.isAssumed(path);
    return {std::move(value), std::move(path), assumed, "", std::move(format)};
}

} // namespace lw
