#include "app/ui/widgets/tick_slider.h"

#include "app/paint/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace lw::app {
namespace {

constexpr int handleRoom = 9;

} // namespace

TickSlider::TickSlider(const QString& accessibleName, QWidget* parent) : QSlider(Qt::Horizontal, parent) {
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::StrongFocus);
}

void TickSlider::setTicks(std::vector<int> ticks) {
    if (ticks != ticks_) {
        ticks_ = std::move(ticks);
        update();
    }
}

void TickSlider::setFill(std::optional<QColor> fill) {
    if (fill != fill_) {
        fill_ = fill;
        update();
    }
}

QPoint TickSlider::pointOf(int value) const {
    return {handleRoom +
                QStyle::sliderPositionFromValue(minimum(), maximum(), value, width() - 2 * handleRoom),
            height() / 2};
}

void TickSlider::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const int tick : ticks_) {
        painter.fillRect(QRect(pointOf(tick) + QPoint(0, 5), QSize(1, 4)), withAlpha(theme.muted, 170));
    }
    const QPoint handle = pointOf(sliderPosition());
    painter.setPen(QPen(theme.line, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(pointOf(minimum()), pointOf(maximum()));
    // Drawn towards the text colour, so that pale and dark terrains both show against the track.
    const QColor fill = fill_ ? mix(*fill_, theme.text, 0.22) : theme.accent;
    painter.setPen(QPen(fill, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(pointOf(minimum()), handle);
    if (hasFocus()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(theme.accent, 90));
        painter.drawEllipse(handle, handleRoom, handleRoom);
    }
    painter.setPen(QPen(hasFocus() ? theme.accent : theme.muted, 1.2));
    painter.setBrush(theme.isDark ? theme.text : theme.surface);
    painter.drawEllipse(handle, 6, 6);
}

void TickSlider::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    setSliderDown(true);
    // A press on the handle only takes hold of it, since a pixel can be several steps.
    if (std::abs(event->pos().x() - pointOf(value()).x()) > handleRoom / 2) {
        moveHandleTo(*event);
    }
}

void TickSlider::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown()) {
        moveHandleTo(*event);
    }
}

void TickSlider::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setSliderDown(false);
}

void TickSlider::wheelEvent(QWheelEvent* event) {
    // Scrolling the panel past a slider mustn't edit the project.
    if (hasFocus()) {
        QSlider::wheelEvent(event);
    } else {
        event->ignore();
    }
}

void TickSlider::moveHandleTo(const QMouseEvent& event) {
    setSliderPosition(QStyle::sliderValueFromPosition(minimum(), maximum(), event.pos().x() - handleRoom,
                                                      width() - 2 * handleRoom));
}

} // namespace lw::app
