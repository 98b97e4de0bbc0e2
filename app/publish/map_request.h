#pragma once

#include "app/map_art/map_figure.h"
#include "core/io/pages/recipe.h"
#include "core/survey/seed_range.h"

namespace lw::app {

/// What differs between the maps of a figure that has several.
enum class Sheet { None, Biomes, Seeds, Stages };

constexpr int maxSheetSeeds = 100;

inline const std::vector<std::string> sheetIds{"none", "biomes", "seeds", "stages"};
inline const std::vector<std::string> mapStyleIds{"game", "illustrated", "flat"};

struct LookFlag {
    const char* option;
    bool MapLook::*setting;
    const char* name;
    const char* help;
};

inline constexpr std::array<LookFlag, 4> lookFlags{
    {{"--villages", &MapLook::villages, "Villages", "Mark a world's village sites and wild spawns"},
     {"--grid", &MapLook::grid, "Grid", "Draw the grid"},
     {"--outlines", &MapLook::outlines, "Outlines",
      "Outline a hex world's regions, or a village's clearing and what was dropped in it"},
     {"--patterns", &MapLook::patterns, "Patterns", "Mark each terrain of the flat style with a pattern"}}};

/// Which maps to show and how: the same for the command line, the export dialog, pages and reports.
struct MapRequest {
    std::string kind;
    /// By default the first variant, and the last stage.
    std::optional<std::string> variant;
    std::optional<std::string> stage;
    Seed seed = 1;
    Sheet sheet = Sheet::None;
    /// For a sheet of seeds: that many from `seed` on, unless they are listed.
    int seedCount = 12;
    std::optional<SeedRange> seeds;
    /// By default the whole map.
    std::optional<TileRect> area;
    /// In place of a generated map: the id of one of the project's layouts or worlds, or another program's
    /// file.
    std::optional<std::string> layout;
    std::optional<std::string> file;
    /// For the file: ID=TERRAIN.
    std::vector<std::string> tileMeanings;
    std::optional<std::string> encoding;
    /// The parts of it to read, if not the usual ones.
    std::vector<std::string> layers;
    std::optional<std::string> level;
    /// Whether what can't be walked on in its clearing becomes open ground.
    bool clearCentre = false;
    /// The id of a layer of numbers, or of a wonder or a village's building whose sites are marked.
    std::optional<std::string> overlay;
    /// NAME=CHOICE.
    std::vector<std::string> assumed;
    /// The placement stages to run again on a world, each as ID or ID=COUNT.
    std::vector<std::string> placed;
    /// Whether a file that can tell its seed overrides `seed`.
    bool seedFromFile = false;
    /// Whether a lone map has those of its bookmark, layout or world.
    bool annotations = true;
    MapFigureOptions options;
};

int defaultTileSize(Sheet sheet);

/// Reads "X,Y,WxH".
Result<TileRect> parseArea(std::string_view text);

struct RequestedMaps {
    /// Its title is the one to suggest.
    MapScene scene;
    /// Without the options of any one format.
    io::Recipe recipe;
    /// What was assumed or left out in reading a file, a line each.
    std::vector<std::string> notices;
    /// The file or the edited world that the map is of, if any.
    std::shared_ptr<const MapFile> source;
    /// As MapLook::art, which a request's own look needn't have.
    std::shared_ptr<const GameArt> art;
};

/// For a kind whose maps can come from a layout, or be overlaid with something of its own.
struct MapExtras {
    /// The request with the variant and seed that its layout or file gives.
    Result<MapRequest> (*complete)(const Project& project, MapRequest request) = nullptr;
    /// Puts those things on the generated maps.
    Result<void> (*add)(const Project& project, const MapRequest& request, RequestedMaps& maps) = nullptr;
};

/// Answered by the list of kinds.
MapExtras extrasOf(std::string_view kind);

Result<RequestedMaps> requestedMaps(const Project& project, const MapRequest& request);

/// With its recipe. One map has a title only if the style gives one.
Figure mapPicture(RequestedMaps maps, const MapFigureOptions& options, const FigureStyle& style);

/// What a recipe says of its maps and their look. Options that it lacks or has wrong keep their defaults.
MapRequest mapRequestIn(const io::Recipe& recipe);

} // namespace lw::app
