#pragma once

#include "core/project/project.h"

namespace lw::races {

/// Has few ranks, so its study is short.
Project smallRealm();

/// Threads that share one planner give the plans and the study that one thread does.
bool plansAgree();

/// The editor's kinds of job go through Background, and are replaced, cancelled, abandoned and closed while
/// their project is edited. Whether no replaced job showed a result.
bool backgroundJobsHandOver();

} // namespace lw::races
