#pragma once

#include "core/grid/tile.h"
#include "core/map/parameter.h"

#include <span>

namespace lw::hexworld {

constexpr int latestGeneratorVersion = 1;

constexpr NumberRange widthRange{24, 256};
constexpr NumberRange heightRange{16, 164};
constexpr NumberRange continentRange{1, 12};
constexpr NumberRange playerRange{1, 22};
constexpr NumberRange cityStateRange{0, 64};
constexpr NumberRange wonderCountRange{0, 32};

/// What a world size decides, unless the generator's own settings do.
struct Extent {
    int width = 0;
    int height = 0;
    int continents = 0;
    int players = 0;
    int cityStates = 0;
    int wonders = 0;
};

struct ExtentField {
    const char* key;
    int Extent::*member;
    const char* section;
    const char* name;
    NumberRange allowed;
    const char* help;
};

std::span<const ExtentField> extentFields();

/// The game's numbers of luxuries for one size.
struct LuxuryCounts {
    /// Of a region's own type, at the size's number of players.
    int regional = 0;
    /// The world's targets.
    int sparse = 0;
    int standard = 0;
    int abundant = 0;
    /// Types that a world goes without.
    int leftOut = 0;
};

struct LuxuryField {
    const char* key;
    int LuxuryCounts::*member;
    const char* name;
    const char* help;
};

constexpr NumberRange luxuryCountRange{0, 999};

std::span<const LuxuryField> luxuryFields();

struct WorldSize {
    std::string id;
    std::string name;
    Extent extent;
    LuxuryCounts luxuries;
};

/// All but Plates follow the game's scripts.
enum class MapType { Plates, Continents, Pangaea, Archipelago, Mirrored };

enum class Plenty { Sparse, Standard, Abundant, Legendary };

enum class RegionMethod { Landmasses, BiggestLandmass, Rectangle };

struct Settings {
    int version = latestGeneratorVersion;
    std::vector<WorldSize> sizes;
    std::size_t size = 0;
    /// The size's, with any of the generator's own values in their place.
    Extent extent;
    RegionMethod regionMethod = RegionMethod::Landmasses;
    MapType type = MapType::Plates;
    Plenty plenty = Plenty::Standard;

    // In thousandths.
    int seaLevel = 0;
    int temperature = 0;
    int rainfall = 0;
    int age = 0;

    int riverCatchment = 0;
    int tilesPerLake = 0;
    int largestLake = 0;
    int coastalBonus = 0;
    int levelling = 0;
    int regionalLuxuries = 0;
    int tilesPerLuxury = 0;
    int tilesPerMinorDeposit = 0;

    // Radii: r blocks the distances 0 to r.
    int startToStart = 0;
    int startToWonder = 0;
    int startToCityState = 0;
    int cityStateToCityState = 0;
    int cityToResource = 0;
    int wonderSpacingDivisor = 1;
    /// In place of the map's height over that divisor.
    std::optional<int> wonderToWonder;

    bool strategicBalance = false;
    bool legendaryStarts = false;
    bool ignoreStarts = false;
    bool coastalStarts = false;
    bool expansions = false;

    GridSize gridSize() const { return {extent.width, extent.height}; }
    bool isScripted() const { return type != MapType::Plates; }
    bool placesExpansions() const { return isScripted() && expansions; }
    bool isLegendary() const { return legendaryStarts || plenty == Plenty::Legendary; }
    bool wantsCoastalStarts() const { return coastalStarts || type == MapType::Archipelago; }
    int wonderRadius(int mapHeight) const {
        return wonderToWonder.value_or(mapHeight / wonderSpacingDivisor);
    }
    /// How many tiles of land the type and the sea level ask for.
    int landTiles() const;
    /// The region method, once the type has had its say.
    RegionMethod division() const;
};

/// `in` is the whole hex part of the project.
Settings readSettings(const Reader& in);

std::vector<Parameter> settingParameters(const Settings& settings, const JsonPath& path);

} // namespace lw::hexworld
