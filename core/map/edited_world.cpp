#include "core/map/edited_world.h"

#include <span>

namespace lw {

void WordLayer::fill(std::size_t first, std::size_t count, std::string_view word) {
    const auto code = std::ranges::find(words_, word) - words_.begin();
    if (code == std::ssize(words_)) {
        words_.emplace_back(word);
    }
    codes_.resize(std::max(codes_.size(), first + count));
    std::ranges::fill(std::span(codes_).subspan(first, count), static_cast<std::uint16_t>(code));
}

const WordLayer& WorldState::layer(std::string_view id) const {
    static const WordLayer empty;
    const auto found = layers.find(id);
    return found != layers.end() ? found->second : empty;
}

void WorldState::set(std::string_view id, Tile tile, std::string_view word) {
    if (at(id, tile) != word) {
        layers[std::string(id)].set(size.indexOf(tile), word);
    }
}

void WorldState::take(const Layer& classes) {
    WordLayer& own = layers[classes.id];
    for (std::size_t tile = 0; tile < classes.cells.size(); ++tile) {
        if (const Layer::Cell cell = classes.cells[tile]; cell != Layer::none) {
            own.set(tile, classes.classes[cell].id);
        }
    }
}

bool WorldState::operator==(const WorldState& other) const {
    const auto agrees = [this, &other](const auto& entry) {
        const WordLayer& own = layer(entry.first);
        const WordLayer& theirs = other.layer(entry.first);
        for (int tile = 0; tile < size.area(); ++tile) {
            if (own.at(tile) != theirs.at(tile)) {
                return false;
            }
        }
        return true;
    };
    return size == other.size && wraps == other.wraps && places == other.places &&
           std::ranges::all_of(layers, agrees) && std::ranges::all_of(other.layers, agrees);
}

std::shared_ptr<const MapFile> asMapFile(EditedWorld world) {
    MapFile file{world.name, world.seed};
    file.contents = std::move(world);
    return std::make_shared<const MapFile>(std::move(file));
}

const EditedWorld* worldOfTilesIn(const MapFile* file) {
    const auto* opened = file != nullptr ? std::any_cast<OpenedWorld>(&file->contents) : nullptr;
    return opened != nullptr ? &opened->world : editedWorldIn(file);
}

const EditedWorld* editedWorldIn(const MapFile* file) {
    return file != nullptr ? std::any_cast<EditedWorld>(&file->contents) : nullptr;
}

} // namespace lw
