#include "core/realm/settlement_rules.h"

#include "core/base/ids.h"

namespace lw::realm {
namespace {

constexpr NumberRange settlementSpacings{2, 32};
constexpr NumberRange settlementReaches{0, 6};

} // namespace

JsonPath settlementsPath(std::string_view kind) {
    return JsonPath("realm.sites") / std::string(kind);
}

SettlementRules readSettlementRules(const Reader& in, const std::vector<TileClass>& known,
                                    const village::Rules& village) {
    SettlementRules rules{.kind = in.key(),
                          .spacing = in["spacing"].integer(settlementSpacings),
                          .reach = in["reach"].integer(settlementReaches)};
    const std::vector<std::string> biomeIds = idsOf(village.biomes);
    for (const auto& [tiles, entry] : in["ground"].entriesOf(idsOf(known), "ground")) {
        Surrounding ground{known[tiles], entry["open"].flag(), std::vector<int>(biomeIds.size())};
        for (const auto& [biome, points] : entry["points"].entriesOf(biomeIds, "biome")) {
            ground.points[biome] = points.present() ? points.integer(settlementPointsRange) : 0;
        }
        rules.grounds.push_back(std::move(ground));
    }
    return rules;
}

std::vector<Parameter> settlementParameters(const SettlementRules& rules) {
    const auto whole = [&rules](const char* key, const char* name, const char* help, NumberRange allowed,
                                NumberRange slider) {
        return Parameter{.path = settlementsPath(rules.kind) / key,
                         .name = name,
                         .help = help,
                         .section = "Village sites",
                         .type = ParameterType::Whole,
                         .allowed = allowed,
                         .slider = slider,
                         .step = 1};
    };
    return {whole("spacing", "Spacing", "The least distance between two sites, in tiles.", settlementSpacings,
                  {2, 12}),
            whole("reach", "Reach", "How far from a site the ground counts towards its biome.",
                  settlementReaches, settlementReaches)};
}

} // namespace lw::realm
