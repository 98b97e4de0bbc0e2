#pragma once

#include "core/grid/tile.h"
#include "core/map/parameter.h"

namespace lw::classic {

constexpr int latestGeneratorVersion = 1;
/// The size that the rules' coordinates and counts are given for.
constexpr GridSize standardSize{80, 50};

/// Whose random numbers a seed draws.
enum class Randomness { Own, Game };

/// The generator's inputs. Each is described where it is read.
struct Settings {
    int version = 0;
    Randomness randomness = Randomness::Own;
    int land = 0;
    int temperature = 0;
    int climate = 0;
    int age = 0;
    int players = 0;
    int width = 0;
    int height = 0;
    int landBase = 0;
    int landStep = 0;
    int walkLength = 0;
    int agePicks = 0;
    int riverBase = 0;
    int riverStep = 0;
    int riverAttempts = 0;
    int riverLength = 0;
    int poleRounds = 0;
    int continentSize = 0;
    int startValue = 0;
    int startDistance = 0;
    int startSpots = 0;
    int startAttempts = 0;

    GridSize size() const { return {width, height}; }
    /// A count for the standard size, at this one.
    int byArea(int count) const { return count * size().area() / standardSize.area(); }
    int landMarks() const { return byArea(landBase + landStep * land); }
    int agePickCount() const { return byArea(agePicks * (age + 1)); }
    int riverTarget() const { return byArea(riverBase + riverStep * (land + climate)); }
};

Settings readSettings(const Reader& in);

/// `path` is the settings' place in the project.
std::vector<Parameter> settingParameters(const Settings& settings, const JsonPath& path);

} // namespace lw::classic
