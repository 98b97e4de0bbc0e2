#pragma once

#include "core/base/edit.h"
#include "core/survey/scan.h"
#include "core/survey/share.h"

#include <variant>

namespace lw {

class Project;

/// One variant of one kind of map, by their ids.
struct MapSource {
    std::string kind;
    std::string biome;

    bool operator==(const MapSource&) const = default;
};

/// The source must be one that the project has.
std::shared_ptr<const Generator> generatorOf(const Project& project, const MapSource& source);
/// Nothing if the project lacks the kind or the variant.
std::optional<Variant> variantOf(const Project& project, const MapSource& source);

/// A seed check's biome when it must hold in each of them.
constexpr const char* everyBiome = "*";

/// Holds if a condition is true on enough of the maps of a seed range.
struct SeedCheck {
    MapSource source;
    std::string where;
    double share = 1;
    SeedRange seeds;

    bool onEveryBiome() const { return source.biome == everyBiome; }
    /// The one source, or one for each biome.
    std::vector<MapSource> sources(const Project& project) const;
    bool operator==(const SeedCheck&) const = default;
};

/// Holds if a statement about the project's values is true.
struct Guard {
    std::string statement;

    bool operator==(const Guard&) const = default;
};

struct Check {
    std::string id;
    std::string name;
    std::variant<SeedCheck, Guard> test;

    bool operator==(const Check&) const = default;
};

/// Needs only the project's rules and kinds.
std::vector<Check> readChecks(const Reader& in, const Project& project);
/// Reads "kind" and "biome", which is the first if it is left out.
std::optional<MapSource> readMapSource(const Reader& in, const Project& project);

/// Replaces the check with that id or, given no id, adds it with one made from its name.
Edits editsToSave(const Project& project, Check check);
Edits editsToRemove(const Check& check);

struct CheckResult {
    static constexpr std::size_t maxFailingSeeds = 1000;

    bool passed = false;
    /// For a seed check: the biome in which it held least, the maps there on which the condition held, and
    /// the first of those on which it didn't.
    MapSource source;
    Share share;
    std::vector<Seed> failingSeeds;
    /// What was seen, in words.
    std::string summary;
};

/// A check that is stopped early doesn't pass. `progress` gets the number of maps done.
CheckResult runCheck(const Project& project, const Check& check, const ScanOptions& options,
                     const std::function<void(std::uint64_t)>& progress = {});

/// What the check asks, in words.
std::string describe(const Project& project, const Check& check);

} // namespace lw
