#pragma once

#include "app/kinds/kind_face.h"

namespace lw::app {

/// A kind that isn't listed has a plain one.
const KindFace& faceOf(std::string_view kind);

/// For a program that brings a kind of its own. It must come before any map is drawn.
void addFace(KindFace face);

/// These give the face's own, or else the default.
SidePanel* makeSidePanel(Workspace& workspace);
std::vector<TableTab> tableTabsOf(const Project& project, std::string_view kind);

} // namespace lw::app
