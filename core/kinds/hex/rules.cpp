#include "core/kinds/hex/rules.h"

#include "core/base/ids.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace lw::hexworld {
namespace {

Yield readYield(const Reader& in, std::span<const Output> wanted) {
    Yield yield;
    for (const Output& output : wanted) {
        yield.*output.amount = in[output.id].integer(yieldRange);
    }
    return yield;
}

template <class Value>
std::optional<Value> readOptionalId(const Reader& in, const std::vector<std::string>& ids,
                                    std::string_view what) {
    const auto index = in.present() ? in.oneOf(ids, what) : std::nullopt;
    return index ? std::optional(static_cast<Value>(*index)) : std::nullopt;
}

SiteRule readHexSite(const Reader& in) {
    return readSiteRule(in, traitIds, ClassesPerTile::Several);
}

void readWonderSite(const Reader& in, Wonder& wonder) {
    if (!in["variants"].present()) {
        wonder.site = readHexSite(in["site"]);
        wonder.sitePath = in["site"].path();
        return;
    }
    const std::vector<Reader> variants = in["variants"].entries({1, 16});
    std::vector<SiteRule> sites;
    sites.reserve(variants.size());
    for (const Reader& variant : variants) {
        wonder.variants.push_back({variant.key(), variant["name"].name()});
        sites.push_back(readHexSite(variant["site"]));
    }
    if (const auto chosen = in["variant"].oneOf(idsOf(wonder.variants), "variant")) {
        wonder.variant = wonder.variants[*chosen].id;
        wonder.site = sites[*chosen];
        wonder.sitePath = variants[*chosen]["site"].path();
    }
}

/// A file's name for something must mean one thing. `in` is the last entry's place.
template <class Entry>
void reportSharedFileId(const Reader& in, const std::vector<Entry>& entries) {
    const std::string id = lowerAscii(entries.back().fileId);
    const auto first =
        std::ranges::find(entries, id, [](const Entry& entry) { return lowerAscii(entry.fileId); });
    if (!id.empty() && &*first != &entries.back()) {
        in["file_id"].report(fmt::format("{} is that of {} too; change or clear one of them",
                                         inQuotes(entries.back().fileId), first->name));
    }
}

Wonder readWonder(const Reader& in) {
    Wonder wonder{.id = in.key(),
                  .name = in["name"].name(),
                  .color = in["color"].color(),
                  .fileId = in["file_id"].text(200),
                  .weight = in["weight"].integer(weightRange),
                  .yield = readYield(in, outputs),
                  .effect = in["effect"].text(200),
                  .secondTile = readOptionalId<HexSide>(in["second_tile"], sideIds, "side"),
                  .terrain = readOptionalId<Terrain>(in["terrain"], traitIdsFrom(Trait::Grass, terrainCount),
                                                     "terrain"),
                  .elevation = readOptionalId<Elevation>(
                      in["elevation"], traitIdsFrom(Trait::Flat, elevationCount), "elevation"),
                  .coastAround = in["coast_around"].flag(),
                  .mountainBeside = in["mountain_beside"].flag(),
                  .clearance = in["clearance"].integer(radiusRange),
                  .fishClearance = in["fish_clearance"].integer(radiusRange),
                  .expansion = in["expansion"].flag()};
    readWonderSite(in, wonder);
    return wonder;
}

Deposit readDeposit(const Reader& in, std::size_t ground) {
    Deposit deposit{
        .ground = ground,
        .radius = {in["least_radius"].integer(radiusRange), in["most_radius"].integer(radiusRange)}};
    if (deposit.radius.most < deposit.radius.least && !in.hasProblems()) {
        in["most_radius"].report(
            fmt::format("must not be below \"least_radius\", which is {}", deposit.radius.least));
    }
    // A luxury needs neither, and a resource that stops being one keeps these until they are given.
    deposit.tilesPer = in["tiles_per"].present() ? in["tiles_per"].integer(densityRange) : deposit.tilesPer;
    deposit.share = in["share"].present() ? in["share"].integer(shareRange) : deposit.share;
    return deposit;
}

Resource readResource(const Reader& in, const std::vector<std::string>& groundIds) {
    Resource resource{.id = in.key(),
                      .name = in["name"].name(),
                      .color = in["color"].color(),
                      .fileId = in["file_id"].text(200),
                      .kind =
                          static_cast<ResourceKind>(in["kind"].oneOf(resourceKindIds, "kind").value_or(0)),
                      .yield = readYield(in, groundOutputs),
                      .major = in["major"].integer(quantityRange),
                      .minor = in["minor"].integer(quantityRange),
                      .offshore = readOptionalId<std::size_t>(in["offshore"], groundIds, "ground"),
                      .relieves = readOptionalId<Shortage>(in["relieves"], shortageIds, "shortage"),
                      .balanced = in["balanced"].flag(),
                      .marshForJungle = in["marsh_for_jungle"].flag(),
                      .expansion = in["expansion"].flag()};
    for (const Reader& ground : in["fallback_grounds"].items({0, 64})) {
        resource.fallbackGrounds.push_back(ground.oneOf(groundIds, "ground").value_or(0));
    }
    for (const auto& [ground, entry] : in["grounds"].entriesOf(groundIds, "ground")) {
        resource.deposits.push_back(readDeposit(entry, ground));
        resource.grounds.add(ground % 64);
    }
    return resource;
}

template <class Entry>
int countInPlay(const Settings& settings, const std::vector<Entry>& entries) {
    return static_cast<int>(settings.placesExpansions()
                                ? std::ssize(entries)
                                : std::ranges::find_if(entries, &Entry::expansion) - entries.begin());
}

} // namespace

