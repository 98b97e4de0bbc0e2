#pragma once

#include "app/map_art/tile_geometry.h"
#include "core/map/annotation.h"

#include <QFont>

#include <span>

namespace lw::app {

QColor inkColor(Annotation::Ink ink);
/// Black or white, whichever stands out against the ink.
QColor letteringOn(Annotation::Ink ink);

/// The height of the letters that suits a picture of this size.
int annotationLettering(QSize picture);
QFont annotationFont(int lettering);

/// An annotation as it lies in a picture, in pixels from the map's corner.
struct DrawnAnnotation {
    /// Its position among those that were arranged.
    std::size_t index = 0;
    Annotation annotation;
    /// The height of its letters, which its other measures follow.
    int lettering = 0;
    /// From an arrow's tail to its tip, or across an area from the corner at `at`.
    QLineF line;
    /// Behind its words; null if they aren't shown.
    QRectF plate;

    /// Whether a point is on or near an arrow, or an area's outline.
    bool hasLineAt(QPointF point) const;
};

/// Whether any of it would be drawn in a picture of these tiles.
bool showsWithin(const Annotation& annotation, TileRect area);

/// Those that show in a picture of `area`. Their words stay inside it, clear of one another and of arrows'
/// tips.
std::vector<DrawnAnnotation> arrangeAnnotations(std::span<const Annotation> annotations,
                                                const TileGeometry& geometry, TileRect area, int lettering);

/// Every line has a rim and all words a plate, so they read on any art.
void paintAnnotations(QPainter& painter, std::span<const DrawnAnnotation> annotations);

} // namespace lw::app
