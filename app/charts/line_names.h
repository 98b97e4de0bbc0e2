#pragma once

#include "app/paint/theme.h"

#include <QRectF>

#include <vector>

class QPainter;

namespace lw::app {

struct LineName {
    QString text;
    QColor color;
    /// Where its line ends, from 0 at the plot's foot to 1 at its top.
    double end = 0;
    bool emphasised = false;
};

/// Names to the right of a plot, each joined to its line's end and moved from it as little as it needs.
class LineNames {
public:
    LineNames() = default;
    explicit LineNames(std::vector<LineName> names);

    double width() const;
    double bestHeight() const;
    /// Takes the right of the room, and gives the plot that is left, with an axis's room below. The plot is
    /// higher than the room if the names need it.
    QRectF arrange(const QRectF& room);
    void paint(QPainter& painter, const Theme& theme, const QRectF& plot) const;

private:
    QFont fontOf(const LineName& name) const;
    /// More than one only where a name is too long for its room.
    int linesOf(const LineName& name) const;

    /// From the top down.
    std::vector<LineName> names_;
    int textSize_ = 11;
    int textRoom_ = 0;
    double pitch_ = 14;
};

} // namespace lw::app