Rules readRules(const Reader& in) {
    Rules rules{.generator = readSettings(in)};
    for (int trait = 0; trait < tunedTraitCount; ++trait) {
        const Reader tile = in["tiles"][traitIds[trait]];
        rules.tiles[trait] = {tile["name"].name(), tile["color"].color(), readYield(tile, groundOutputs),
                              tile["fertility"].integer(yieldRange)};
    }
    rules.scoring.weights = readYield(in["score"], outputs);
    for (std::size_t ring = 0; ring < ringIds.size(); ++ring) {
        rules.scoring.rings[ring] = in["score"][ringIds[ring]].integer(quantityRange);
    }
    rules.wonderSite = readHexSite(in["wonder_site"]);
    for (const Reader& entry : in["wonders"].entries({0, mostWonders})) {
        rules.wonders.push_back(readWonder(entry));
        reportSharedFileId(entry, rules.wonders);
    }
    for (const Reader& entry : in["grounds"].entries({1, 64})) {
        rules.grounds.push_back({entry.key(), entry["name"].name(), readHexSite(entry["site"])});
    }
    const std::vector<std::string> groundIds = idsOf(rules.grounds);
    for (const Reader& entry : in["resources"].entries({0, mostResources})) {
        rules.resources.push_back(readResource(entry, groundIds));
        reportSharedFileId(entry, rules.resources);
    }
    in[expansionsListedKey].flag();
    rules.wondersInPlay = countInPlay(rules.generator, rules.wonders);
    rules.resourcesInPlay = countInPlay(rules.generator, rules.resources);
    return rules;
}

std::vector<TileClass> traitClasses(const Rules& rules) {
    constexpr std::string_view symbols = "\".:-*,~o_n^fjmOFIa";
    constexpr std::array derivedNames{"Inland ground",       "Land",    "Water", "Sea", "Feature", "Mainland",
                                      "Ground near a start", "Map edge"};
    std::vector<TileClass> classes;
    classes.reserve(traitIds.size());
    for (std::size_t index = 0; index < traitIds.size(); ++index) {
        const auto trait = static_cast<Trait>(index);
        const bool tuned = index < tunedTraitCount;
        classes.push_back(
            {traitIds[index], tuned ? rules.tiles[index].name : derivedNames[index - tunedTraitCount],
             tuned ? rules.tiles[index].color : Color{0x8794A3},
             index < symbols.size() ? symbols[index] : '?', trait >= Trait::Coast && trait <= Trait::Lake,
             trait < Trait::Flat     ? "Terrain"
             : trait < Trait::Forest ? "Elevation"
             : trait < Trait::River  ? "Feature"
                                     : "Setting"});
    }
    return classes;
}

} // namespace lw::hexworld
