#include "app/publish/requested_art.h"

#include "app/map_art/game/game_picture.h"

namespace lw::app {
namespace {

constexpr int largestSuitedTile = 48;

const GamePicture* gamePictureIn(const MapPanel& panel, const RequestedMaps& maps, MapStyle style) {
    return panel.map.gamePicture({.style = style, .art = maps.art});
}

} // namespace

void addGameArt(const Project& project, MapStyle style, RequestedMaps& maps) {
    maps.art = gameArtOf(project, maps.recipe.kind);
    if (maps.art && style == MapStyle::Illustrated) {
        maps.recipe.addOption("--style", mapStyleIds[static_cast<std::size_t>(style)]);
    }
    for (const MapPanel& panel : maps.scene.panels) {
        if (const GamePicture* game = gamePictureIn(panel, maps, style)) {
            maps.recipe.addContent(game->fingerprint());
        }
    }
}

std::vector<std::string> artNotices(const RequestedMaps& maps, MapStyle style) {
    std::vector<std::string> notices;
    for (const MapPanel& panel : maps.scene.panels) {
        if (const GamePicture* game = gamePictureIn(panel, maps, style)) {
            std::ranges::copy_if(
                game->notices(), std::back_inserter(notices),
                [&notices](const std::string& notice) { return std::ranges::count(notices, notice) == 0; });
        }
    }
    return notices;
}

std::vector<std::string> brokenArt(const Project& project, const std::string& kind) {
    const auto art = gameArtOf(project, kind);
    return art ? art->problems() : std::vector<std::string>();
}

int suitedTileSize(const RequestedMaps& maps, MapStyle style) {
    const int usual = defaultTileSize(Sheet::None);
    const GamePicture* game = gamePictureIn(maps.scene.panels.front(), maps, style);
    if (game == nullptr || game->tiles() == nullptr || game->tileSize().width() > largestSuitedTile) {
        return usual;
    }
    const int native = game->tileSize().width();
    return (usual + native - 1) / native * native;
}

} // namespace lw::app
