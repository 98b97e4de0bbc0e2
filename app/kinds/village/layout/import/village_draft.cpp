#include "app/kinds/village/layout/import/village_draft.h"

#include "app/map_art/tile_pictures.h"
#include "app/paint/qt_values.h"

namespace lw::app {

Result<void> VillageDraft::read(const io::TileGridOptions& options) {
    auto grid = io::loadTileGrid(path_, options);
    if (!grid) {
        return fail(grid.error());
    }
    options_ = options;
    grid_ = std::move(*grid);
    meanings_ = io::tileMeanings(grid_, terrains());
    recalled_ = io::recallMeanings(project_, meanings_);
    std::map<std::string_view, std::size_t> positions;
    for (io::TileMeaning& meaning : meanings_) {
        positions.emplace(meaning.id, positions.size());
        if (const auto given = answers_.find(io::ownKeyOf(meaning)); given != answers_.end()) {
            meaning.terrain = given->second;
        }
    }
    meaningAt_.resize(grid_.tiles.size());
    std::ranges::transform(grid_.tiles, meaningAt_.begin(),
                           [&](const std::string& id) { return positions[id]; });
    io::FoundBuildings found = io::buildingsIn(grid_, project_.village());
    buildings_ = std::move(found.placed);
    notices_ = grid_.notices;
    std::ranges::move(found.notices, std::back_inserter(notices_));
    loadPictures();
    return {};
}

void VillageDraft::loadPictures() {
    constexpr int largest = 64;
    TilePictures source;
    pictures_.clear();
    for (const auto& [id, origin] : grid_.origins) {
        const QImage picture = origin.picture ? source.of(*origin.picture) : QImage();
        pictures_[id] = std::max(picture.width(), picture.height()) > largest
                            ? picture.scaled(largest, largest, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                            : picture;
    }
    if (!source.missing().isEmpty()) {
        notices_.push_back(QString("Some tiles have no picture, since %1 can't be read.")
                               .arg(source.missing().mid(0, 3).join(", "))
                               .toStdString());
    }
}

QImage VillageDraft::pictureOf(const std::string& id) const {
    const auto found = pictures_.find(id);
    return found != pictures_.end() ? found->second : QImage();
}

QColor VillageDraft::colorOf(std::size_t meaning) const {
    if (const std::optional<Color> own = meanings_[meaning].origin.color) {
        return qt(*own);
    }
    // Each id gets a shade of its own, so that its shape on the map tells what it is.
    const auto index = static_cast<int>(meaning);
    return QColor::fromHsl(index * 137 % 360, index == 0 ? 0 : 70, 225 - index * 59 % 180);
}

void VillageDraft::answer(std::size_t meaning, std::optional<village::Terrain> terrain) {
    meanings_[meaning].terrain = answers_[io::ownKeyOf(meanings_[meaning])] = terrain;
}

std::optional<village::Terrain> VillageDraft::terrainOf(std::size_t meaning) const {
    return meanings_[meaning].terrain ? meanings_[meaning].terrain : rest;
}

int VillageDraft::unanswered() const {
    return rest ? 0 : static_cast<int>(std::ranges::count_if(meanings_, [](const io::TileMeaning& each) {
        return !each.terrain;
    }));
}

std::vector<io::TileMeaning> VillageDraft::completeMeanings() const {
    std::vector<io::TileMeaning> complete = meanings_;
    for (io::TileMeaning& meaning : complete) {
        meaning.terrain = meaning.terrain.value_or(rest.value_or(terrains().ground));
    }
    return complete;
}

village::Layout VillageDraft::layout(const std::string& name, std::size_t biome, Seed seed) const {
    return io::asNewLayout(project_,
                           {.name = name,
                            .biome = biome,
                            .seed = grid_.seed.value_or(seed),
                            .imported = io::terrainOf(grid_, completeMeanings(), terrains()).value(),
                            .buildings = buildings_,
                            .walk = grid_.walk});
}

} // namespace lw::app
