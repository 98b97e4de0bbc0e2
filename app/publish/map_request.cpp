#include "app/publish/map_request.h"

#include "app/paint/qt_values.h"
#include "app/publish/figure_recipe.h"
#include "app/publish/map_annotations.h"
#include "app/publish/map_subject.h"
#include "app/publish/requested_art.h"
#include "core/base/ids.h"
#include "core/map/game_maps.h"

#include <QRegularExpression>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

namespace lw::app {
namespace {

/// More stages than this would make a strip too long for a page, so they go in rows.
constexpr std::size_t longestStrip = 5;

/// One map of a request.
struct MapChoice {
    std::size_t variant = 0;
    Seed seed = 0;
    std::size_t stage = 0;
    std::string caption;
};

Result<MapChoice> firstChoice(const MapKind& kind, const MapRequest& request) {
    const auto variant =
        request.variant ? indexOfId(kind.variants(), *request.variant, "biome") : std::size_t{0};
    if (!variant) {
        return failWithin("--biome", variant.error());
    }
    const auto stage =
        request.stage ? indexOfId(kind.stages(), *request.stage, "stage") : kind.stages().size() - 1;
    if (!stage) {
        return failWithin("--stage", stage.error());
    }
    return MapChoice{*variant, request.seed, *stage};
}

SeedRange seedsOfSheet(const MapRequest& request) {
    // Stops short where seeds run out.
    return request.seeds.value_or(
        SeedRange(request.seed, request.seed + std::min<Seed>(request.seedCount - 1, ~request.seed)));
}

std::vector<MapChoice> sheetChoices(const MapKind& kind, const MapRequest& request, const MapChoice& first) {
    std::vector<MapChoice> choices;
    switch (request.sheet) {
    case Sheet::None:
        return {first};
    case Sheet::Biomes:
        for (const Variant& variant : kind.variants()) {
            choices.push_back({choices.size(), first.seed, first.stage, variant.name});
        }
        break;
    case Sheet::Seeds:
        for (const SeedRange seeds = seedsOfSheet(request); choices.size() < seeds.count();) {
            const Seed seed = seeds.at(choices.size());
            choices.push_back({first.variant, seed, first.stage, fmt::format("Seed {}", seed)});
        }
        break;
    case Sheet::Stages:
        for (std::size_t stage = 0; stage <= first.stage; ++stage) {
            choices.push_back({first.variant, first.seed, stage,
                               fmt::format("{}. {}", stage + 1, kind.stages()[stage].name)});
        }
        break;
    }
    return choices;
}

std::string suggestedTitle(const MapKind& kind, Sheet sheet, const std::vector<MapChoice>& choices) {
    const MapChoice& first = choices.front();
    const std::string title =
        fmt::format("{}, {}", sheet == Sheet::Biomes ? "All biomes" : kind.variants()[first.variant].name,
                    sheet != Sheet::Seeds ? fmt::format("seed {}", first.seed)
                    : choices.back().seed - first.seed < choices.size()
                        ? fmt::format("seeds {} to {}", first.seed, choices.back().seed)
                        : fmt::format("{} chosen seeds", choices.size()));
    if (sheet == Sheet::Stages) {
        return title + ", stage by stage";
    }
    return first.stage + 1 < kind.stages().size()
               ? title + ", after " + lowerAscii(kind.stages()[first.stage].name)
               : title;
}

std::string areaText(TileRect area) {
    return fmt::format("{},{},{}x{}", area.first.x, area.first.y, area.size().width, area.size().height);
}

io::Recipe mapRecipe(const Project& project, const MapKind& kind, const MapRequest& request,
                     const std::vector<MapChoice>& choices) {
    const MapChoice& last = choices.back();
    io::Recipe recipe{
        .figure = "map",
        .kind = kind.id(),
        .biome = request.sheet == Sheet::Biomes || !kind.hasBiomes() ? "" : kind.variants()[last.variant].id,
        .seed = choices.front().seed};
    if (last.stage + 1 < kind.stages().size()) {
        recipe.addOption("--stage", kind.stages()[last.stage].id);
    }
    if (request.sheet != Sheet::None) {
        recipe.addOption("--sheet", sheetIds[static_cast<std::size_t>(request.sheet)]);
    }
    if (request.sheet == Sheet::Seeds) {
        recipe.addOption("--seeds", seedsOfSheet(request).text());
    }
    if (request.area) {
        recipe.addOption("--area", areaText(*request.area));
    }
    if (request.options.look.style == MapStyle::Flat) {
        recipe.addOption("--style", mapStyleIds[static_cast<std::size_t>(MapStyle::Flat)]);
    }
    for (const LookFlag& flag : lookFlags) {
        recipe.addFlag(flag.option, request.options.look.*flag.setting);
    }
    for (std::size_t variant = choices.front().variant; variant <= last.variant; ++variant) {
        addGeneratorValues(recipe, project, kind, variant);
    }
    return recipe;
}

/// Everything of a map that a picture can show.
std::string mapContent(const Map& map) {
    std::string text = map.ground.hex();
    for (const Layer& layer : map.layers) {
        for (const TileClass& tileClass : layer.classes) {
            text += tileClass.name + tileClass.color.hex();
        }
        text += fmt::format("{}", fmt::join(layer.cells, ","));
    }
    for (const Marker& marker : map.markers) {
        text += marker.type + marker.id + marker.label + marker.problem + areaText(marker.area());
    }
    for (const RiverEdge& river : map.rivers) {
        text +=
            fmt::format("{},{},{},{};", river.tile.x, river.tile.y, static_cast<int>(river.side), river.flow);
    }
    return text;
}

} // namespace

int defaultTileSize(Sheet sheet) {
    return sheet == Sheet::None ? MapFigureOptions().tileSize : 8;
}

Result<TileRect> parseArea(std::string_view text) {
    static const QRegularExpression form(
        "^([0-9]{1,5}), ?([0-9]{1,5}), ?([1-9][0-9]{0,4})[xX,]([1-9][0-9]{0,4})$");
    const QRegularExpressionMatch parts = form.match(qt(trim(text)));
    if (!parts.hasMatch()) {
        return fail("", "must be X,Y,WxH in tiles, such as 10,4,16x12, not " + inQuotes(text));
    }
    const auto part = [&parts](int index) { return parts.captured(index).toInt(); };
    return TileRect::at({part(1), part(2)}, {part(3), part(4)});
}

Result<RequestedMaps> requestedMaps(const Project& project, const MapRequest& request) {
    const auto found = project.kind(request.kind);
    const MapExtras extras = extrasOf(request.kind);
    const auto placed = found.and_then([&](const auto&) -> Result<MapRequest> {
        if (extras.complete != nullptr) {
            return extras.complete(project, request);
        }
        if (request.encoding || !request.tileMeanings.empty()) {
            return fail(request.encoding ? "--encoding" : "--tile", "is for villages only");
        }
        return request;
    });
    const auto first = placed.and_then([&](const MapRequest& full) { return firstChoice(**found, full); });
    if (!first) {
        return fail(first.error());
    }
    const MapKind& kind = **found;
    auto subject = requestedSubject(project, kind, request);
    if (!subject) {
        return fail(subject.error());
    }
    const std::vector<std::string> broken = brokenRules(project, *subject);
    std::vector<MapChoice> choices = sheetChoices(kind, request, *first);
    choices.front().seed = subject->file ? subject->file->seed : choices.front().seed;
    RequestedMaps maps{.scene = {.title = qt(suggestedTitle(kind, request.sheet, choices))},
                       .recipe = mapRecipe(project, kind, request, choices)};
    for (const MapChoice& choice : choices) {
        subject->variant = choice.variant;
        const auto generator = kind.generatorFor(*subject);
        Map map = generator->generate(choice.seed, static_cast<StageIndex>(choice.stage));
        if (subject->file && !subject->file->seedDoubt.empty()) {
            map.warnings.push_back(subject->file->seedDoubt);
        }
        std::ranges::copy(broken, std::back_inserter(map.warnings));
        maps.scene.panels.push_back({MapPainter(std::move(map)), {}, qt(choice.caption)});
        addEligibleTiles(kind, *generator, static_cast<StageIndex>(choice.stage), request, maps.scene);
    }
    if (const auto added = addSubjectParts(project, kind, *subject, request, maps).and_then([&] {
            return extras.add != nullptr ? extras.add(project, request, maps) : Result<void>();
        });
        !added) {
        return fail(added.error());
    }
    if (std::ranges::any_of(maps.scene.panels,
                            [](const MapPanel& panel) { return isStandIn(panel.map.map()); })) {
        return fail("", "the game's generator hasn't given the map: it has failed, or is still at work");
    }
    const Map& map = maps.scene.panels.front().map.map();
    maps.scene.area = request.area.value_or(TileRect::at({}, map.size));
    if (maps.scene.area.clippedTo(map.size) != maps.scene.area) {
        return fail("--area", fmt::format("{} reaches beyond the map, which is {}x{} tiles",
                                          areaText(maps.scene.area), map.size.width, map.size.height));
    }
    if (choices.size() == 1 && !request.area) {
        // A rule that was broken by hand may be meant, and is nothing for a published picture.
        std::ranges::transform(std::span(map.warnings).first(map.warnings.size() - broken.size()),
                               std::back_inserter(maps.scene.notes),
                               [](const auto& text) { return qt(text); });
    }
    addAnnotations(project, request, maps);
    maps.recipe.generator = map.generatorVersion;
    for (const MapPanel& panel : maps.scene.panels) {
        maps.recipe.addContent(mapContent(panel.map.map()) + panel.caption.toStdString());
    }
    addGameArt(project, request.options.look.style, maps);
    return maps;
}

Figure mapPicture(RequestedMaps maps, const MapFigureOptions& options, const FigureStyle& style) {
    MapScene scene = std::move(maps.scene);
    io::Recipe recipe = std::move(maps.recipe);
    const bool isStrip = recipe.given("--sheet") == std::vector<std::string>{"stages"};
    const QString suggested = scene.title;
    scene.title = style.title ? qt(*style.title) : scene.panels.size() > 1 ? suggested : QString();
    recipe.addContent((scene.title + scene.notes.join('\n')).toStdString());
    recipe.addFlag("--legend", options.legend);
    recipe.addFlag("--coordinates", options.coordinates);
    if (!style.size) {
        recipe.addOption("--tile-size", std::to_string(options.tileSize));
    }
    MapFigureOptions arranged = options;
    arranged.look.art = maps.art;
    if (options.columns > 0) {
        recipe.addOption("--columns", std::to_string(options.columns));
    } else if (isStrip && scene.panels.size() <= longestStrip) {
        arranged.columns = static_cast<int>(scene.panels.size());
    }
    Figure figure = mapFigure(scene, arranged, style);
    figure.description = (scene.title.isEmpty() ? suggested : scene.title).toStdString();
    return withRecipe(std::move(figure), std::move(recipe), style);
}

MapRequest mapRequestIn(const io::Recipe& recipe) {
    const auto position = [&recipe](const char* option, const std::vector<std::string>& ids) {
        return (std::ranges::find(ids, join(recipe.given(option), "")) - ids.begin()) % std::ssize(ids);
    };
    MapRequest request{.kind = recipe.kind,
                       .seed = recipe.seed.value_or(1),
                       .sheet = static_cast<Sheet>(position("--sheet", sheetIds))};
    if (!recipe.biome.empty()) {
        request.variant = recipe.biome;
    }
    for (const auto& [option, value] : {std::pair{"--stage", &request.stage},
                                        {"--layout", &request.layout},
                                        {"--from", &request.file},
                                        {"--overlay", &request.overlay}}) {
        for (const std::string& given : recipe.given(option)) {
            *value = given;
        }
    }
    request.annotations = recipe.given("--no-annotations").empty();
    request.assumed = recipe.given("--assume");
    request.placed = recipe.given("--place");
    if (const auto area = parseArea(join(recipe.given("--area"), ""))) {
        request.area = *area;
    }
    request.options.look.style = static_cast<MapStyle>(position("--style", mapStyleIds));
    for (const LookFlag& flag : lookFlags) {
        request.options.look.*flag.setting = !recipe.given(flag.option).empty();
    }
    return request;
}

} // namespace lw::app
