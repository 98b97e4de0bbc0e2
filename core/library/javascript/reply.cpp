#include "core/library/javascript/reply.h"

#include <cstdint>

namespace lw::javascript {
namespace {

double addressOf(const void* data) {
    return static_cast<double>(reinterpret_cast<std::uintptr_t>(data));
}

} // namespace

void Reply::start(bool succeeded) {
    numbers_.assign(2, 0);
    texts_.clear();
    addFlag(succeeded);
}

void Reply::startSuccess() {
    start(true);
}

void Reply::startFailure(const Diagnostics& problems) {
    start(false);
    add(problems);
}

const double* Reply::finish() {
    numbers_[0] = addressOf(texts_.data());
    numbers_[1] = static_cast<double>(texts_.size());
    return numbers_.data();
}

/// A text's number is its length in UTF-16, so that JavaScript can decode all texts at once and then cut
/// them.
void Reply::addText(std::string_view text) {
    std::size_t units = 0;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        units += byte >= 0xF0U ? 2 : (byte & 0xC0U) == 0x80U ? 0 : 1;
    }
    addCount(units);
    texts_ += text;
}

void Reply::add(const Diagnostics& problems) {
    addCount(problems.size());
    for (const Diagnostic& problem : problems) {
        addText(problem.place);
        addText(problem.message);
    }
}

void Reply::add(const std::vector<std::string>& texts) {
    addCount(texts.size());
    for (const std::string& text : texts) {
        addText(text);
    }
}

void Reply::addLayer(const Layer& layer) {
    addText(layer.id);
    addNumber(addressOf(layer.cells.data()));
    addFlag(layer.numbers.has_value());
    addFlag(layer.numbers && !layer.numbers->yes.empty());
    addCount(layer.classes.size());
    for (const TileClass& tileClass : layer.classes) {
        addText(tileClass.id);
    }
}

void Reply::addMarker(const Marker& marker) {
    addText(marker.type);
    addNumber(marker.tile.x);
    addNumber(marker.tile.y);
    addNumber(marker.radius);
    addFlag(marker.dropped);
    addText(marker.id);
    addText(marker.label);
    addNumber(marker.footprint.width);
    addNumber(marker.footprint.height);
    addText(marker.biome);
    addText(marker.seed ? std::to_string(*marker.seed) : "");
    addCount(marker.stats.size());
    for (const MarkerStat& stat : marker.stats) {
        addText(stat.id);
        addNumber(stat.value);
    }
}

void Reply::add(const Map& map) {
    addText(map.kind);
    addText(std::to_string(map.seed));
    addNumber(map.generatorVersion);
    addNumber(map.size.width);
    addNumber(map.size.height);
    addFlag(map.isHex());
    addFlag(map.wraps);
    add(map.warnings);
    addCount(map.markers.size());
    for (const Marker& marker : map.markers) {
        addMarker(marker);
    }
    addText(map.variant);
    addCount(map.layers.size());
    for (const Layer& layer : map.layers) {
        addLayer(layer);
    }
    if (map.isHex()) {
        addFlag(map.shape == GridShape::HexOddRows);
        addCount(map.rivers.size());
        for (const RiverEdge& edge : map.rivers) {
            addNumber(edge.tile.x);
            addNumber(edge.tile.y);
            addNumber(static_cast<int>(edge.side));
            addFlag(edge.clockwise);
            addNumber(edge.flow);
        }
    }
}

void Reply::addFlows(const village::Rules& rules, std::span<const economy::Flow> flows) {
    addCount(flows.size());
    for (const economy::Flow& flow : flows) {
        addText(rules.goods[flow.good].id);
        addNumber(flow.perHour);
    }
}

void Reply::add(const village::Rules& rules, const village::Building& building, const economy::Rate& rate) {
    addFlag(rate.buildable());
    addFlows(rules, rate.outputs());
    addFlows(rules, rate.inputs);
    addNumber(rate.basePerHour);
    addCount(rate.factors.size());
    for (const economy::Factor& factor : rate.factors) {
        addText(factor.name);
        addNumber(factor.value);
    }
    addFlag(building.rateAssumed);
    addFlows(rules, rate.upkeep);
    addNumber(building.costs.workers);
    addCount(building.costs.build.size());
    for (const village::Ingredient& paid : building.costs.build) {
        addText(rules.goods[paid.good].id);
        addNumber(paid.amount);
    }
    addNumber(building.costs.buildSeconds);
    if (rate.refusal) {
        addText(*rate.refusal);
    }
}

} // namespace lw::javascript
