#include "core/kinds/hex/entries.h"

#include "core/kinds/hex/rules.h"

#include <nlohmann/json.hpp>

namespace lw::hexworld {
namespace {

/// It may stand on any inland ground, and changes none.
Json plainWonder(const KindRules& /*rules*/) {
    Json wonder{{"name", ""}, {"color", ""}, {"file_id", ""}, {"weight", assumedNumber(10)}};
    for (const Output& output : outputs) {
        wonder[output.id] = 0;
    }
    const SiteRule inland{SiteRule::Form::Count, {}, {.classes = setOf(Trait::Inland), .atLeast = 1}};
    wonder.update({{"effect", ""},
                   {"second_tile", nullptr},
                   {"terrain", nullptr},
                   {"elevation", nullptr},
                   {"coast_around", false},
                   {"mountain_beside", false},
                   {"clearance", 1},
                   {"fish_clearance", 0},
                   {"site", siteRuleJson(inland, traitIds)}});
    return wonder;
}

Json plainResource(const KindRules& rules) {
    const Json deposit{
        {"tiles_per", assumedNumber(30)}, {"share", 100}, {"least_radius", 1}, {"most_radius", 2}};
    return {{"name", ""},
            {"color", ""},
            {"file_id", ""},
            {"kind", "bonus"},
            {"food", assumedNumber(1)},
            {"production", 0},
            {"gold", 0},
            {"major", 0},
            {"minor", 0},
            {"offshore", nullptr},
            {"relieves", nullptr},
            {"balanced", false},
            {"marsh_for_jungle", false},
            {"grounds", {{rules.as<Rules>()->grounds.front().id, deposit}}}};
}

} // namespace

std::vector<KindEntries> ownEntries() {
    return {{"wonder", rulesPath() / "wonders", plainWonder},
            {"resource", rulesPath() / "resources", plainResource}};
}

} // namespace lw::hexworld
