#pragma once

#include <QObject>
#include <QSize>

class QWidget;

namespace lw::app {

/// The largest window that still fits in this area once it has a title bar and a border.
QSize roomForWindow(QSize area);

/// Keeps each dialog of the window within the screen as it opens.
class ScreenFit final : public QObject {
public:
    explicit ScreenFit(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& window_;
};

} // namespace lw::app
