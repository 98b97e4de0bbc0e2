#pragma once

#include "core/kinds/kind_module.h"

namespace lw {

/// Every kind of map, in the order that people see them.
const std::vector<KindModule>& kindModules();

/// For a program that brings a kind of its own. It must come before any project is read.
void addKind(KindModule kind);

} // namespace lw
