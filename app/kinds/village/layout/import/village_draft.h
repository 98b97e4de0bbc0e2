#pragma once

#include "core/io/maps/village_file.h"

#include <QImage>

namespace lw::app {

/// A village's file on its way to being a layout: how it is read, and the answers so far.
class VillageDraft {
public:
    VillageDraft(Project project, QString path) : project_(std::move(project)), path_(std::move(path)) {}

    /// Answers are kept for the tiles that come again. After a failure, nothing has changed.
    Result<void> read(const io::TileGridOptions& options);

    const Project& project() const { return project_; }
    const village::Terrains& terrains() const { return project_.village().terrains; }
    const QString& path() const { return path_; }
    const io::TileGridOptions& options() const { return options_; }
    const io::TileGrid& grid() const { return grid_; }
    /// Their terrains leave out `rest`.
    const std::vector<io::TileMeaning>& meanings() const { return meanings_; }
    /// A position in meanings().
    std::size_t meaningAt(Tile tile) const { return meaningAt_[grid_.size.indexOf(tile)]; }
    /// Null if the file has none for this id.
    QImage pictureOf(const std::string& id) const;
    /// Stands for a tile that has no picture.
    QColor colorOf(std::size_t meaning) const;
    /// What was left out or assumed, a sentence each.
    const std::vector<std::string>& notices() const { return notices_; }
    int recalled() const { return recalled_; }

    void answer(std::size_t meaning, std::optional<village::Terrain> terrain);
    std::optional<village::Terrain> terrainOf(std::size_t meaning) const;
    int unanswered() const;
    /// Whatever has no terrain yet is open ground in these two.
    std::vector<io::TileMeaning> completeMeanings() const;
    village::Layout layout(const std::string& name, std::size_t biome, Seed seed) const;

    /// The terrain of every id that has no other.
    std::optional<village::Terrain> rest;

private:
    void loadPictures();

    Project project_;
    QString path_;
    io::TileGridOptions options_;
    io::TileGrid grid_;
    std::vector<io::TileMeaning> meanings_;
    std::vector<std::size_t> meaningAt_;
    std::vector<village::PlacedBuilding> buildings_;
    std::map<std::string, QImage> pictures_;
    std::map<TileKey, std::optional<village::Terrain>> answers_;
    std::vector<std::string> notices_;
    int recalled_ = 0;
};

} // namespace lw::app
