#include "app/charts/themed_chart.h"

#include <QPainter>
#include <QPainterPath>

namespace lw::app {
namespace {

constexpr QSizeF diagramBoxSize(148, 66);
constexpr QSizeF diagramPitch(182, 92);

/// Boxes in columns, with arrows from left to right, scaled to fit.
class DiagramChart final : public ThemedChart {
public:
    DiagramChart(DiagramSpec spec, const Theme& theme)
        : ThemedChart(spec.heading, theme), spec_(std::move(spec)) {
        std::map<int, int> inColumn;
        for (const DiagramBox& box : spec_.boxes) {
            ++inColumn[box.column];
        }
        std::map<int, int> placed;
        for (const DiagramBox& box : spec_.boxes) {
            const double row = placed[box.column]++ - inColumn[box.column] / 2.0;
            places_.emplace_back(QPointF(-box.column * diagramPitch.width(), row * diagramPitch.height()),
                                 diagramBoxSize);
            bounds_ |= places_.back().adjusted(-8, -12, 4, 8);
        }
    }

    QString tipAt(QPointF position) const override {
        const auto box = indexAt(position);
        return box ? spec_.boxes[*box].tip : QString();
    }

    std::optional<int> indexAt(QPointF position) const override {
        const auto found = std::ranges::find_if(
            places_, [&](const QRectF& place) { return fitting().mapRect(place).contains(position); });
        return found != places_.end() ? std::optional(static_cast<int>(found - places_.begin()))
                                      : std::nullopt;
    }

protected:
    void paintMarks(QPainter& painter) const override {
        if (places_.empty()) {
            return;
        }
        painter.save();
        painter.setTransform(fitting(), true);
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
    QTransform fitting() const {
        const QRectF area = rect().marginsRemoved(margins());
        const double scale =
            std::min({1.25, area.width() / bounds_.width(), area.height() / bounds_.height()});
        return QTransform::fromTranslate(area.center().x(), area.center().y())
            .scale(scale, scale)
            .translate(-bounds_.center().x(), -bounds_.center().y());
    }

    void paintBox(QPainter& painter, const DiagramBox& box, const QRectF& place) const {
        painter.setPen(QPen(box.color, 1.6));
        painter.setBrush(mix(colors().surface, box.color, 0.14));
        painter.drawRoundedRect(place, 7, 7);
        QRectF line(place.left() + 8, place.top() + 10, place.width() - 16, 17);
        const auto write = [&](const QString& text, const QFont& font) {
            painter.setFont(font);
            painter.setPen(colors().text);
            painter.drawText(line, Qt::AlignCenter,
                             QFontMetricsF(font).elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, 16);
        };
        write(box.title, figureFont(12, QFont::DemiBold));
        for (const QString& text : box.lines) {
            write(text, figureFont(11));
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
};

} // namespace

std::unique_ptr<ThemedChart> buildChart(const DiagramSpec& spec, const Theme& theme) {
    return std::make_unique<DiagramChart>(spec, theme);
}

} // namespace lw::app
