#pragma once

#include "app/ui/widgets/segments.h"
#include "core/project/step_edits.h"

namespace lw::app {

/// "This biome" and "All biomes", in the order of StepScope.
Segments* makeScopeSwitch(const QString& accessibleName);

/// A step that runs in this biome alone is changed in place, whatever the scope.
StepTarget targetOf(const village::Rules& rules, std::size_t step, std::size_t biome, StepScope scope);

/// The target's biome or, for all biomes, the same without its own settings for the step.
village::Biome biomeInScope(const village::Rules& rules, StepTarget target);

/// For all biomes: warns that this one has settings of its own, which a change replaces. Else empty.
std::string ownSettingsWarning(const village::Rules& rules, StepTarget target);

/// Such as "in Mountains only".
std::string scopeInWords(const village::Rules& rules, std::size_t biome, StepScope scope);

} // namespace lw::app
