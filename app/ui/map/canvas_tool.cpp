#include "app/ui/map/canvas_tool.h"

#include <QPainter>

namespace lw::app {

void paintTileCursor(QPainter& painter, const QPolygon& outline, const QColor& color, int width) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, outline.size() > 4);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0, 0, 0, 170), width + 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawPolygon(outline);
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawPolygon(outline);
    painter.restore();
}

void paintTileCursor(QPainter& painter, const QRect& box, const QColor& color, int width) {
    paintTileCursor(painter, QPolygon(box), color, width);
}

} // namespace lw::app
