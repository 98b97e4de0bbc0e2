#pragma once

#include "core/map/analysis.h"
#include "core/map/map.h"

#include <functional>

// Worlds that are changed by hand. They hold their own tiles, so no setting or missing file can take them
// away.
namespace lw {

/// A word for each tile, such as a terrain's id; empty where there is nothing.
class WordLayer {
public:
    /// Tiles are positions in row order.
    const std::string& at(std::size_t tile) const { return words_[codeAt(tile)]; }
    void set(std::size_t tile, std::string_view word) { fill(tile, 1, word); }
    void fill(std::size_t first, std::size_t count, std::string_view word);

    /// Every word that it has had, the empty one first, and a tile's position among them.
    const std::vector<std::string>& words() const { return words_; }
    std::size_t codeAt(std::size_t tile) const { return tile < codes_.size() ? codes_[tile] : 0; }

private:
    std::vector<std::string> words_{""};
    std::vector<std::uint16_t> codes_;
};

/// Something that stands on a tile and is told apart from others of its type, such as a start.
struct Place {
    /// That of its marker.
    std::string type;
    Tile tile;
    /// May be empty.
    std::string name;

    bool operator==(const Place&) const = default;
};

/// All that a kind needs to show a world again. What the layers' words mean is up to the kind.
struct WorldState {
    GridSize size;
    bool wraps = false;
    std::map<std::string, WordLayer, std::less<>> layers;
    std::vector<Place> places;

    /// One that it lacks is empty.
    const WordLayer& layer(std::string_view id) const;
    const std::string& at(std::string_view id, Tile tile) const { return layer(id).at(size.indexOf(tile)); }
    void set(std::string_view id, Tile tile, std::string_view word);
    /// Adds one of the map's layers of classes, by their ids.
    void take(const Layer& classes);

    /// Whether every tile has the same words, however they are held.
    bool operator==(const WorldState& other) const;
};

struct EditedWorld {
    std::string id;
    std::string name;
    std::string kind;
    Seed seed = 0;
    /// The name of the file that it was opened from; empty if it was generated.
    std::string file;
    /// As it was before the first edit. The two have one size.
    WorldState original;
    WorldState now;
};

/// Generators, charts and exports take an edited world in a file's place.
std::shared_ptr<const MapFile> asMapFile(EditedWorld world);

/// Null for anything else, and for null.
const EditedWorld* editedWorldIn(const MapFile* file);

/// The contents of a file that holds a world's tiles by their ids, as Tiled's maps do. It is in no project.
struct OpenedWorld {
    EditedWorld world;
};

/// An edited or an opened world; null for anything else, and for null.
const EditedWorld* worldOfTilesIn(const MapFile* file);

} // namespace lw
