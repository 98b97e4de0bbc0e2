#include "app/map_art/game/game_picture.h"

#include "core/base/text.h"
#include "core/kinds/village/layout/layout_map.h"

#include <QCryptographicHash>
#include <fmt/format.h>

#include <set>

namespace lw::app {
namespace {

/// A sprite within these shares of its footprint's width was drawn for it, and keeps the tiles' pixels.
constexpr NumberRange widthsAsDrawn{0.5, 1.25};

std::string leftToLandwright(const char* lack, std::vector<std::string> names) {
    const bool isOne = names.size() == 1;
    if (constexpr std::size_t listed = 6; names.size() > listed + 1) {
        names[listed] = fmt::format("{} more", names.size() - listed);
        names.resize(listed + 1);
    }
    return fmt::format("{} {}, so Landwright draws {}.", lack, listInWords(names), isOne ? "it" : "them");
}

std::string choiceInWords(const io::TileChoice& choice) {
    return std::holds_alternative<int>(choice) ? fmt::format("tile {}", std::get<int>(choice))
                                               : inQuotes(std::get<std::string>(choice));
}

void addPixels(QCryptographicHash& hash, const QImage& image) {
    hash.addData(QByteArray::number(image.width()));
    hash.addData(QByteArrayView(image.constBits(), image.sizeInBytes()));
}

} // namespace

GamePicture::GamePicture(const Map& map, std::shared_ptr<const GameArt> art) : art_(std::move(art)) {
    addTiles(map);
    addSprites(map);
}

void GamePicture::addTiles(const Map& map) {
    const GameArt::Tiles* tiles = art_->tilesOf(map.variant);
    if (tiles == nullptr) {
        return;
    }
    notices_ = tiles->files->problems;
    if (tiles->files->images.empty()) {
        notices_.emplace_back("Landwright's own art stands in.");
        return;
    }
    laid_ = io::layTiles(map, tiles->palette, tiles->choices, art_->source().aliases, art_->source().ground);
    std::vector<std::string> unmatched;
    for (std::size_t layer = 0; layer < map.layers.size(); ++layer) {
        for (std::size_t cell = 0; cell < laid_.matches[layer].size(); ++cell) {
            const io::TileMatch& match = laid_.matches[layer][cell];
            const std::string& name = map.layers[layer].classes[cell].name;
            if (match.lost) {
                notices_.push_back(fmt::format("The tileset doesn't have {}, which was chosen for {}.",
                                               choiceInWords(*match.lost), name));
            }
            if (layer == 0 && !match.choice) {
                unmatched.push_back(name);
            }
            tiles_ = layer == 0 && !match.tiles.empty() ? tiles->files.get() : tiles_;
        }
    }
    if (!unmatched.empty()) {
        notices_.push_back(leftToLandwright("No tile is matched to", unmatched));
    }
    if (tiles_ == nullptr) {
        return;
    }
    cell_ = map.isHex() ? tiles_->hex : tiles_->square.translated(-tiles_->tileset.offset);
    int farthest = 0;
    for (const auto& [id, image] : tiles_->images) {
        farthest = std::max({farthest, image.width(), image.height()});
    }
    reach_ = 1 + (farthest + tiles_->tileset.offset.manhattanLength() - 1) /
                     std::min(cell_.width(), cell_.height());
}

void GamePicture::addSprites(const Map& map) {
    const GameSprites* files = art_->sprites();
    if (files == nullptr) {
        return;
    }
    std::ranges::copy(files->problems, std::back_inserter(notices_));
    std::set<std::string> unmatched;
    std::vector<Marker> others;
    for (const Marker& building : village::buildingsOn(map)) {
        const std::optional<Standing> sprite = standingOf(building);
        if (!sprite) {
            const auto chosen = art_->source().settings.buildings.find(building.id);
            if (!files->images.empty() &&
                (chosen == art_->source().settings.buildings.end() || !chosen->second.empty())) {
                unmatched.insert(building.label);
            }
            others.push_back(building);
            continue;
        }
        sprites_.push_back(*sprite);
    }
    std::ranges::stable_sort(sprites_, {},
                             [](const Standing& sprite) { return sprite.building.area().last.y; });
    if (!unmatched.empty()) {
        notices_.push_back(leftToLandwright("There is no sprite for", {unmatched.begin(), unmatched.end()}));
    }
    if (const auto mark = artOfKind(map.kind).mark; mark != nullptr && !sprites_.empty() && !others.empty()) {
        Map rest = map;
        rest.markers = std::move(others);
        otherBuildings_ = mark(rest);
    }
}

std::optional<GamePicture::Standing> GamePicture::standingOf(const Marker& building) const {
    const std::string file = art_->spriteOf(building.id, building.label);
    if (file.empty()) {
        return std::nullopt;
    }
    const QSizeF pixels = art_->sprites()->images.at(file).size();
    const double plot = building.footprint.width;
    QSizeF size = pixels * (plot / pixels.width());
    QPointF corner(0, 0);
    if (tiles_ != nullptr && widthsAsDrawn.contains(pixels.width() / cell_.width() / plot)) {
        size = {pixels.width() / cell_.width(), pixels.height() / cell_.height()};
        corner.setX(std::floor((plot * cell_.width() - pixels.width()) / 2) / cell_.width());
    }
    corner += QPointF(building.tile.x, building.tile.y + building.footprint.height - size.height());
    return Standing{building, file, {corner, size}};
}

std::string GamePicture::fingerprint() const {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    std::set<int> ids;
    for (const io::ArtLayer& layer : laid_.layers) {
        for (const io::Piece& piece : layer.pieces) {
            hash.addData(
                QByteArray::number(8 * (4 * piece.id + static_cast<int>(piece.source)) + piece.flips) + ',');
            if (piece.source == io::Piece::Source::Game) {
                ids.insert(piece.id);
            }
        }
    }
    if (tiles_ != nullptr) {
        for (const io::TileMatch& match : laid_.matches.front()) {
            if (!match.tiles.empty()) {
                ids.insert(std::ranges::max(match.tiles, {}, &io::TileVariant::probability).id);
            }
        }
        hash.addData(fmt::format("{},{},{},{}", cell_.x(), cell_.y(), cell_.width(), cell_.height()).c_str());
        for (const int id : ids) {
            addPixels(hash, tiles_->images.at(id));
        }
    }
    for (const Standing& sprite : sprites_) {
        hash.addData(sprite.building.id.c_str());
        addPixels(hash, art_->sprites()->images.at(sprite.file));
    }
    return hash.result().toHex().toStdString();
}

} // namespace lw::app
