#include "app/kinds/kinds.h"

#include "app/kinds/classic/face.h"
#include "app/kinds/hex/face.h"
#include "app/kinds/village/face.h"
#include "app/ui/map/paged_panel.h"
#include "core/base/ids.h"
#include "core/project/tables.h"

namespace lw::app {

namespace {

std::vector<KindFace>& listOfFaces() {
    static std::vector<KindFace> faces{villageFace(), classicFace(), hexFace()};
    return faces;
}

} // namespace

const KindFace& faceOf(std::string_view kind) {
    static const KindFace plain;
    const KindFace* face = findById(listOfFaces(), kind);
    return face != nullptr ? *face : plain;
}

void addFace(KindFace face) {
    listOfFaces().push_back(std::move(face));
}

KindArt artOfKind(std::string_view kind) {
    return faceOf(kind).art;
}

MapExtras extrasOf(std::string_view kind) {
    return faceOf(kind).extras;
}

SidePanel* makeSidePanel(Workspace& workspace) {
    if (const auto make = faceOf(workspace.kind().id()).makeSidePanel) {
        return make(workspace);
    }
    auto* panel = new PagedPanel(workspace);
    panel->addPlaces("Places");
    panel->addCharts("Charts");
    panel->addVillages();
    return panel;
}

std::vector<TableTab> tableTabsOf(const Project& project, std::string_view kind) {
    std::vector<TableTab> tabs = faceOf(kind).tabs;
    if (tabs.empty()) {
        for (const TableInfo& table : tableInfos()) {
            if (table.kind == kind) {
                tabs.push_back({table.id, table.build(project, {}).title});
            }
        }
    }
    return tabs;
}

} // namespace lw::app
