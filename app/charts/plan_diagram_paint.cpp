#include "app/charts/chart_marks.h"
#include "app/charts/plan_diagram.h"
#include "app/charts/plan_diagram_sizes.h"
#include "app/map_art/building_painter.h"
#include "app/paint/qt_values.h"
#include "core/base/text.h"
#include "core/planner/words.h"

#include <QPainter>
#include <QPainterPath>

namespace lw::app {
namespace {

constexpr double cardRadius = 8;

void writeInBox(QPainter& painter, const QRect& box, const QString& text, const QFont& font,
                const QColor& color, Qt::Alignment alignment = Qt::AlignLeft) {
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter),
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
}

/// Gives its box.
QRectF paintPill(QPainter& painter, QPointF centre, const QString& text, const QColor& fill,
                 const QColor& edge, const QColor& ink) {
    painter.setFont(figureFont(11, QFont::DemiBold));
    QRectF box(0, 0, std::max(28, painter.fontMetrics().horizontalAdvance(text) + 14), 17);
    box.moveCenter(centre);
    painter.setPen(QPen(edge, 1.5));
    painter.setBrush(fill);
    painter.drawRoundedRect(box, 8.5, 8.5);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter, text);
    return box;
}

/// A good's colour, moved just far enough from the ground to show on it.
QColor laneColor(Color color, const Theme& theme) {
    const int gray = qGray(qt(color).rgb());
    return (theme.isDark ? gray < 105 : gray > 190) ? mix(qt(color), theme.text, 0.25) : qt(color);
}

/// From one stop's centre to the next, with an arrowhead half way.
void paintStretch(QPainter& painter, QPointF from, QPointF to, double thickness, const QColor& color,
                  const QColor& ground) {
    painter.setPen(QPen(mix(ground, color, 0.55), thickness, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(from, to);
    const QPointF middle = (from + to) / 2;
    const double half = std::max(5.0, thickness / 2 + 2.5);
    const double ahead = to.x() > from.x() ? 5 : -5;
    painter.setPen(QPen(ground, 1));
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{middle + QPointF(ahead, 0), middle + QPointF(-ahead, -half),
                                  middle + QPointF(-ahead, half)});
}

void paintPinMark(QPainter& painter, const QRect& box, bool pinned, const Theme& theme) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(pinned ? theme.accent : withAlpha(theme.surface, 215));
    painter.drawEllipse(box);
    const QColor ink = pinned ? theme.surface : theme.muted;
    const QPointF centre = QRectF(box).center();
    painter.setPen(QPen(ink, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(pinned ? QBrush(ink) : Qt::NoBrush);
    painter.drawPolygon(
        QPolygonF{{-2, -5}, {2, -5}, {2, -1.5}, {4, 1.5}, {-4, 1.5}, {-2, -1.5}}.translated(centre));
    painter.drawLine(centre + QPointF(0, 1.5), centre + QPointF(0, 6));
}

/// A triangle against a ceiling: the map has room for no more.
void paintFullMark(QPainter& painter, QPointF centre, const Theme& theme) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.warning);
    painter.drawPolygon(QPolygonF{{0, -2.5}, {4, 4}, {-4, 4}}.translated(centre));
    painter.drawRect(QRectF(-4, -4.5, 8, 1.5).translated(centre));
}

} // namespace

void PlanDiagram::paint(QPainter& painter, const Theme& theme, bool pins,
                        std::optional<std::size_t> litLane) const {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const int right = cardOf(plan_.villages.size() - 1).right();
    if (litLane) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.backdrop);
        painter.drawRoundedRect(QRect(left_, laneY(*litLane) - lanePitch_ / 2, right - left_, lanePitch_), 5,
                                5);
    }
    for (std::size_t village = 0; village < plan_.villages.size(); ++village) {
        const QRect card = cardOf(village);
        painter.setPen(QPen(theme.line, 1));
        painter.drawLine(QPointF(card.center().x() + 0.5, card.bottom()),
                         QPointF(card.center().x() + 0.5, laneY(lanes_.size() - 1) + lanePitch_ / 2.0));
        paintCard(painter, theme, village, pins);
    }
    paintBasket(painter, theme);
    if (compact()) {
        paintSharedRows(painter, theme);
    }
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
        paintLane(painter, theme, lane);
    }
    paintKey(painter, theme);
    painter.restore();
}

