#include "core/base/text.h"
#include "core/kinds/village/steps/brush.h"

#include <fmt/format.h>

namespace lw::village {
namespace {

class NoiseBrush : public Brush {
public:
    NoiseBrush(const BrushSetup& setup, Millionths threshold)
        : setup_(setup), stream_(setup.stream()),
          field_(setup.constants.grid(),
                 {setup.step.whole(Setting::Scale), setup.step.whole(Setting::DetailScale),
                  setup.step.number(Setting::DetailShare), setup.step.number(Setting::Contrast)}),
          threshold_(threshold), level_(field_.levelFor(threshold)) {}

    void paint(Draft& draft, Stroke& stroke) const override {
        cut(draft, std::array{NoiseCut{level_, &stroke.coat}});
    }

    std::string whyCovered(const Draft& draft, const Stroke& /*stroke*/, Tile tile) const override {
        return fmt::format("{}: noise {} > {}", setup_.terrains[setup_.step.terrain()].name,
                           noiseInWords(draft, tile), thresholdInWords(tile));
    }

    std::string whyMissed(const Draft& draft, Tile tile) const override {
        return fmt::format("No {}: noise {} ≤ {}", setup_.terrains.word(setup_.step.terrain()),
                           noiseInWords(draft, tile), thresholdInWords(tile));
    }

protected:
    void cut(Draft& draft, std::span<const NoiseCut> cuts) const {
        field_.cut(field_.draw({draft.seed, stream_}), cuts, draft.noise);
    }

    NoiseLevel level() const { return level_; }
    NoiseLevel levelFor(Millionths threshold) const { return field_.levelFor(threshold); }
    virtual std::string thresholdInWords(Tile /*tile*/) const {
        return shortNumber(threshold_.toDouble(), 4);
    }

private:
    std::string noiseInWords(const Draft& draft, Tile tile) const {
        return fixedNumber(field_.valueOf(field_.levelAt(field_.draw({draft.seed, stream_}), tile)), 3);
    }

    BrushSetup setup_;
    StreamName stream_;
    NoiseField field_;
    Millionths threshold_;
    NoiseLevel level_;
};

class WoodlandBrush final : public NoiseBrush {
public:
    WoodlandBrush(const BrushSetup& setup, const WoodlandBlueprint& woods)
        : NoiseBrush(setup, woods.innerThreshold),
          // The inner threshold holds in the band too, so that a deeper band never costs a tree.
          bandThreshold_(std::min(woods.edgeThreshold, woods.innerThreshold)),
          bandLevel_(levelFor(bandThreshold_)),
          band_(tilesOutside(TileRect::at({}, setup.constants.grid()).grown(-woods.bandRows()),
                             setup.constants.grid())) {}

    void paint(Draft& draft, Stroke& stroke) const override {
        BitPlane& dense = draft.spare.front();
        cut(draft, std::array{NoiseCut{level(), &stroke.coat}, NoiseCut{bandLevel_, &dense}});
        addWhere(stroke.coat, dense, band_);
    }

private:
    std::string thresholdInWords(Tile tile) const override {
        return band_.test(tile) ? shortNumber(bandThreshold_.toDouble(), 4) + " in the edge band"
                                : NoiseBrush::thresholdInWords(tile) + " inland";
    }

    Millionths bandThreshold_;
    NoiseLevel bandLevel_;
    BitPlane band_;
};

} // namespace

std::unique_ptr<Brush> makeNoiseBrush(const BrushSetup& setup) {
    return std::make_unique<NoiseBrush>(setup, noiseThreshold(setup.step));
}

std::unique_ptr<Brush> makeWoodlandBrush(const BrushSetup& setup) {
    return std::make_unique<WoodlandBrush>(setup, WoodlandBlueprint(setup.step, setup.constants));
}

} // namespace lw::village
