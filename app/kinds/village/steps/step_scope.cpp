#include "app/kinds/village/steps/step_scope.h"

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

std::string scopeInWords(const village::Rules& rules, std::size_t biome, StepScope scope) {
    return scope == StepScope::AllBiomes ? "in all biomes" : "in " + rules.biomes[biome].shortName + " only";
}

} // namespace lw::app
