#include "app/map_art/game/game_art.h"

#include "core/kinds/village/village_kind.h"

#include <mutex>

namespace lw::app {
namespace {

/// Enough for each kind of map, and a draft of one.
constexpr std::size_t rememberedArts = 4;
constexpr const char* worldGround = "grassland";

} // namespace

GameArt::Source GameArt::Source::of(const Project& project, const std::string& kind) {
    Source source{kind, project.folder(), io::artSettingsOf(project, kind), {}, worldGround};
    if (kind == village::kindId) {
        const village::Terrains& terrains = project.village().terrains;
        source.ground = terrains[terrains.ground].id;
        for (const village::Terrain terrain : terrains.all()) {
            source.aliases[terrains[terrain].id] = terrains.aliases[terrain];
        }
    }
    return source;
}

GameArt::GameArt(Source source, const std::vector<std::shared_ptr<const GameArt>>& earlier)
    : source_(std::move(source)) {
    const io::ArtSettings& settings = source_.settings;
    for (const auto& art : earlier) {
        if (art->source_.folder != source_.folder) {
            continue;
        }
        for (const std::string& path : settings.tilesets()) {
            if (art->tilesets_.contains(path) && art->tilesets_.at(path)->stamps.areCurrent()) {
                tilesets_[path] = art->tilesets_.at(path);
            }
        }
        if (art->sprites_ && art->source_.settings.sprites == settings.sprites &&
            art->sprites_->stamps.areCurrent()) {
            sprites_ = art->sprites_;
        }
    }
    if (!sprites_ && !settings.sprites.empty()) {
        sprites_ = std::make_shared<const GameSprites>(loadGameSprites(source_.folder, settings.sprites));
    }
    const auto addTiles = [this](const std::string& biome) {
        const io::TileChoices choices = source_.settings.forBiome(biome);
        if (choices.tileset.empty()) {
            return;
        }
        std::shared_ptr<const GameTiles>& files = tilesets_[choices.tileset];
        if (!files) {
            files = std::make_shared<const GameTiles>(loadGameTiles(source_.folder, choices.tileset));
        }
        tilesByBiome_.emplace(biome, Tiles{files, choices, {files->tileset, files->covers, choices}});
    };
    addTiles({});
    for (const auto& [biome, choices] : settings.biomes) {
        addTiles(biome);
    }
}

const GameArt::Tiles* GameArt::tilesOf(const std::string& biome) const {
    const auto found = tilesByBiome_.find(tilesByBiome_.contains(biome) ? biome : std::string());
    return found != tilesByBiome_.end() ? &found->second : nullptr;
}

std::string GameArt::spriteOf(const std::string& id, const std::string& name) const {
    if (!sprites_) {
        return {};
    }
    if (const auto chosen = source_.settings.buildings.find(id);
        chosen != source_.settings.buildings.end() &&
        (chosen->second.empty() || sprites_->images.contains(chosen->second))) {
        return chosen->second;
    }
    const auto wordOf = [](std::string text) {
        std::erase(text, '\'');
        return io::looseWord(text);
    };
    for (const std::string& word : {wordOf(id), wordOf(name)}) {
        for (const auto& [file, image] : sprites_->images) {
            if (wordOf(file.substr(0, file.rfind('.'))) == word) {
                return file;
            }
        }
    }
    return {};
}

std::vector<std::string> GameArt::problems() const {
    std::vector<std::string> sentences;
    for (const auto& [reference, files] : tilesets_) {
        std::ranges::copy(files->problems, std::back_inserter(sentences));
    }
    if (sprites_) {
        std::ranges::copy(sprites_->problems, std::back_inserter(sentences));
    }
    return sentences;
}

bool GameArt::isCurrent() const {
    return (!sprites_ || sprites_->stamps.areCurrent()) &&
           std::ranges::all_of(tilesets_,
                               [](const auto& tileset) { return tileset.second->stamps.areCurrent(); });
}

QStringList GameArt::paths() const {
    QStringList paths = sprites_ ? sprites_->stamps.paths() : QStringList();
    for (const auto& [reference, files] : tilesets_) {
        paths += files->stamps.paths();
    }
    return paths;
}

std::shared_ptr<const GameArt> gameArtOf(const Project& project, const std::string& kind) {
    GameArt::Source source = GameArt::Source::of(project, kind);
    if (!source.settings.namesFiles()) {
        return nullptr;
    }
    static std::mutex mutex;
    static std::vector<std::shared_ptr<const GameArt>> recent;
    const std::scoped_lock lock(mutex);
    const auto known = std::ranges::find_if(
        recent, [&source](const auto& art) { return art->source() == source && art->isCurrent(); });
    std::shared_ptr<const GameArt> art =
        known != recent.end() ? *known : std::make_shared<const GameArt>(std::move(source), recent);
    std::erase_if(recent, [&art](const auto& other) { return other->source() == art->source(); });
    recent.insert(recent.begin(), art);
    recent.resize(std::min(recent.size(), rememberedArts));
    return art;
}

} // namespace lw::app
