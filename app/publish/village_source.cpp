#include "app/publish/village_source.h"

namespace lw::app {

io::VillageFileOptions villageFileOptions(const MapRequest& request) {
    return {.grid = {.encoding = request.encoding, .layers = request.layers, .level = request.level},
            .assignments = request.tileMeanings,
            .biome = request.variant,
            .seed = request.seedFromFile ? std::nullopt : std::optional(request.seed),
            .clearCentre = request.clearCentre};
}

const char* firstVillageFileOption(const MapRequest& request) {
    return request.encoding          ? "--encoding"
           : !request.layers.empty() ? "--layer"
           : request.level           ? "--level"
           : request.clearCentre     ? "--clear-centre"
                                     : nullptr;
}

void addVillageFileOptions(const MapRequest& request, io::Recipe& recipe) {
    for (const std::string& meaning : request.tileMeanings) {
        recipe.addOption("--tile", meaning);
    }
    if (request.encoding) {
        recipe.addOption("--encoding", *request.encoding);
    }
    for (const std::string& layer : request.layers) {
        recipe.addOption("--layer", layer);
    }
    if (request.level) {
        recipe.addOption("--level", *request.level);
    }
    recipe.addFlag("--clear-centre", request.clearCentre);
}

} // namespace lw::app
