#include "core/village/metrics.h"

namespace lw::village {
namespace {

class VillageMeter final : public Meter {
public:
    VillageMeter(const Stages& stages, std::span<const MetricIndex> metrics, Stage last)
        : stages_(stages), metrics_(metrics.begin(), metrics.end()), last_(last),
          draft_(stages.constants().grid()) {}

    void measure(Seed seed, std::span<double> values) override {
        stages_.run(seed, last_, draft_);
        for (std::size_t i = 0; i < metrics_.size(); ++i) {
            values[i] = draft_.terrain[allTerrains[static_cast<std::size_t>(metrics_[i])]].count();
        }
    }

private:
    const Stages& stages_;
    std::vector<MetricIndex> metrics_;
    Stage last_;
    Draft draft_;
};

} // namespace

std::vector<MetricInfo> metricInfos() {
    std::vector<MetricInfo> metrics;
    for (const TileClass& terrain : terrainClasses()) {
        metrics.push_back({terrain.id, terrain.name, "tiles", "The number of " + terrain.id + " tiles."});
    }
    return metrics;
}

std::unique_ptr<Meter> makeMeter(const Stages& stages, std::span<const MetricIndex> metrics, Stage last) {
    return std::make_unique<VillageMeter>(stages, metrics, last);
}

} // namespace lw::village
