#pragma once

#include "core/map/map.h"

#include <QPointF>

class QPainter;

// The pictures in resources/art/hex, found by id. An id without one gets a stand-in.
namespace lw::app {

class Sprite;

/// The file NAME.svg; null if there is none.
Sprite* hexPicture(const std::string& name);

/// Art that stands on a tile of this width, and may lean over its neighbours.
void paintStanding(QPainter& painter, Sprite& sprite, QPointF centre, double tileSize);

/// A piece of art that fills a square.
void paintEmblem(QPainter& painter, const std::string& name, QPointF centre, double side);

/// A token whose shape gives its group. Too small for a picture, it is a dot of the group's colour.
void paintResource(QPainter& painter, const TileClass& resource, QPointF centre, double side);

Sprite& wonderPicture(const std::string& id);
void paintWonderMedal(QPainter& painter, const std::string& id, QPointF centre, double side);

} // namespace lw::app
