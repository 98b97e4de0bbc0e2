#include "app/charts/chart_marks.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace lw::app {
namespace {

/// A line's place among those that run with it.
struct LineTurn {
    int earlier = 0;
    int later = 0;

    bool operator==(const LineTurn&) const = default;
};

/// For the stretch that ends at a point.
LineTurn turnOf(std::span<const ChartLine> lines, const ChartLine& line, std::size_t point) {
    LineTurn turn;
    for (const ChartLine& other : lines) {
        const auto meetAt = [&](std::size_t index) {
            return other.points[index] &&
                   (*other.points[index] - *line.points[index]).manhattanLength() < 1.5;
        };
        if (&other != &line && other.points.size() == line.points.size() && meetAt(point - 1) &&
            meetAt(point)) {
            ++(&other < &line ? turn.earlier : turn.later);
        }
    }
    return turn;
}

QPen penFor(const ChartLine& line, LineTurn turn) {
    QPen pen(line.color, turn == LineTurn() ? line.width : std::max(line.width, 3.0), Qt::SolidLine,
             Qt::FlatCap, Qt::RoundJoin);
    if (turn.earlier > 0) {
        // Each covers all but the last turn of the one before.
        const double length = (turn.earlier + turn.later > 5 ? 6 : 10) / pen.widthF();
        pen.setDashPattern({length * (turn.later + 1), length * turn.earlier});
    }
    return pen;
}

} // namespace

void paintText(QPainter& painter, QPointF at, Qt::Alignment side, const QString& text, const QFont& font,
               const QColor& color) {
    const double lead = side == Qt::AlignLeft ? 0 : textWidth(font, text) / (side == Qt::AlignRight ? 1 : 2);
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(QPointF(at.x() - lead, at.y() + 0.36 * font.pixelSize()), text);
}

QColor legibleOn(const Theme& theme, const QColor& color) {
    const int gray = qGray(color.rgb());
    const double lacking = theme.isDark ? 92 - gray : gray - 196;
    return lacking > 0 ? mix(color, theme.text, lacking / std::abs(gray - qGray(theme.text.rgb()))) : color;
}

QColor inkOn(const QColor& fill) {
    return qGray(fill.rgb()) > 128 ? Theme::light().text : QColor(Qt::white);
}

QPen gridPen(const Theme& theme) {
    return {withAlpha(theme.line, 150), 1};
}

QPen referencePen(const Theme& theme) {
    QPen pen(theme.text, 1.2);
    pen.setCapStyle(Qt::FlatCap);
    pen.setDashPattern({3, 2});
    return pen;
}

QPen beforePen(const QColor& color) {
    return {color, 1.5, Qt::DotLine, Qt::FlatCap};
}

void paintCross(QPainter& painter, QPointF centre, const QColor& color) {
    painter.setPen(QPen(color, 1.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre + QPointF(-3, -3), centre + QPointF(3, 3));
    painter.drawLine(centre + QPointF(-3, 3), centre + QPointF(3, -3));
}

void paintDot(QPainter& painter, QPointF centre, double radius, const QColor& color) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(centre, radius, radius);
    painter.setBrush(Qt::NoBrush);
}

void paintOutline(QPainter& painter, const QRectF& box, const QPen& pen) {
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
}

void paintHatching(QPainter& painter, const QRectF& box, const Theme& theme) {
    constexpr double pitch = 5;
    painter.setPen(QPen(withAlpha(theme.muted, 110), 1));
    for (int stroke = 1; stroke * pitch < box.width() + box.height(); ++stroke) {
        const double reach = stroke * pitch;
        const double down = std::min(reach, box.height());
        const double across = std::min(reach, box.width());
        painter.drawLine(box.topLeft() + QPointF(reach - down, down),
                         box.topLeft() + QPointF(across, reach - across));
    }
}

void paintLines(QPainter& painter, std::span<const ChartLine> lines) {
    for (const ChartLine& line : lines) {
        QPolygonF run;
        LineTurn runTurn;
        const auto finishRun = [&] {
            if (!run.empty()) {
                painter.setPen(penFor(line, runTurn));
                painter.drawPolyline(std::exchange(run, {}));
            }
        };
        for (std::size_t point = 1; point < line.points.size(); ++point) {
            if (!line.points[point - 1] || !line.points[point]) {
                finishRun();
                continue;
            }
            if (const LineTurn turn = turnOf(lines, line, point); turn != runTurn || run.empty()) {
                finishRun();
                runTurn = turn;
                run += *line.points[point - 1];
            }
            run += *line.points[point];
        }
        finishRun();
    }
}

} // namespace lw::app
