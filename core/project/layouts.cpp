#include "core/project/layouts.h"

#include "core/base/ids.h"
#include "core/kinds/village/layout/layout_map.h"
#include "core/kinds/village/village_kind.h"

#include <fmt/format.h>

namespace lw {

Map layoutMap(const Project& project, const village::Layout& layout) {
    // The game needn't be asked for tiles that an import replaces.
    const Project source = layout.imported ? project.withGame(nullptr) : project;
    const auto generator = source.kind(village::kindId).value()->generator(layout.biome);
    return village::withLayout(project.village(), generator->generate(layout.seed, StageIndex::Last), layout);
}

village::Layout newLayout(const Project& project, const std::string& name, std::size_t biome, Seed seed,
                          std::optional<village::Paint> imported) {
    const village::Rules& rules = project.village();
    const GridSize size = imported ? imported->extent() : rules.generator.grid();
    village::Layout layout{.name = name,
                           .biome = biome,
                           .seed = seed,
                           .imported = std::move(imported),
                           .buildings = village::startingBuildings(rules, size)};
    for (int number = 2; std::ranges::count(rules.layouts, layout.name, &village::Layout::name) > 0;
         ++number) {
        layout.name = fmt::format("{} ({})", name, number);
    }
    for (int number = 1; layout.id.empty() || findById(rules.layouts, layout.id) != nullptr; ++number) {
        layout.id = fmt::format("layout_{}", number);
    }
    return layout;
}

} // namespace lw
