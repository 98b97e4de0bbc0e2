#pragma once

#include "app/publish/map_request.h"
#include "app/ui/table/table_tab.h"
#include "core/project/checks.h"

class QWidget;

namespace lw::app {

class SidePanel;
class Workbench;
class Workspace;

/// A way from a failing check to what could mend it.
struct Remedy {
    QString label;
    std::function<void(QWidget& window)> open;
};

/// All that the programs know of a kind of map beyond its MapKind. Only the id is needed.
struct KindFace {
    /// What stands beside a kind's tables in the Balance view.
    enum class Balance {
        /// The charts that its generator offers, under its assumptions.
        Comparisons,
        /// Production charts, under the conditions, and findings.
        Economy
    };

    std::string id;
    KindArt art;
    MapExtras extras;
    /// The menu entry that outlines what its markings do; empty if they outline nothing.
    std::string outlines;
    /// By default its places, charts and village sites. Called while the workspace shows this kind.
    SidePanel* (*makeSidePanel)(Workspace& workspace) = nullptr;
    /// Stands under the main sliders, in place of the fold of its other parameters.
    QWidget* (*makeGeneratorPanel)(Workspace& workspace) = nullptr;
    /// Its Layout view. By default, a kind that can be edited as a world has the worlds'.
    Workbench* (*makeWorkbench)(Workspace& workspace) = nullptr;
    /// What its variants are, if people may add them.
    std::optional<EntryKind> variants;
    std::vector<Remedy> (*remedies)(Workspace& workspace, const Check& check,
                                    const CheckResult& result) = nullptr;
    /// By default one for each of its own tables.
    std::vector<TableTab> tabs;
    Balance balance = Balance::Comparisons;
    /// The ids of the comparisons that the upper and the lower chart start at.
    std::array<std::string, 2> comparisons;
};

} // namespace lw::app
