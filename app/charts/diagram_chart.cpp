#include "app/charts/chart_forms.h"
#include "app/paint/text_block.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <map>

namespace lw::app {
namespace {

constexpr QSize diagramBoxPadding(10, 10);
constexpr QSizeF diagramGap(36, 24);
/// Longer text wraps.
constexpr int widestDiagramText = 190;
constexpr double largestDiagramScale = 1.25;

/// Boxes in columns, with arrows from left to right, scaled to fit.
class DiagramChart final : public ThemedChart {
public:
    DiagramChart(DiagramSpec spec, const Theme& theme)
        : ThemedChart(spec.heading, theme), spec_(std::move(spec)) {
        std::map<int, std::vector<std::size_t>> columns;
        for (std::size_t box = 0; box < spec_.boxes.size(); ++box) {
            columns[spec_.boxes[box].column].push_back(box);
        }
        places_.resize(spec_.boxes.size());
        double right = 0;
        for (const auto& [column, boxes] : columns) {
            right -= placeColumn(boxes, right) + diagramGap.width();
        }
    }

    QString tipAt(QPointF position) const override {
        const auto box = indexAt(position);
        return box ? spec_.boxes[*box].tip : QString();
    }

    std::optional<int> indexAt(QPointF position) const override {
        const auto found = std::ranges::find_if(
            places_, [&](const QRectF& place) { return fitting_.mapRect(place).contains(position); });
        return found != places_.end() ? std::optional(static_cast<int>(found - places_.begin()))
                                      : std::nullopt;
    }

protected:
    double bestBodyWidth() const override { return std::max(480.0, largestDiagramScale * bounds_.width()); }
    double bestBodyHeight(double width) const override { return scaleAcross(width) * bounds_.height(); }

    double arrange(const QRectF& room) override {
        // Rather than shrink its text further for the height's sake, it outgrows the room.
        const double scale = std::min(scaleAcross(room.width()),
                                      std::max(0.8, room.height() / std::max(bounds_.height(), 1.0)));
        const double height = std::max(room.height(), scale * bounds_.height());
        fitting_ = QTransform::fromTranslate(room.center().x(), room.top() + height / 2)
                       .scale(scale, scale)
                       .translate(-bounds_.center().x(), -bounds_.center().y());
        return height;
    }

    void paintBody(QPainter& painter) const override {
        painter.save();
        painter.setTransform(fitting_, true);
        for (const DiagramArrow& arrow : spec_.arrows) {
            const QPointF from(places_[arrow.from].right(), places_[arrow.from].center().y());
            const QPointF to(places_[arrow.to].left() - 1, places_[arrow.to].center().y());
            QPainterPath path(from);
            path.cubicTo(from + QPointF(20, 0), to - QPointF(26, 0), to - QPointF(6, 0));
            painter.strokePath(path, QPen(colors().muted, 1.6));
            painter.setPen(Qt::NoPen);
            painter.setBrush(colors().muted);
            painter.drawPolygon(QPolygonF({to, to + QPointF(-8, -4.5), to + QPointF(-8, 4.5)}));
        }
        for (std::size_t box = 0; box < places_.size(); ++box) {
            paintBox(painter, spec_.boxes[box], places_[box]);
        }
        painter.restore();
    }

private:
    double scaleAcross(double width) const {
        return std::min(largestDiagramScale, width / std::max(bounds_.width(), 1.0));
    }

    std::vector<TextBlock> textsOf(const DiagramBox& box) const {
        std::vector<TextBlock> texts{
            {box.title, figureFont(12, QFont::DemiBold), colors().text, Qt::AlignHCenter}};
        for (const QString& line : box.lines) {
            texts.push_back({line, figureFont(11), colors().text, Qt::AlignHCenter});
        }
        return texts;
    }

    /// Gives the column's width, which its texts decide.
    double placeColumn(const std::vector<std::size_t>& boxes, double right) {
        int textRoom = 90;
        for (const std::size_t box : boxes) {
            for (const TextBlock& text : textsOf(spec_.boxes[box])) {
                textRoom = std::max(textRoom, std::min(text.width(), widestDiagramText));
            }
        }
        const double width = textRoom + 2 * diagramBoxPadding.width();
        double top = 0;
        for (const std::size_t box : boxes) {
            double height = 2 * diagramBoxPadding.height();
            for (const TextBlock& text : textsOf(spec_.boxes[box])) {
                height += text.heightIn(textRoom) + 1;
            }
            places_[box] = {right - width, top, width, height};
            top += height + diagramGap.height();
        }
        for (const std::size_t box : boxes) {
            places_[box].translate(0, std::round((diagramGap.height() - top) / 2));
            bounds_ |= places_[box].adjusted(-2, -14, 2, 10);
        }
        return width;
    }

    void paintBox(QPainter& painter, const DiagramBox& box, const QRectF& place) const {
        painter.setPen(QPen(legibleOn(colors(), box.color), 1.6));
        painter.setBrush(mix(colors().surface, box.color, 0.14));
        painter.drawRoundedRect(place, 7, 7);
        QPoint corner =
            place.topLeft().toPoint() + QPoint(diagramBoxPadding.width(), diagramBoxPadding.height() + 1);
        for (const TextBlock& text : textsOf(box)) {
            corner.ry() +=
                text.paint(painter, corner, qRound(place.width()) - 2 * diagramBoxPadding.width()) + 1;
        }
        if (!box.badge.isEmpty()) {
            painter.setFont(figureFont(10, QFont::DemiBold));
            QRectF badge(0, 0, painter.fontMetrics().horizontalAdvance(box.badge) + 14, 16);
            badge.moveCenter({place.center().x(), place.top()});
            painter.setPen(Qt::NoPen);
            painter.setBrush(colors().text);
            painter.drawRoundedRect(badge, 8, 8);
            painter.setPen(colors().surface);
            painter.drawText(badge, Qt::AlignCenter, box.badge);
        }
    }

    DiagramSpec spec_;
    /// Before fitting, one for each box.
    std::vector<QRectF> places_;
    QRectF bounds_;
    QTransform fitting_;
};

} // namespace

ChartPointer buildChart(const DiagramSpec& spec, const Theme& theme) {
    return std::make_unique<DiagramChart>(spec, theme);
}

} // namespace lw::app
