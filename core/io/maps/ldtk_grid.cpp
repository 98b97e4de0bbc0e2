#include "core/base/text.h"
#include "core/io/maps/linked_files.h"
#include "core/io/maps/tile_grid.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <ranges>

namespace lw::io {
namespace {

constexpr std::size_t maxLdtkLayers = 64;

bool isIntGrid(const Json& layer) {
    return loose::text(layer, "__type") == "IntGrid";
}

int ldtkCellSide(const Json& layer) {
    return std::clamp(loose::whole(layer, "__gridSize"), 1, 4096);
}

/// The item of a list whose member `key` is this number; null JSON if there is none.
const Json& ldtkItem(const Json& list, const char* key, int number) {
    const auto found =
        std::ranges::find_if(list, [&](const Json& item) { return loose::whole(item, key, -1) == number; });
    return found != list.end() ? *found : loose::member(list, "");
}

/// One of a pair such as "px".
double ldtkCoordinate(const Json& owner, const char* key, std::size_t axis) {
    const Json& pair = loose::list(owner, key);
    return axis < pair.size() && pair[axis].is_number() ? std::clamp(pair[axis].get<double>(), -1e6, 1e6) : 0;
}

class LdtkReader {
public:
    LdtkReader(const Json& project, const TileGridOptions& options)
        : project_(project), options_(options), files_(options.folder) {}

    Result<TileGrid> read() && {
        return chooseLevel().and_then([this](const Json* level) { return readLevel(*level); }).map([this] {
            return std::move(grid_);
        });
    }

private:
    const Json& definitions(const char* key) const {
        return loose::list(loose::member(project_, "defs"), key);
    }

    Result<const Json*> chooseLevel() {
        std::vector<const Json*> levels;
        const auto addLevels = [&](const Json& owner, const std::string& prefix) {
            for (const Json& level : loose::list(owner, "levels")) {
                levels.push_back(&level);
                grid_.levels.push_back(prefix + loose::name(level, "identifier"));
            }
        };
        addLevels(project_, "");
        const Json& worlds = loose::list(project_, "worlds");
        for (const Json& world : worlds) {
            addLevels(world, worlds.size() > 1 ? loose::name(world, "identifier") + '/' : "");
        }
        if (levels.empty()) {
            return project_.contains("layerInstances") ? Result<const Json*>(&project_)
                                                       : fail("levels", "the project has none");
        }
        grid_.level = options_.level.value_or(grid_.levels.front());
        const auto found = std::ranges::find(grid_.levels, grid_.level);
        if (found == grid_.levels.end()) {
            return fail("--level", unknownName("level", grid_.level, grid_.levels));
        }
        const Json* level = levels[found - grid_.levels.begin()];
        const std::string external = loose::text(*level, "externalRelPath");
        if (external.empty()) {
            return level;
        }
        const auto file = files_.read(external);
        return file ? Result<const Json*>(file->get()) : failWithin(external, file.error());
    }

    /// Where a level has IntGrid layers, they say what is where, and the others only draw it.
    Result<std::vector<const Json*>> chooseLayersOf(const Json& level) {
        std::vector<const Json*> all;
        for (const Json& layer : std::views::reverse(loose::list(level, "layerInstances"))) {
            if (loose::text(layer, "__type") != "Entities") {
                all.push_back(&layer);
            }
        }
        if (all.empty() || all.size() > maxLdtkLayers) {
            return fail("", fmt::format("the level has {} of tiles or values; it must have 1 to {}",
                                        counted(std::ssize(all), "layer"), maxLdtkLayers));
        }
        const auto rank = [](const Json* layer) {
            return std::pair{isIntGrid(*layer), loose::number(*layer, "visible", 1) != 0};
        };
        const auto best = rank(std::ranges::max(all, {}, rank));
        for (const Json* layer : all) {
            grid_.layers.push_back({loose::name(*layer, "__identifier"), rank(layer) == best});
        }
        return chooseLayers(grid_.layers, options_.layers).map([&] {
            std::vector<const Json*> chosen;
            for (std::size_t index = 0; index < all.size(); ++index) {
                if (grid_.layers[index].read) {
                    chosen.push_back(all[index]);
                }
            }
            return chosen;
        });
    }

