#pragma once

#include "app/document/workspace.h"
#include "app/kinds/kind_face.h"
#include "core/project/step_edits.h"

namespace lw::app {

/// Opens the step's rule, as the biome has it, in place of any other step's.
void showStepRule(Document& document, StepTarget target, QWidget* parent);

/// For each step behind a failing check: shows a failing map with that step lit, and opens its rule.
std::vector<Remedy> stepRemedies(Workspace& workspace, const Check& check, const CheckResult& result);

} // namespace lw::app
