#include "app/kinds/village/steps/step_scope.h"

#include "core/base/text.h"

namespace lw::app {

Segments* makeScopeSwitch(const QString& accessibleName) {
    auto* scope = new Segments(accessibleName, {"This biome", "All biomes"});
    scope->setToolTip("Which biomes your changes are for");
    return scope;
}

StepTarget targetOf(const village::Rules& rules, std::size_t step, std::size_t biome, StepScope scope) {
    const bool alone = rules.steps[step].biomes == ClassSet{std::uint64_t{1} << biome};
    return {step, biome, alone ? StepScope::AllBiomes : scope};
}

village::Biome biomeInScope(const village::Rules& rules, StepTarget target) {
    village::Biome biome = rules.biomes[target.biome];
    if (target.scope == StepScope::AllBiomes) {
        village::Step& step = biome.steps[target.step];
        const bool enabled = step.enabled;
        step = rules.steps[target.step];
        step.enabled = enabled;
        step.value = biome.terrain[step.terrain()];
    }
    return biome;
}

std::string ownSettingsWarning(const village::Rules& rules, StepTarget target) {
    const village::Biome& biome = rules.biomes[target.biome];
    std::vector<std::string> own = biome.steps[target.step].overrides;
    std::erase(own, "enabled");
    std::ranges::replace(own, "where", "rule");
    return target.scope == StepScope::ThisBiome || own.empty()
               ? ""
               : "The map shows " + biome.shortName + ", which has its own " + listInWords(own) +
                     ". Changing that here makes " + biome.shortName + " share it too.";
}

std::string scopeInWords(const village::Rules& rules, std::size_t biome, StepScope scope) {
    return scope == StepScope::AllBiomes ? "in all biomes" : "in " + rules.biomes[biome].shortName + " only";
}

} // namespace lw::app
