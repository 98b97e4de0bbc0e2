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

struct WorldSize {
    std::string id;
    std::string name;
    Extent extent;
};

enum class RegionMethod { Landmasses, BiggestLandmass, Rectangle };

struct Settings {
    int version = latestGeneratorVersion;
    std::vector<WorldSize> sizes;
    std::size_t size = 0;
    /// The size's, with any of the generator's own values in their place.
    Extent extent;
    RegionMethod regionMethod = RegionMethod::Landmasses;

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

    bool strategicBalance = false;
    bool legendaryStarts = false;
    bool ignoreStarts = false;

    GridSize gridSize() const { return {extent.width, extent.height}; }
};

/// `in` is the whole hex part of the project.
Settings readSettings(const Reader& in);

std::vector<Parameter> settingParameters(const Settings& settings, const JsonPath& path);

} // namespace lw::hexworld
