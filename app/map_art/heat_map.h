#pragma once

#include "app/map_art/tile_geometry.h"
#include "app/paint/figure.h"
#include "app/paint/theme.h"
#include "core/survey/survey.h"

namespace lw::app {

/// How often each tile has one terrain, with a heading and a scale. At least one map must be counted.
struct HeatMap {
    TileFrequencies frequencies;
    std::size_t terrain = 0;
    QString variantName;
    /// The scale reaches at least this share.
    double leastTop = 0;
    /// In place of its own.
    std::optional<QString> title;

    QString shownTitle() const;
    /// Where the tiles go when the whole is painted at `size`.
    QRect tileArea(QSize size) const;
    std::optional<Tile> tileAt(QPoint point, QSize size) const;
    void paint(QPainter& painter, QSize size, const Theme& theme) const;
};

Figure heatFigure(const HeatMap& heat, const Theme& theme);

} // namespace lw::app
