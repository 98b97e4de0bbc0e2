#include "core/balance/notes/wording.h"

#include "core/balance/notes/english.h"

#include <nlohmann/json.hpp>

namespace lw::notes {
namespace {

// The first that fits holds. A place that isn't here is called by its slider's name or by its keys.
// clang-format off
constexpr Wording wordings[] = {
    {"village.buildings.*.output", "product"},
    {"village.buildings.*.amount", "output a cycle"},
    {"village.buildings.*.cycle_seconds", "cycle time", Shape::Plain, " s"},
    {"village.buildings.*.inputs", "inputs", Shape::Amounts},
    {"village.buildings.*.by_products", "by-products", Shape::Amounts},
    {"village.buildings.*.boost", "boost", Shape::Boost},
    {"village.buildings.*.gains_from_meadow", "now gains from fertile ground|no longer gains from fertile ground"},
    {"village.buildings.*.upkeep", "hourly upkeep", Shape::Amounts},
    {"village.buildings.*.build_cost", "build cost", Shape::Amounts},
    {"village.buildings.*.build_seconds", "build time", Shape::Plain, " s"},
    {"village.buildings.*.width", "width", Shape::Plain, " tiles"},
    {"village.buildings.*.height", "depth", Shape::Plain, " tiles"},
    {"village.buildings.*.site", "", Shape::Rule},
    {"village.placement.civic.*.upkeep", "hourly upkeep", Shape::Amounts},
    {"village.placement.civic.*.build_cost", "build cost", Shape::Amounts},
    {"village.placement.civic.*.build_seconds", "build time", Shape::Plain, " s"},
    {"village.placement.civic.*.width", "width", Shape::Plain, " tiles"},
    {"village.placement.civic.*.height", "depth", Shape::Plain, " tiles"},
    {"village.placement.ground", "every building ", Shape::Rule},
    {"village.placement.open_clearing", "any building may now stand in the clearing|only civic buildings may now stand in the clearing"},
    {"village.production.haul_seconds_per_tile", "hauling time a tile", Shape::Plain, " s"},
    {"village.production.meadow_bonus", "the gain from fertile ground", Shape::Share},
    {"village.modifier_sets.*.goods", "factors for single goods", Shape::Factors},
    {"village.modifier_sets.*.*", "{1} factor"},
    {"village.biomes.*.description", "description", Shape::Text},
    {"village.biomes.*.steps.*.enabled", "maps now have {1}|maps no longer have {1}"},
    {"village.biomes.*.steps.*.keep", "nothing covers the {1} now|other terrain may now cover the {1}"},
    {"village.biomes.*.steps.*.where", "each patch of {1} ", Shape::Rule},
    {"village.steps.*.enabled", "now on the maps|no longer on the maps"},
    {"village.steps.*.keep", "no longer covered by other terrain|may now be covered by other terrain"},
    {"village.steps.*.where", "each patch ", Shape::Rule},
    {"village.steps.*.biomes", "in", Shape::Set},
    {"village.steps.*.stream", "random pattern"},
    {"village.steps.*.type", "shape"},
    {"village.step_order", "the order in which terrain is laid", Shape::Order},
    {"village.terrains.*.walkable", "can now be walked on|can no longer be walked on"},
    {"village.terrain_roles.open_ground", "open ground"},
    {"village.terrain_roles.meadow_bonus", "fertile ground"},
    {"*.generator.version", "the map generator's version", Shape::Plain, "", ""},
    {"founding.stock", "a new village's stock", Shape::Amounts},
    {"realm.ranks_per_village", "ranks needed for each new village"},
    {"realm.max_villages", "the limit on a player's villages"},
    {"realm.ranks.*.rank", "rank needed"},
    {"realm.planning.buildings", "the limit on a village's buildings"},
    {"realm.planning.workers", "the limit on a village's workers"},
    {"realm.planning.loss", "the loss on goods moved between villages", Shape::Share},
    {"realm.planning.ration", "the food that a village eats an hour"},
    {"realm.planning.variety", "kinds of food that a village needs"},
    {"realm.planning.foods.*", "now food|no longer food"},
    {"realm.spawns.*.biomes.*", "now found in {1}|no longer found in {1}"},
    {"realm.spawns.*.percent", "chance near a village", Shape::Plain, "%"},
    {"realm.sites.*.spacing", "the least distance between villages", Shape::Plain, " tiles", "{0} worlds"},
    {"realm.sites.*.reach", "the reach of the ground that decides a village's biome", Shape::Plain, " tiles", "{0} worlds"},
    {"realm.sites.*.ground.*.open", "villages may now stand on {1}|villages may no longer stand on {1}", Shape::Plain, "", "{0} worlds"},
    {"realm.sites.*.ground.*.points.*", "the pull of {1} towards {2} villages", Shape::Plain, "", "{0} worlds"},
    {"classic.terrains.*.move", "move cost"},
    {"classic.terrains.*.defence", "defence", Shape::Plain, " halves"},
    {"classic.terrains.*.special.move", "move cost with its special resource"},
    {"classic.terrains.*.special.defence", "defence with its special resource", Shape::Plain, " halves"},
    {"classic.terrains.*.special.*", "{1} with its special resource"},
    {"classic.terrains.*.irrigation.bonus", "food from irrigation"},
    {"classic.terrains.*.irrigation.cost", "the work to irrigate"},
    {"classic.terrains.*.irrigation.becomes", "what irrigation turns it into"},
    {"classic.terrains.*.mine.bonus", "shields from a mine"},
    {"classic.terrains.*.mine.cost", "the work to mine"},
    {"classic.terrains.*.mine.becomes", "what mining turns it into"},
    {"classic.terrains.*.road_trade", "trade from a road"},
    {"classic.terrains.*.ages_into", "what it ages into"},
    {"classic.governments.*.penalty", "now takes 1 from any yield above 2|no longer takes 1 from any yield above 2"},
    {"classic.governments.*.trade_bonus", "now adds 1 to any trade|no longer adds 1 to any trade"},
    {"classic.governments.*.trade_bonus_celebrating", "now adds 1 to any trade while celebrating|no longer adds 1 to any trade while celebrating"},
    {"hex.sizes.*.city_states", "city-states", Shape::Plain, "", "{0} maps"},
    {"hex.sizes.*.sparse_luxuries", "luxuries with sparse resources", Shape::Plain, "", "{0} maps"},
    {"hex.sizes.*.abundant_luxuries", "luxuries with abundant resources", Shape::Plain, "", "{0} maps"},
    {"hex.sizes.*.*", "{1}", Shape::Plain, "", "{0} maps"},
    {"hex.score.*", "the weight of {0} in a start's score", Shape::Plain, "", ""},
    {"hex.wonder_site", "every natural wonder ", Shape::Rule},
    {"hex.wonders.*.site", "", Shape::Rule},
    {"hex.wonders.*.variants.*.site", "under the rule “{1}”, it ", Shape::Rule},
    {"hex.wonders.*.variant", "placement rule"},
    {"hex.wonders.*.weight", "weight in the draw"},
    {"hex.wonders.*.effect", "effect", Shape::Text},
    {"hex.wonders.*.second_tile", "the side of its second tile"},
    {"hex.wonders.*.coast_around", "now turns the sea beside it into coast|no longer turns the sea beside it into coast"},
    {"hex.wonders.*.mountain_beside", "now has a mountain beside it|no longer has a mountain beside it"},
    {"hex.wonders.*.clearance", "the radius kept free of city-states and resources"},
    {"hex.wonders.*.fish_clearance", "the radius kept free of fish"},
    {"hex.*.*.expansion", "now only with the expansions|now in the base game too", Shape::Plain, "", "{1}"},
    {"hex.grounds.*.site", "as ground for resources, it ", Shape::Rule},
    {"hex.resources.*.major", "the size of major deposits"},
    {"hex.resources.*.minor", "the size of minor deposits"},
    {"hex.resources.*.offshore", "offshore ground"},
    {"hex.resources.*.relieves", "the shortage for which a start is given it"},
    {"hex.resources.*.balanced", "now at every start under strategic balance|no longer at every start under strategic balance"},
    {"hex.resources.*.marsh_for_jungle", "now turns its jungle into marsh|no longer turns its jungle into marsh"},
    {"hex.resources.*.fallback_grounds", "the grounds that it falls back on"},
    {"hex.resources.*.grounds.*", "now found on {1}|no longer found on {1}", Shape::Presence},
    {"hex.resources.*.grounds.*.tiles_per", "tiles of {1} for each deposit"},
    {"hex.resources.*.grounds.*.share", "share of the deposits on {1}", Shape::Plain, "%"},
    {"hex.resources.*.grounds.*.least_radius", "least spacing on {1}"},
    {"hex.resources.*.grounds.*.most_radius", "greatest spacing on {1}"},
    {"own_columns.*.*.values.*", "{1}", Shape::Plain, "", "{2}"},
};

constexpr std::pair<const char*, const char*> memberNouns[] = {
    {"village.placement.civic", "civic building"}, {"village.steps", "map feature"}, {"realm.ranks", "title"},
    {"realm.spawns", "wild spawn"}, {"hex.wonders", "natural wonder"}, {"hex.sizes", "map size"},
    {"hex.grounds", "resource ground"}, {"hex.wonders.*.variants", "placement rule"}, {"worlds", "map"},
};

constexpr std::pair<const char*, Topic> topics[] = {
    {"village.buildings", Topic::Buildings}, {"village.placement", Topic::Buildings},
    {"village.production", Topic::Production}, {"village.goods", Topic::Production},
    {"village.modifier_sets", Topic::Modifiers}, {"village.generator", Topic::Villages},
    {"village.biomes.*.steps", Topic::Villages}, {"village.steps", Topic::Villages},
    {"village.step_order", Topic::Villages}, {"village.terrains", Topic::Villages},
    {"village.terrain_roles", Topic::Villages}, {"village", Topic::Other},
    {"realm", Topic::Realm}, {"founding", Topic::Realm},
};
// clang-format on

} // namespace

const Wording* wordingOf(const JsonPath& path) {
    const auto found =
        std::ranges::find_if(wordings, [&](const Wording& each) { return isLike(each.pattern, path); });
    return found != std::end(wordings) ? &*found : nullptr;
}

std::optional<JsonPath> wholeValueAround(const JsonPath& path) {
    for (const auto& [pattern, label, shape, unit, subject] : wordings) {
        if (shape == Shape::Amounts || shape == Shape::Factors || shape == Shape::Boost ||
            shape == Shape::Rule) {
            if (auto whole = prefixLike(pattern, path)) {
                return whole;
            }
        }
    }
    return std::nullopt;
}

bool isEntry(const JsonPath& path, const Json& value) {
    const Wording* wording = wordingOf(path);
    // Steps and terrains may go without a name.
    return value.is_object() &&
           (value.contains("name") || isLike("village.steps.*", path) || isLike("village.terrains.*", path) ||
            (wording != nullptr && wording->shape == Shape::Presence));
}

std::string memberNoun(const JsonPath& collection) {
    for (const auto& [pattern, noun] : memberNouns) {
        if (isLike(pattern, collection)) {
            return noun;
        }
    }
    const std::string words = keyInWords(collection.lastKey());
    return readsAsPlural(words) ? words.substr(0, words.size() - 1) : "entry";
}

Line lineAbout(const Versions& versions, const JsonPath& path, PatchNote note) {
    for (const auto& [pattern, topic] : topics) {
        if (prefixLike(pattern, path)) {
            return {topic, std::move(note)};
        }
    }
    for (const auto& kind : versions.after.kinds()) {
        if (JsonPath(kind->id()).covers(path)) {
            return {Topic::World, std::move(note), kind->name() + " worlds"};
        }
    }
    return {Topic::Other, std::move(note)};
}

} // namespace lw::notes
