#include "core/kinds/classic/rules.h"

namespace lw::classic {
namespace {

Record readRecord(const Reader& in) {
    Record record{.name = in["name"].name(),
                  .move = in["move"].integer(moveRange),
                  .defence = in["defence"].integer(amountRange),
                  .f5 = in["f5"].integer(byteRange),
                  .f6 = in["f6"].integer(byteRange)};
    for (const Output& output : outputs) {
        record.yield.*output.amount = in[output.id].integer(amountRange);
    }
    return record;
}

std::optional<Terrain> readTerrainOrNull(const Reader& in) {
    const auto index = in.present() ? in.oneOf(terrainIds, "terrain") : std::nullopt;
    return index ? std::optional(allTerrains[*index]) : std::nullopt;
}

Work readWork(const Reader& in) {
    return {in["bonus"].integer(amountRange), readTerrainOrNull(in["becomes"]),
            in["cost"].integer(byteRange)};
}

TerrainRules readTerrainRules(const Reader& in) {
    return {.color = in["color"].color(),
            .plain = readRecord(in),
            .special = readRecord(in["special"]),
            .irrigation = readWork(in["irrigation"]),
            .mine = readWork(in["mine"]),
            .roadTrade = in["road_trade"].integer(amountRange),
            .agesInto = readTerrainOrNull(in["ages_into"])};
}

} // namespace

Rules readRules(const Reader& in) {
    Rules rules{.generator = readSettings(in["generator"])};
    const Reader terrains = in["terrains"];
    for (std::size_t i = 0; i < terrainCount; ++i) {
        rules.terrains.values[i] = readTerrainRules(terrains[terrainIds[i]]);
    }
    for (const Reader& entry : in["governments"].entries({0, 32})) {
        rules.governments.push_back({entry.key(), entry["name"].name(), entry["penalty"].flag(),
                                     entry["trade_bonus"].flag(), entry["trade_bonus_celebrating"].flag()});
    }
    return rules;
}

} // namespace lw::classic
