#pragma once

#include "app/render/figure.h"
#include "app/render/map_painter.h"
#include "app/render/theme.h"

namespace lw::app {

struct MapFigureOptions {
    MapLook look;
    int tileSize = 20;
    /// Adds a key with tile counts beside the map.
    bool legend = false;
};

Figure mapFigure(const MapPainter& map, const MapFigureOptions& options, const Theme& theme);

/// Paints a row for each terrain from the top of `area`: its look, name, count and share. With `compared`,
/// each row gives the change from that map in place of the share.
void paintLegend(QPainter& painter, const MapPainter& map, const MapLook& look, const QRect& area,
                 int rowHeight, const Theme& theme, const Map* compared = nullptr);

} // namespace lw::app