void PlanDiagram::paintBasket(QPainter& painter, const Theme& theme) const {
    const realm::Basket& basket = project_.realm().planning.baskets[plan_.request.basket];
    painter.setPen(Qt::NoPen);
    painter.setBrush(mix(theme.surface, theme.accent, theme.isDark ? 0.16 : 0.09));
    painter.drawRoundedRect(basketCard(), cardRadius, cardRadius);
    const QRect box = basketCard().adjusted(11, 0, -11, 0);
    const auto row = [&box](int top, int height) {
        return QRect(box.left(), box.top() + top, box.width(), height);
    };
    writeInBox(painter, row(7, 32), qt(planner::rateText(plan_.basketsPerHour)),
               figureFont(25, QFont::DemiBold), theme.accent);
    writeInBox(painter, row(36, 16), "baskets an hour", figureFont(12), theme.muted);
    writeInBox(painter, row(diagram::groundHeight + 8, 20), qt(basket.name), figureFont(13, QFont::DemiBold),
               theme.text);
    if (compact()) {
        return;
    }
    const int room = cardHeight_ - diagram::headHeight - 6;
    const auto goods = static_cast<int>(basket.goods.size());
    const int pitch = std::clamp(room / goods, 14, diagram::worksHeight);
    const int shown = goods * pitch <= room ? goods : room / pitch - 1;
    for (int index = 0; index < shown; ++index) {
        const QRect line = row(diagram::headHeight + index * pitch, pitch);
        writeInBox(painter, line.adjusted(0, 0, -40, 0),
                   qt(project_.village().goods[basket.goods[index].good].name), figureFont(12), theme.text);
        writeInBox(painter, line, qt(shortNumber(basket.goods[index].amount)), figureFont(12), theme.muted,
                   Qt::AlignRight);
    }
    if (shown < goods) {
        writeInBox(painter, row(diagram::headHeight + shown * pitch, pitch),
                   QString("and %1 more").arg(goods - shown), figureFont(12), theme.muted);
    }
}

void PlanDiagram::paintSharedRows(QPainter& painter, const Theme& theme) const {
    QRect row(left_, diagram::margin + diagram::headHeight, cardOf(plan_.villages.size() - 1).right() - left_,
              diagram::sharedRowHeight);
    for (std::size_t index = 0; index < buildings_.size(); ++index) {
        const village::Building& building = project_.village().buildings[buildings_[index]];
        if (index % 2 == 0) {
            painter.fillRect(row, withAlpha(theme.text, 13));
        }
        paintBuildingArt(painter, building.id, row.topLeft() + QPoint(9, 0), diagram::sharedRowHeight);
        writeInBox(painter, {left_ + 33, row.top(), basketWidth_ - 37, row.height()}, qt(building.name),
                   figureFont(12), theme.text);
        row.translate(0, row.height());
    }
    row.setWidth(basketWidth_ - 11);
    for (const char* total : {"Buildings", "Workers"}) {
        writeInBox(painter, row.translated(11, 3), total, figureFont(11), theme.muted);
        if (!countsWorkers()) {
            break;
        }
        row.translate(0, diagram::footLine);
    }
}

void PlanDiagram::paintCard(QPainter& painter, const Theme& theme, std::size_t index, bool pins) const {
    const planner::Village& village = plan_.villages[index];
    const QRect card = cardOf(index);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), cardRadius, cardRadius);
    painter.fillPath(outline, theme.field);
    painter.save();
    painter.setClipPath(outline, Qt::IntersectClip);
    const QImage& ground = groundOf(village.place);
    // From the north, since the middle of every map is the same empty clearing.
    painter.drawImage(QRect(card.topLeft(), QSize(card.width(), diagram::groundHeight)), ground,
                      QRect(0, ground.height() / 10, ground.width(),
                            ground.width() * diagram::groundHeight / card.width()));
    painter.fillRect(card.left(), card.top() + diagram::groundHeight, card.width(), 4,
                     qt(project_.village().biomes[village.place.biome].color));
    painter.restore();
    painter.strokePath(outline, QPen(village.pinned ? theme.accent : theme.line, village.pinned ? 1.5 : 1));

    QPointF tagAt(card.left() + 5, card.top() + diagram::groundHeight - 12);
    for (const auto& [applies, tag] : {std::pair<bool, const char*>{index == 0, "Capital"},
                                       {isNew_[index], "New"},
                                       {village.place.seed.has_value(), "Site"}}) {
        if (applies) {
            const double width = QFontMetrics(figureFont(11, QFont::DemiBold)).horizontalAdvance(tag) + 14;
            if (tagAt.x() + width > card.right()) {
                tagAt = {card.left() + 5.0, tagAt.y() - 20};
            }
            paintPill(painter, tagAt + QPointF(width / 2, 0), tag, theme.surface, theme.surface, theme.text);
            tagAt.rx() += width + 4;
        }
    }
    if (pins || village.pinned) {
        paintPinMark(painter, pinButtonOf(index), village.pinned, theme);
    }
    const int inset = compact() ? 4 : 9;
    const QRect inner = card.adjusted(inset, 0, -inset / 2, 0);
    writeInBox(painter, {inner.left(), card.top() + diagram::groundHeight + 8, inner.width(), 20},
               qt(planner::villageName(project_.village(), plan_, index)),
               figureFont(compact() ? 11 : 13, QFont::DemiBold), theme.text);
    for (std::size_t works = 0; works < village.works.size(); ++works) {
        paintWorks(painter, theme, index, works);
    }
    QRect line(inner.left(), card.bottom() - 22 - (countsWorkers() ? diagram::footLine : 0), inner.width(),
               18);
    const auto writeTotal = [&](int count, std::optional<int> limit, const char* what) {
        writeInBox(painter, line,
                   QString::number(count) + (limit ? QString(" of %1").arg(*limit) : "") +
                       (compact() ? "" : what),
                   figureFont(11), theme.muted, compact() ? Qt::AlignHCenter : Qt::AlignLeft);
        line.translate(0, diagram::footLine);
    };
    writeTotal(village.buildings(), plan_.request.buildings, " buildings");
    if (countsWorkers()) {
        writeTotal(village.workers, plan_.request.workers, " workers");
    }
}

