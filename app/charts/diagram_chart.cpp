#include "app/charts/chart_forms.h"
#include "app/paint/text_block.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace lw::app {
namespace {

constexpr QSize diagramBoxPadding(10, 10);
constexpr QSizeF diagramGap(36, 24);
constexpr double largestDiagramScale = 1.25;
constexpr double leastDiagramScale = 0.8;

struct DiagramFlow {
    Qt::Orientation direction;
    /// Longer text wraps.
    int widestText;
};

/// The most wanted first.
constexpr std::array<DiagramFlow, 5> diagramFlows{{{Qt::Horizontal, 250},
                                                   {Qt::Horizontal, 125},
                                                   {Qt::Horizontal, 74},
                                                   {Qt::Vertical, 250},
                                                   {Qt::Vertical, 90}}};

/// Boxes in stages, with arrows from left to right, or downwards where the text would otherwise be too small.
class DiagramChart final : public ThemedChart {
public:
    DiagramChart(DiagramSpec spec, const Theme& theme)
        : ThemedChart(spec.heading, theme), spec_(std::move(spec)) {
        place(diagramFlows.front());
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
        const DiagramFlow* narrowest = diagramFlows.data();
        double largest = 0;
        for (const DiagramFlow& flow : diagramFlows) {
            place(flow);
            if (scaleAcross(room.width()) > largest) {
                largest = scaleAcross(room.width());
                narrowest = &flow;
            }
            if (largest >= leastDiagramScale) {
                break;
            }
        }
        place(*narrowest);
        // Rather than shrink its text further for the height's sake, it outgrows the room.
        const double scale =
            std::min(largest, std::max(leastDiagramScale, room.height() / std::max(bounds_.height(), 1.0)));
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
            paintArrow(painter, arrow);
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

    void place(const DiagramFlow& flow) {
        down_ = flow.direction == Qt::Vertical;
        std::map<int, std::vector<std::size_t>> stages;
        for (std::size_t box = 0; box < spec_.boxes.size(); ++box) {
            stages[spec_.boxes[box].column].push_back(box);
        }
        places_.resize(spec_.boxes.size());
        bounds_ = {};
        double end = 0;
        for (const auto& [column, boxes] : stages) {
            end -= placeStage(boxes, end, flow.widestText) + diagramGap.width();
        }
    }

    /// Gives how far back from its end the stage reaches, which its texts decide.
    double placeStage(const std::vector<std::size_t>& boxes, double end, int widestText) {
        int textRoom = std::min(widestText, 90);
        for (const std::size_t box : boxes) {
            for (const TextBlock& text : textsOf(spec_.boxes[box])) {
                textRoom = std::max(textRoom, std::min(text.width(), widestText));
                for (const QString& word : text.text.split(' ')) {
                    textRoom =
                        std::max(textRoom, std::min(TextBlock{word, text.font, {}}.width(), 2 * widestText));
                }
            }
        }
        const double gap = down_ ? diagramGap.height() / 2 : diagramGap.height();
        double depth = 0;
        double across = 0;
        for (const std::size_t box : boxes) {
            QSizeF extent = QSize(textRoom, 0) + 2 * diagramBoxPadding;
            for (const TextBlock& text : textsOf(spec_.boxes[box])) {
                extent.rheight() += text.heightIn(textRoom) + 1;
            }
            places_[box] = {down_ ? QPointF(across, end - extent.height())
                                  : QPointF(end - extent.width(), across),
                            extent};
            depth = std::max(depth, down_ ? extent.height() : extent.width());
            across += (down_ ? extent.width() : extent.height()) + gap;
        }
        const double centring = std::round((gap - across) / 2);
        for (const std::size_t box : boxes) {
            places_[box].translate(down_ ? QPointF(centring, 0) : QPointF(0, centring));
            bounds_ |= places_[box].adjusted(-2, -14, 2, 10);
        }
        return depth;
    }

    void paintArrow(QPainter& painter, const DiagramArrow& arrow) const {
        const QRectF& source = places_[arrow.from];
        const QRectF& target = places_[arrow.to];
        const QPointF ahead = down_ ? QPointF(0, 1) : QPointF(1, 0);
        const double badge = spec_.boxes[arrow.to].badge.isEmpty() ? 0 : 8;
        const QPointF from = down_ ? QPointF(source.center().x(), source.bottom())
                                   : QPointF(source.right(), source.center().y());
        const QPointF to = down_ ? QPointF(target.center().x(), target.top() - 1 - badge)
                                 : QPointF(target.left() - 1, target.center().y());
        QPainterPath path(from);
        path.cubicTo(from + 20 * ahead, to - 26 * ahead, to - 6 * ahead);
        painter.strokePath(path, QPen(colors().muted, 1.6));
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors().muted);
        const QPointF wing = 4.5 * ahead.transposed();
        painter.drawPolygon(QPolygonF({to, to - 8 * ahead - wing, to - 8 * ahead + wing}));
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
    bool down_ = false;
    QTransform fitting_;
};

} // namespace

ChartPointer buildChart(const DiagramSpec& spec, const Theme& theme) {
    return std::make_unique<DiagramChart>(spec, theme);
}

} // namespace lw::app
