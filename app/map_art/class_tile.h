#pragma once

#include "app/map_art/map_painter.h"

namespace lw::app {

/// Paints one class of one of the map's layers as a tile that can be laid anywhere, at the painter's origin.
/// It changes the painter's state.
void paintClassTile(QPainter& painter, const MapPainter& map, const MapLook& look, const Layer& layer,
                    Layer::Cell cell, QSize tile);

/// The pixels whose centres lie in the hexagon, so that neighbours meet with neither gap nor overlap.
QRegion hexRegion(QSize tile);

} // namespace lw::app
