#pragma once

#include "core/grid/tile_class.h"

#include <QColor>

#include <optional>
#include <vector>

// How each of the shipped terrain arts is drawn.
namespace lw::app {

/// What lies over what, lowest first.
enum class Stratum { Ground, Cover, Wood, Bank, Marsh, Road, Deposit, Water, Deck };

/// A fill that follows the terrain's outline.
struct Wash {
    /// How far it reaches beyond its tiles, in tile widths.
    double spread = 0;
    QRgb color = 0;
    /// The rest is what lies beneath.
    double strength = 1;
};

/// Washes over the tiles that lie at least `depth` steps inside the terrain.
struct Tier {
    int depth = 0;
    int smoothing = 0;
    std::vector<Wash> washes;
    /// As Contours takes it.
    double roughness = 0;
};

/// Below resources/art/village.
using SpriteNames = std::vector<const char*>;

/// Sprites that are strewn over a terrain.
struct Strewing {
    enum class Place {
        Anywhere,
        /// Only on tiles beside another terrain.
        Shore,
        /// Only where the terrain has room for it all round, and apart from others like it.
        Inland,
        /// Only in winding patches.
        InDrifts,
        /// Only on tiles with snow near.
        NearSnow
    };

    /// A key shows the first.
    SpriteNames sprites;
    /// The share of tiles that get one.
    int percent = 0;
    /// Its side and how far it may stray, in tiles.
    double size = 1;
    double jitter = 0;
    /// Below this many pixels a tile it would only be speckle.
    int smallestTile = 1;
    Place place = Place::Anywhere;
    /// How far north it is moved, so that something tall stands on its tile. Without any it lies flat.
    double lift = 0;
};

struct TerrainLook {
    std::string id;
    std::string name;
    Color natural;
    Stratum stratum = Stratum::Cover;
    /// Outermost first.
    std::vector<Tier> tiers;
    /// A tile gets the first that falls to it.
    std::vector<Strewing> strewings;
    double raggedness = 1;
    /// It runs on under neighbours of this stratum and higher ones, so that no ground shows between them.
    std::optional<Stratum> underlaps;
};

/// What a map's other terrains do to a terrain's look.
struct Surroundings {
    /// The ground has more red than green.
    bool dry = false;
    bool sandy = false;
    bool snowy = false;
    /// Sand lines most of the water.
    bool beach = false;
};

/// The first is plain colour.
const std::vector<TerrainLook>& terrainLooks();
/// Lives as long as the program.
const TerrainLook& lookOf(const TileClass& terrain, const Surroundings& surroundings = {});

/// One of the shipped looks with other sprites, and other tiers if any are given.
TerrainLook variedLook(std::string_view id, std::vector<Strewing> strewings, std::vector<Tier> tiers = {});
/// Trees of mixed ages, most of them `size` tiles tall, on `percent` of the tiles.
std::vector<Strewing> standOf(const SpriteNames& oldest, const SpriteNames& others, double size,
                              int percent = 62);
/// A few great rocks among smaller ones.
std::vector<Strewing> outcropOf(const SpriteNames& great, const SpriteNames& others, double size = 1.5);

} // namespace lw::app
