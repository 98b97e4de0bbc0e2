#pragma once

#include "app/views/view.h"

#include <span>

namespace lw::app {

struct ViewInfo {
    std::string_view id;
    const char* name;
    View* (*make)(Workspace& workspace);
};

std::span<const ViewInfo> viewInfos();

} // namespace lw::app