void PlanDiagram::paintWorks(QPainter& painter, const Theme& theme, std::size_t village,
                             std::size_t index) const {
    const planner::Works& works = plan_.villages[village].works[index];
    const village::Building& building = project_.village().buildings[works.building];
    const QRect box = worksBox(village, index);
    const QRect count(compact() ? box.center().x() - 24 : box.left() + 9, box.top(), 32, box.height());
    if (!compact()) {
        paintBuildingArt(painter, building.id, box.topLeft(), 20);
        writeInBox(painter, box.adjusted(diagram::nameInset, 0, -diagram::markWidth + 2, 0),
                   qt(building.name), figureFont(12), theme.text);
    }
    writeInBox(painter, count, QString::number(works.count), figureFont(12, QFont::DemiBold), theme.text,
               Qt::AlignRight);
    if (works.count == works.capacity) {
        paintFullMark(painter,
                      QPointF(compact() ? count.right() + 10 : box.right() - 3, box.center().y() + 0.5),
                      theme);
    }
}

void PlanDiagram::paintLane(QPainter& painter, const Theme& theme, std::size_t index) const {
    const Lane& lane = lanes_[index];
    const village::Good& good = project_.village().goods[lane.good];
    const QColor color = laneColor(good.color, theme);
    const double y = laneY(index) + 0.5;
    const auto stop = [&](std::size_t village) { return QPointF(cardOf(village).center().x() + 0.5, y); };
    const QPointF basket(basketCard().right() - 30, y);
    writeInBox(painter,
               {left_ + 6, laneY(index) - 10, lane.delivered > 0 ? basketWidth_ - 62 : basketWidth_, 20},
               qt(good.name), figureFont(12), lane.delivered > 0 ? theme.text : theme.muted);
    if (lane.delivered > 0) {
        paintStretch(painter, stop(0), basket, thicknessOf(lane.delivered), color, theme.surface);
        paintPill(painter, basket, qt(planner::amountText(lane.delivered)), theme.surface, color, theme.text);
    }
    double eastward = 0;
    const double dust = 1e-6 * std::ranges::max(lane.sent);
    for (std::size_t village = 0; village + 1 < lane.sent.size(); ++village) {
        eastward += lane.sent[village];
        if (std::abs(eastward) > dust) {
            paintStretch(painter, stop(eastward > 0 ? village : village + 1),
                         stop(eastward > 0 ? village + 1 : village), thicknessOf(std::abs(eastward)), color,
                         theme.surface);
        }
    }
    for (std::size_t village = 0; village < lane.sent.size(); ++village) {
        double sent = lane.sent[village];
        sent *= sent < 0 ? 1 - plan_.request.loss : 1;
        // Baskets are filled beside the capital, so for it they count as something sent.
        sent += village == 0 && lane.delivered > 0 ? lane.delivered + lane.undrawn : 0;
        if (std::abs(sent) > 1e-6 * std::max(lane.delivered, std::abs(lane.sent[village]))) {
            paintPill(painter, stop(village), qt(planner::amountText(std::abs(sent))),
                      sent > 0 ? color : theme.surface, color, sent > 0 ? inkOn(color) : theme.text);
        }
    }
}

void PlanDiagram::paintKey(QPainter& painter, const Theme& theme) const {
    const int y = keyBox().top() + 9;
    int x = keyBox().left();
    for (const auto& [filled, text] :
         {std::pair{true, QString("sent an hour")},
          {false, qt("received, after a loss of " + planner::percentText(plan_.request.loss))}}) {
        painter.setPen(QPen(theme.muted, 1.5));
        painter.setBrush(filled ? theme.muted : theme.surface);
        painter.drawRoundedRect(QRectF(x, y - 5, 20, 10), 5, 5);
        writeInBox(painter, {x + 26, y - 9, 240, 18}, text, figureFont(11), theme.muted);
        x += 44 + painter.fontMetrics().horizontalAdvance(text);
    }
    const auto isFull = [](const planner::Works& works) { return works.count == works.capacity; };
    if (std::ranges::any_of(plan_.villages, [&](const planner::Village& each) {
            return std::ranges::any_of(each.works, isFull);
        })) {
        paintFullMark(painter, QPointF(x + 4, y), theme);
        writeInBox(painter, {x + 14, y - 9, 240, 18}, "no room for more", figureFont(11), theme.muted);
    }
    if (!trickles_.empty()) {
        writeInBox(painter, {keyBox().left(), y + 9, keyBox().width(), 18},
                   trickles_.size() == 1
                       ? "Too little to draw: " + shipmentText(trickles_.front())
                       : QString("Too little to draw: %1 shipments, each under 1% of its good")
                             .arg(trickles_.size()),
                   figureFont(11), theme.muted);
    }
}

} // namespace lw::app