    Result<void> readLevel(const Json& level) {
        const auto layers = chooseLayersOf(level);
        if (!layers) {
            return fail(layers.error());
        }
        const Json& finest =
            *std::ranges::min(*layers, {}, [](const Json* layer) { return ldtkCellSide(*layer); });
        cellSide_ = ldtkCellSide(finest);
        grid_.size = {loose::whole(finest, "__cWid"), loose::whole(finest, "__cHei")};
        if (auto fits = checkGridSize(grid_.size.width, grid_.size.height); !fits) {
            return fits;
        }
        grid_.tiles.resize(grid_.size.area());
        grid_.lowest.resize(grid_.size.area());
        severalSets_ = std::ranges::any_of(
            *layers, [&](const Json* layer) { return setOf(*layer) != setOf(*layers->front()); });
        for (const Json* layer : *layers) {
            if (const auto added = addLayer(*layer); !added) {
                return failWithin("layer " + inQuotes(loose::name(*layer, "__identifier")), added.error());
            }
        }
        if (isIntGrid(*layers->front())) {
            grid_.origins[""] = {setOf(*layers->front()), "0"};
        }
        addEntities(level);
        return {};
    }

    const Json& tilesetOf(const Json& layer) const {
        return ldtkItem(definitions("tilesets"), "uid", loose::whole(layer, "__tilesetDefUid"));
    }

    std::string setOf(const Json& layer) const {
        return (isIntGrid(layer) ? loose::name(layer, "__identifier")
                                 : loose::name(tilesetOf(layer), "identifier"));
    }

    /// A layer's values, row by row; nothing for an empty cell.
    static Result<std::vector<std::optional<int>>> cellsOf(const Json& layer, GridSize size) {
        std::vector<std::optional<int>> cells;
        if (isIntGrid(layer)) {
            for (const Json& value : loose::list(layer, "intGridCsv")) {
                if (!value.is_number_unsigned() || value.get<std::uint64_t>() > INT32_MAX) {
                    return fail("", fmt::format("value {} is {}, not a whole number", cells.size() + 1,
                                                inQuotes(formatJsonLine(value))));
                }
                cells.push_back(value == 0 ? std::nullopt : std::optional(value.get<int>()));
            }
            if (std::ssize(cells) != size.area()) {
                return fail("", fmt::format("has {}, but the level has {}",
                                            counted(std::ssize(cells), "value"), size.area()));
            }
            return cells;
        }
        cells.resize(size.area());
        for (const char* list : {"autoLayerTiles", "gridTiles"}) {
            for (const Json& tile : loose::list(layer, list)) {
                const auto cell = [&](std::size_t axis) {
                    return qRound(ldtkCoordinate(tile, "px", axis) / ldtkCellSide(layer));
                };
                if (const Tile place{cell(0), cell(1)}; size.contains(place)) {
                    cells[size.indexOf(place)] = loose::whole(tile, "t");
                }
            }
        }
        return cells;
    }

    Result<void> addLayer(const Json& layer) {
        const GridSize size{std::clamp(loose::whole(layer, "__cWid"), 0, TileGrid::maxSide),
                            std::clamp(loose::whole(layer, "__cHei"), 0, TileGrid::maxSide)};
        const auto cells = cellsOf(layer, size);
        if (!cells) {
            return fail(cells.error());
        }
        const std::string set = setOf(layer);
        const int side = ldtkCellSide(layer);
        std::map<int, std::string> ids;
        forEachTile(grid_.size, [&](Tile tile) {
            const Tile own{tile.x * cellSide_ / side, tile.y * cellSide_ / side};
            if (const auto value = size.contains(own) ? (*cells)[size.indexOf(own)] : std::nullopt) {
                grid_.cover(tile,
                            ids.try_emplace(*value, (severalSets_ ? set + ':' : "") + std::to_string(*value))
                                .first->second);
            }
        });
        if (grid_.origins.size() + ids.size() > TileGrid::maxIds) {
            return fail("", fmt::format("the map has more than {} different tile ids", TileGrid::maxIds));
        }
        for (const auto& [value, id] : ids) {
            grid_.origins[id] = {set, std::to_string(value)};
        }
        isIntGrid(layer) ? describeValues(layer, ids) : describeTiles(tilesetOf(layer), ids);
        return {};
    }

