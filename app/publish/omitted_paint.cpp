#include "app/publish/omitted_paint.h"

#include "core/base/text.h"
#include "core/kinds/village/village_kind.h"

namespace lw::app {

const village::Layout* layoutWithOmittedPaint(const Project& project, const MapRequest& request) {
    if (request.kind != village::kindId || request.layout || request.file || request.stage ||
        request.sheet != Sheet::None) {
        return nullptr;
    }
    const village::Rules& rules = project.village();
    const std::string biome = request.variant.value_or(rules.biomes.front().id);
    const auto found = std::ranges::find_if(rules.layouts, [&](const village::Layout& layout) {
        return rules.biomes[layout.biome].id == biome && layout.seed == request.seed && !layout.imported &&
               layout.paint.count() > 0;
    });
    return found != rules.layouts.end() ? &*found : nullptr;
}

std::string paintInWords(const village::Layout& layout) {
    return "The layout \"" + layout.name + "\" has " + counted(layout.paint.count(), "painted tile") +
           " on this map";
}

} // namespace lw::app
