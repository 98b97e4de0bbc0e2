#include "core/map/overlay.h"

#include "core/base/ids.h"

#include <cmath>

namespace lw {
namespace {

/// Near white at 0, the colour itself at two thirds and darker beyond, so that lightness alone gives the
/// order.
Color shadeOf(Color color, double share) {
    constexpr double pure = 2.0 / 3;
    Color shade;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const double channel = color.rgb >> shift & 0xFFU;
        const double mixed =
            share < pure ? 248 + (channel - 248) * share / pure : channel * (1 - 1.4 * (share - pure));
        shade.rgb |= static_cast<std::uint32_t>(std::lround(mixed)) << shift;
    }
    return shade;
}

/// Neighbouring numbers get hues that are far apart.
constexpr std::array<Color, 12> labelColors{{{0xE6584C},
                                             {0x3F8FDC},
                                             {0xF0C23B},
                                             {0x8E62C9},
                                             {0x45B36B},
                                             {0xF08A3C},
                                             {0x39BFC4},
                                             {0xE573B5},
                                             {0xA6C936},
                                             {0x4A55B0},
                                             {0x9C6B45},
                                             {0xC9CED6}}};

} // namespace

std::vector<const Layer*> overlaysOf(const Map& map) {
    std::vector<const Layer*> overlays;
    for (const Layer& layer : map.layers) {
        if (layer.numbers) {
            overlays.push_back(&layer);
        }
    }
    return overlays;
}

const Layer* findOverlay(const Map& map, std::string_view id) {
    const Layer* layer = findById(map.layers, id);
    return layer != nullptr && layer->numbers ? layer : nullptr;
}

Layer classified(const Layer& numbers) {
    const NumberStyle& style = *numbers.numbers;
    std::vector<Layer::Cell> values = style.scale;
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    for (const Layer::Cell cell : numbers.cells) {
        if (const auto place = std::ranges::lower_bound(values, cell);
            cell != Layer::none && (place == values.end() || *place != cell)) {
            values.insert(place, cell);
        }
    }
    Layer layer{.id = numbers.id, .cells = numbers.cells, .name = numbers.name};
    for (std::size_t i = 0; i < values.size(); ++i) {
        layer.classes.push_back(
            {std::to_string(values[i]), style.prefix + shortNumber(1.0 * values[i] / style.divisor),
             shadeOf(style.color,
                     static_cast<double>(i) / std::max(static_cast<double>(values.size()) - 1, 1.0))});
        if (!style.yes.empty()) {
            layer.classes.back().name = style.yes;
            layer.classes.back().color = style.color;
        } else if (style.labels) {
            layer.classes.back().color = labelColors[i % labelColors.size()];
        }
    }
    for (Layer::Cell& cell : layer.cells) {
        cell = cell == Layer::none
                   ? cell
                   : static_cast<Layer::Cell>(std::ranges::lower_bound(values, cell) - values.begin());
    }
    return layer;
}

} // namespace lw
