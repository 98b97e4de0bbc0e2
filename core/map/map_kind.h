#pragma once

#include "core/map/analysis.h"
#include "core/map/map.h"
#include "core/map/parameter.h"
#include "core/map/placeable.h"

#include <memory>
#include <span>

namespace lw {

struct StageInfo {
    std::string id;
    std::string name;
};

/// A position in a kind's stages. A map made up to a stage includes that stage.
enum class StageIndex : int { Last = 1000 };

/// A named set of inputs within a kind: a village's biome.
struct Variant {
    std::string id;
    std::string name;
    std::string shortName;
    std::string description;
    Color color;

    bool operator==(const Variant&) const = default;
};

struct MetricInfo {
    std::string id;
    std::string name;
    std::string unit;
    std::string description;
};

/// A position in a kind's metrics.
enum class MetricIndex : std::size_t {};

/// What one stage did to a tile, in words.
struct TileStep {
    std::string stage;
    std::string text;
    /// Whether this step made the tile what it now is.
    bool decisive = false;
};

/// Measures maps without building Map values. It owns its scratch memory, so each thread needs its own,
/// and allocates nothing per map.
class Meter {
public:
    virtual ~Meter() = default;

    /// One value for each metric asked for, in that order; NaN where a metric has no value.
    virtual void measure(Seed seed, std::span<double> values) = 0;

    /// Of the map just measured, the layers and markers that village sites depend on, if that is quicker than
    /// generating it again.
    virtual std::optional<Map> ground() const { return std::nullopt; }
};

/// Immutable, and so safe to share between threads. It needs neither its kind nor its project to live.
class Generator {
public:
    virtual ~Generator() = default;

    virtual Map generate(Seed seed, StageIndex upTo) const = 0;
    virtual std::vector<TileStep> explain(Seed seed, StageIndex upTo, Tile tile) const = 0;
    /// The meter must not outlive this generator.
    virtual std::unique_ptr<Meter> meter(std::span<const MetricIndex> metrics, StageIndex upTo) const = 0;

    /// What its layers, explanations and comparisons can be made to assume. Metrics assume nothing.
    virtual std::vector<Assumption> assumptions() const { return {}; }
    /// The same charts, in the same order, for every seed and stage.
    virtual std::vector<Comparison> comparisons(Seed /*seed*/, StageIndex /*upTo*/) const { return {}; }

    /// `placeable` is a position in the kind's placeables.
    virtual Eligibility eligibility(Seed /*seed*/, StageIndex /*upTo*/, std::size_t /*placeable*/) const {
        return {};
    }
    /// The clause that refuses the tile, with its count; nothing if the tile is eligible.
    virtual std::optional<std::string> whyNot(Seed /*seed*/, StageIndex /*upTo*/, std::size_t /*placeable*/,
                                              Tile /*tile*/) const {
        return std::nullopt;
    }
};

/// A kind of map under one project's rules. Sliders, the stage bar, surveys, exports and the command line
/// are built from these descriptions, and name no kind.
class MapKind {
public:
    virtual ~MapKind() = default;

    virtual std::string id() const = 0;
    virtual std::string name() const = 0;
    virtual std::vector<StageInfo> stages() const = 0;
    virtual std::vector<MetricInfo> metrics() const = 0;
    /// Every metric of a finished map, which may have been painted or read from a file.
    virtual std::vector<double> measure(const Map& map) const = 0;
    /// At least one.
    virtual std::vector<Variant> variants() const = 0;
    /// If not, its one variant is nothing that people choose.
    virtual bool hasBiomes() const { return variants().size() > 1; }
    /// Whether its finished maps have a realm's village sites.
    virtual bool hasSettlements() const { return false; }

    /// `variant` is a position in variants().
    virtual std::vector<Parameter> parameters(std::size_t variant) const = 0;
    virtual std::shared_ptr<const Generator> generator(std::size_t variant) const = 0;
    virtual std::shared_ptr<const Generator> generatorFor(const MapSubject& subject) const {
        return generator(subject.variant);
    }

    virtual std::vector<Placeable> placeables() const { return {}; }
    /// What their rules count. A tile has several of these at once.
    virtual std::vector<TileClass> siteClasses() const { return {}; }

    virtual std::optional<MapFileType> fileType() const { return std::nullopt; }
    /// Problems name the file that they are in.
    virtual Result<MapFile> readFile(const NamedBytes& file,
                                     const std::optional<NamedBytes>& /*companion*/) const {
        return fail(file.name, name() + " maps have no files of their own");
    }
};

} // namespace lw
