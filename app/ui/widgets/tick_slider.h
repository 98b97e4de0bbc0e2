#pragma once

#include <QSlider>

#include <optional>
#include <vector>

namespace lw::app {

/// A horizontal slider with ticks at any positions, whose handle jumps to the pointer.
class TickSlider final : public QSlider {
public:
    explicit TickSlider(const QString& accessibleName, QWidget* parent = nullptr);

    void setTicks(std::vector<int> ticks);
    /// The colour of the track up to the handle; the theme's accent by default.
    void setFill(std::optional<QColor> fill);

    /// Where the handle's centre is at a value.
    QPoint pointOf(int value) const;

    QSize sizeHint() const override { return {120, 22}; }
    QSize minimumSizeHint() const override { return {50, 22}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void moveHandleTo(const QMouseEvent& event);

    std::vector<int> ticks_;
    std::optional<QColor> fill_;
};

} // namespace lw::app
