#include "app/views/realm/plan_canvas.h"

#include "app/document/glance.h"
#include "app/paint/qt_values.h"
#include "core/planner/words.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace lw::app {

PlanCanvas::PlanCanvas() {
    setAccessibleName("Plan");
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumWidth(240);
    viewport()->setMouseTracking(true);
    horizontalScrollBar()->setSingleStep(24);
    verticalScrollBar()->setSingleStep(24);
}

void PlanCanvas::showPlan(PlanDiagram diagram) {
    diagram_ = std::move(diagram);
    stale_ = false;
    lane_.reset();
    current_ = current_ < diagram_->plan().villages.size() ? current_ : std::nullopt;
    setAccessibleDescription(qt(planner::planAsText(diagram_->project(), diagram_->plan())));
    fitDiagram();
}

void PlanCanvas::showMessage(const QString& message) {
    diagram_.reset();
    message_ = message;
    stale_ = false;
    setAccessibleDescription(message);
    fitDiagram();
}

void PlanCanvas::markStale() {
    stale_ = true;
    viewport()->update();
}

QPoint PlanCanvas::scrolled() const {
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

void PlanCanvas::fitDiagram() {
    // Measured as if the scroll bars were there, which would otherwise come and go with the result.
    if (diagram_) {
        diagram_->fitTo(contentsRect().size() - QSize(10, 10));
    }
    const QSize beyond = (diagram_ ? diagram_->size() : QSize()) - viewport()->size();
    horizontalScrollBar()->setRange(0, std::max(0, beyond.width()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setRange(0, std::max(0, beyond.height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

std::optional<std::size_t> PlanCanvas::pinButtonAt(QPoint point) const {
    const auto village = diagram_ ? diagram_->villageAt(point + scrolled()) : std::nullopt;
    return village && diagram_->pinButtonOf(*village).contains(point + scrolled()) ? village : std::nullopt;
}

bool PlanCanvas::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        lane_.reset();
        viewport()->update();
    }
    if (event->type() != QEvent::ToolTip || !diagram_) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto pin = pinButtonAt(help->pos());
    const QString tip = !pin                                     ? diagram_->tipAt(help->pos() + scrolled())
                        : diagram_->plan().villages[*pin].pinned ? "Unpin this village"
                                                                 : "Pin this village";
    QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : "<nobr>" + html(tip) + "</nobr>", this);
    return true;
}

void PlanCanvas::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    const QRect room = viewport()->rect();
    QPainter painter(viewport());
    painter.fillRect(room, theme.surface);
    if (diagram_) {
        const Glance glance(this, [this] { viewport()->update(); });
        painter.translate(-scrolled());
        diagram_->paint(painter, theme, true, lane_);
        if (current_ && hasFocus()) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(theme.text, 1.5));
            painter.drawRoundedRect(diagram_->cardOf(*current_).adjusted(-2, -2, 2, 2), 10, 10);
        }
        painter.resetTransform();
    } else {
        const int side = std::max(24, (room.width() - 520) / 2);
        painter.setFont(figureFont(15));
        painter.setPen(theme.text);
        painter.drawText(room.adjusted(side, 0, -side, -40), Qt::AlignCenter | Qt::TextWordWrap, message_);
    }
    if (stale_) {
        painter.fillRect(room, withAlpha(theme.surface, 120));
    }
}

void PlanCanvas::resizeEvent(QResizeEvent* /*event*/) {
    fitDiagram();
}

void PlanCanvas::mouseMoveEvent(QMouseEvent* event) {
    const auto lane = diagram_ ? diagram_->laneAt(event->pos() + scrolled()) : std::nullopt;
    viewport()->setCursor(pinButtonAt(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (std::exchange(lane_, lane) != lane) {
        viewport()->update();
    }
}

void PlanCanvas::mousePressEvent(QMouseEvent* event) {
    if (const auto village = pinButtonAt(event->pos()); village && event->button() == Qt::LeftButton) {
        emit pinToggled(*village);
    }
}

void PlanCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const auto village = diagram_ ? diagram_->villageAt(event->pos() + scrolled()) : std::nullopt;
        village && !pinButtonAt(event->pos())) {
        emit opened(*village);
    }
}

void PlanCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (diagram_ && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        const std::size_t count = diagram_->plan().villages.size();
        current_ = current_ ? (*current_ + (key == Qt::Key_Right ? 1 : count - 1)) % count : 0;
        horizontalScrollBar()->setValue(diagram_->cardOf(*current_).center().x() - viewport()->width() / 2);
        viewport()->update();
    } else if (diagram_ && current_ && key == Qt::Key_Space) {
        emit pinToggled(*current_);
    } else if (diagram_ && current_ && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit opened(*current_);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace lw::app
