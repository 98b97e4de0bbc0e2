#include "core/realm/settled_kind.h"

#include "core/realm/settlement_metrics.h"

namespace lw::realm {
namespace {

template <class T>
std::vector<T> followedBy(std::vector<T> first, const std::vector<T>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// Used only when a metric of the sites is asked for.
class SettledMeter final : public Meter {
public:
    SettledMeter(const Generator& bare, MetricIndex firstOwnMetric, const Settler& settler,
                 std::span<const MetricIndex> metrics, StageIndex upTo, bool finished)
        : bare_(bare), settler_(settler), metrics_(metrics.begin(), metrics.end()),
          firstOwnMetric_(firstOwnMetric), upTo_(upTo), finished_(finished) {
        std::vector<MetricIndex> bareMetrics = metrics_;
        std::erase_if(bareMetrics, [this](MetricIndex metric) { return metric >= firstOwnMetric_; });
        bareMeter_ = bare.meter(bareMetrics, upTo);
        bareValues_.resize(bareMetrics.size());
    }

    void measure(Seed seed, std::span<double> values) override {
        bareMeter_->measure(seed, bareValues_);
        Map world;
        if (finished_) {
            std::optional<Map> ground = bareMeter_->ground();
            world = ground ? std::move(*ground) : bare_.generate(seed, upTo_);
            settler_.settle(world);
        }
        const std::vector<double> own = measureSettlements(settler_, world);
        auto nextBare = bareValues_.begin();
        for (std::size_t i = 0; i < metrics_.size(); ++i) {
            values[i] =
                metrics_[i] < firstOwnMetric_
                    ? *nextBare++
                    : own[static_cast<std::size_t>(metrics_[i]) - static_cast<std::size_t>(firstOwnMetric_)];
        }
    }

private:
    const Generator& bare_;
    const Settler& settler_;
    std::vector<MetricIndex> metrics_;
    MetricIndex firstOwnMetric_;
    StageIndex upTo_;
    /// A world that stops early has no sites.
    bool finished_;
    std::unique_ptr<Meter> bareMeter_;
    std::vector<double> bareValues_;
};

class SettledGenerator final : public Generator {
public:
    SettledGenerator(const std::shared_ptr<const MapKind>& kind, const MapSubject& subject,
                     std::shared_ptr<const Settler> settler)
        : bare_(kind->generatorFor(subject)), settler_(std::move(settler)),
          lastStage_(static_cast<StageIndex>(kind->stages().size() - 1)),
          firstOwnMetric_(static_cast<MetricIndex>(kind->metrics().size())) {}

    Map generate(Seed seed, StageIndex upTo) const override {
        Map world = bare_->generate(seed, upTo);
        if (upTo >= lastStage_) {
            settler_->settle(world);
        }
        return world;
    }

    std::vector<TileStep> explain(Seed seed, StageIndex upTo, Tile tile) const override {
        std::vector<TileStep> steps = bare_->explain(seed, upTo, tile);
        if (std::string text = settler_->explain(generate(seed, upTo), tile); !text.empty()) {
            steps.insert(steps.begin(), {"Realm", std::move(text)});
        }
        return steps;
    }

    std::unique_ptr<Meter> meter(std::span<const MetricIndex> metrics, StageIndex upTo) const override {
        if (std::ranges::all_of(metrics, [this](MetricIndex metric) { return metric < firstOwnMetric_; })) {
            return bare_->meter(metrics, upTo);
        }
        return std::make_unique<SettledMeter>(*bare_, firstOwnMetric_, *settler_, metrics, upTo,
                                              upTo >= lastStage_);
    }

    std::vector<Assumption> assumptions() const override { return bare_->assumptions(); }

    std::vector<Comparison> comparisons(Seed seed, StageIndex upTo) const override {
        return followedBy(bare_->comparisons(seed, upTo),
                          {settlementComparison(*settler_, generate(seed, lastStage_))});
    }

    Eligibility eligibility(Seed seed, StageIndex upTo, std::size_t placeable) const override {
        return bare_->eligibility(seed, upTo, placeable);
    }

    std::optional<std::string> whyNot(Seed seed, StageIndex upTo, std::size_t placeable,
                                      Tile tile) const override {
        return bare_->whyNot(seed, upTo, placeable, tile);
    }

private:
    std::shared_ptr<const Generator> bare_;
    std::shared_ptr<const Settler> settler_;
    StageIndex lastStage_;
    MetricIndex firstOwnMetric_;
};

class SettledKind final : public MapKind {
public:
    SettledKind(std::shared_ptr<const MapKind> bare, Settler settler)
        : bare_(std::move(bare)), settler_(std::make_shared<const Settler>(std::move(settler))) {}

    std::vector<MetricInfo> metrics() const override {
        return followedBy(bare_->metrics(), settlementMetrics(*settler_));
    }
    std::vector<double> measure(const Map& map) const override {
        return followedBy(bare_->measure(map), measureSettlements(*settler_, map));
    }
    std::vector<Parameter> parameters(std::size_t variant) const override {
        return followedBy(bare_->parameters(variant), settlementParameters(settler_->settlements()));
    }
    std::shared_ptr<const Generator> generator(std::size_t variant) const override {
        return generatorFor({variant});
    }
    std::shared_ptr<const Generator> generatorFor(const MapSubject& subject) const override {
        return std::make_shared<SettledGenerator>(bare_, subject, settler_);
    }

    std::string id() const override { return bare_->id(); }
    std::string name() const override { return bare_->name(); }
    std::vector<StageInfo> stages() const override { return bare_->stages(); }
    std::vector<Variant> variants() const override { return bare_->variants(); }
    bool hasBiomes() const override { return bare_->hasBiomes(); }
    bool hasSettlements() const override { return true; }
    std::vector<Placeable> placeables() const override { return bare_->placeables(); }
    std::vector<TileClass> siteClasses() const override { return bare_->siteClasses(); }
    std::optional<MapFileType> fileType() const override { return bare_->fileType(); }
    Result<MapFile> readFile(const NamedBytes& file,
                             const std::optional<NamedBytes>& companion) const override {
        return bare_->readFile(file, companion);
    }

private:
    std::shared_ptr<const MapKind> bare_;
    std::shared_ptr<const Settler> settler_;
};

} // namespace

std::shared_ptr<const MapKind> withSettlements(std::shared_ptr<const MapKind> kind, Settler settler) {
    return std::make_shared<SettledKind>(std::move(kind), std::move(settler));
}

} // namespace lw::realm
