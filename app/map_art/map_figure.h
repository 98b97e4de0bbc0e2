#pragma once

#include "app/map_art/map_painter.h"
#include "app/paint/figure.h"
#include "core/map/annotation.h"

#include <QStringList>

namespace lw::app {

/// One map of a figure.
struct MapPanel {
    MapPainter map;
    MapOverlay overlay;
    /// Under the map, where there are several.
    QString caption;
    std::vector<Annotation> annotations;
};

/// What a figure of maps shows.
struct MapScene {
    /// At least one, all of one size.
    std::vector<MapPanel> panels;
    TileRect area;
    QString title;
    /// Lines that go with the legend.
    QStringList notes;
    /// The id of a layer of numbers to show, in place of the look's.
    std::string overlay;
};

struct MapFigureOptions {
    MapLook look;
    /// In pixels. With an exact size, the largest that fits is used instead.
    int tileSize = 20;
    /// 0 for as many as suit the figure.
    int columns = 0;
    /// Adds a key: beside one map with counts of its tiles and buildings, or below several.
    bool legend = false;
    bool coordinates = false;
};

/// A lone map with no title, legend or coordinates has no margin either.
Figure mapFigure(const MapScene& scene, const MapFigureOptions& options, const FigureStyle& style);

} // namespace lw::app
