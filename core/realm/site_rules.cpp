#include "core/realm/site_rules.h"

#include "core/base/ids.h"

namespace lw::realm {
namespace {

constexpr NumberRange siteSpacings{2, 32};
constexpr NumberRange siteReaches{0, 6};

} // namespace

JsonPath sitesPath(std::string_view kind) {
    return JsonPath("realm.sites") / std::string(kind);
}

SiteRules readSiteRules(const Reader& in, const std::vector<TileClass>& known,
                        const village::Rules& village) {
    SiteRules rules{.kind = in.key(),
                    .spacing = in["spacing"].integer(siteSpacings),
                    .reach = in["reach"].integer(siteReaches)};
    const std::vector<std::string> biomeIds = idsOf(village.biomes);
    for (const auto& [tiles, entry] : in["ground"].entriesOf(idsOf(known), "ground")) {
        Ground ground{known[tiles], entry["open"].flag(), std::vector<int>(biomeIds.size())};
        for (const auto& [biome, points] : entry["points"].entriesOf(biomeIds, "biome")) {
            ground.points[biome] = points.present() ? points.integer(sitePointsRange) : 0;
        }
        rules.grounds.push_back(std::move(ground));
    }
    return rules;
}

std::vector<Parameter> siteParameters(const SiteRules& rules) {
    const auto whole = [&rules](const char* key, const char* name, const char* help, NumberRange allowed,
                                NumberRange slider) {
        return Parameter{.path = sitesPath(rules.kind) / key,
                         .name = name,
                         .help = help,
                         .section = "Village sites",
                         .type = ParameterType::Whole,
                         .allowed = allowed,
                         .slider = slider,
                         .step = 1};
    };
    return {
        whole("spacing", "Spacing", "The least distance between two sites, in tiles.", siteSpacings, {2, 12}),
        whole("reach", "Reach", "How far from a site the ground counts towards its biome.", siteReaches,
              siteReaches)};
}

} // namespace lw::realm
