#pragma once

#include "app/map_art/tile_signatures.h"

#include <QColor>
#include <QPainterPath>

#include <vector>

class QPainter;

namespace lw::app {

/// One fill of a contoured area.
struct Coat {
    /// A soft or translucent edge needs no smoothing.
    enum class Rim { Soft, Smooth };

    /// How far it reaches beyond its tiles, in tile widths.
    double spread = 0;
    QColor color;
    Rim rim = Rim::Smooth;
};

/// The rounded outline of a set of tiles, in tile units.
class Contours {
public:
    /// More smoothing passes round corners more, and shrink small shapes more. A `raggedness` of 1 is just
    /// enough that straight runs don't look ruled. Each tile's edge is also moved on its own, by up to
    /// `roughness` tiles.
    Contours(const BitPlane& tiles, int smoothingPasses, double raggedness = 1, double roughness = 0);

    /// Fills the shape, leaving out the parts that can't touch `visible`. Where the set meets the map's
    /// border, the shape runs straight into it.
    void paint(QPainter& painter, const Coat& coat, const QTransform& toPixels, const QRectF& visible) const;
    /// `look` stands for its coats, which spread by at most `reach`.
    void sign(TileSignatures& signatures, std::uint64_t look, double reach) const;

private:
    /// Bent ones are two straight halves.
    enum class Sides { Curved, Bent, Straight };

    /// Beyond `exactWithin` tiles of `visible`, it takes short cuts.
    QPainterPath shape(double spread, const QRectF& visible, Sides sides, double exactWithin) const;

    struct Loop {
        std::vector<QPointF> points;
        QRectF bounds;
    };

    BitPlane tiles_;
    QRectF limits_;
    std::vector<Loop> loops_;
};

/// An area and what it is coated with, lowest first.
struct CoatedArea {
    Contours contours;
    std::vector<Coat> coats;
};

void paintCoats(QPainter& painter, const std::vector<CoatedArea>& areas, const QTransform& toPixels,
                const QRectF& visible);
void signCoats(TileSignatures& signatures, const std::vector<CoatedArea>& areas, std::uint64_t stratum);

} // namespace lw::app