    std::shared_ptr<const TileImage> sheetOf(const Json& tileset) const {
        return std::make_shared<const TileImage>(TileImage{files_.pathOf(loose::text(tileset, "relPath"))});
    }

    void describeValues(const Json& layer, const std::map<int, std::string>& ids) {
        const Json& definition = ldtkItem(definitions("layers"), "uid", loose::whole(layer, "layerDefUid"));
        for (const Json& value : loose::list(definition, "intGridValues")) {
            if (const auto id = ids.find(loose::whole(value, "value")); id != ids.end()) {
                grid_.names[id->second] = loose::name(value, "identifier");
                grid_.origins[id->second].color = Color::parse(loose::text(value, "color"));
            }
        }
    }

    /// A tile's name is the value of the enum that it is tagged with.
    void describeTiles(const Json& json, const std::map<int, std::string>& ids) {
        const auto number = [&json](const char* key) { return std::clamp(loose::whole(json, key), 0, 4096); };
        const Tileset tileset{.tileSize = {number("tileGridSize"), number("tileGridSize")},
                              .sheet = sheetOf(json),
                              .columns = number("__cWid"),
                              .margin = number("padding"),
                              .spacing = number("spacing")};
        for (const auto& [tile, id] : ids) {
            grid_.origins[id].picture = tileset.pictureOf(tile);
        }
        for (const Json& tag : loose::list(json, "enumTags")) {
            const std::string name = loose::name(tag, "enumValueId");
            for (const Json& tile : loose::list(tag, "tileIds")) {
                if (const auto id = tile.is_number_integer() ? ids.find(tile.get<int>()) : ids.end();
                    id != ids.end()) {
                    grid_.origins[id->second].terrain = name;
                }
            }
        }
    }

    void addEntities(const Json& level) {
        for (const Json& layer : loose::list(level, "layerInstances")) {
            for (const Json& entity : loose::list(layer, "entityInstances")) {
                const auto side = [&entity](const char* key) {
                    return std::clamp(loose::number(entity, key), 0.0, 1e6);
                };
                const auto start = [&](std::size_t axis, const char* key) {
                    const double pivot = std::clamp(ldtkCoordinate(entity, "__pivot", axis), 0.0, 1.0);
                    return qRound((ldtkCoordinate(entity, "px", axis) - pivot * side(key)) / cellSide_);
                };
                grid_.objects.push_back(
                    {{loose::name(entity, "__identifier")},
                     TileRect::at({start(0, "width"), start(1, "height")},
                                  {qRound(side("width") / cellSide_), qRound(side("height") / cellSide_)}),
                     lowerAscii(loose::name(layer, "__identifier")) == "buildings"});
            }
        }
    }

    const Json& project_;
    const TileGridOptions& options_;
    LinkedFiles files_;
    TileGrid grid_{.owner = IdOwner::Ldtk};
    /// In pixels.
    int cellSide_ = 1;
    /// Whether an id must say which layer or tileset it belongs to.
    bool severalSets_ = false;
};

} // namespace

bool isLdtk(const Json& json) {
    return json.contains("layerInstances") ||
           (json.contains("jsonVersion") && (json.contains("levels") || json.contains("worlds")));
}

Result<TileGrid> readLdtkGrid(const Json& json, const TileGridOptions& options) {
    return LdtkReader(json, options).read();
}

} // namespace lw::io
