#pragma once

#include "app/map_art/map_painter.h"
#include "app/paint/theme.h"

namespace lw::app {

enum class AbsentTerrains { Listed, LeftOut };

/// A row for each terrain, from the top of `area`.
struct LegendPlan {
    QRect area;
    int rowHeight = 0;
    /// In more than one there is no room for shares.
    int columns = 1;
    AbsentTerrains absent = AbsentTerrains::Listed;

    bool operator==(const LegendPlan&) const = default;
};

/// Each row's look and name.
void paintLegendNames(QPainter& painter, const MapPainter& map, const MapLook& look, const LegendPlan& plan,
                      const Theme& theme);

/// Each row's count and share. With `compared`, the change from that map takes the place of the share.
void paintLegendCounts(QPainter& painter, const Map& map, const Map* compared, const LegendPlan& plan,
                       const Theme& theme);

} // namespace lw::app
