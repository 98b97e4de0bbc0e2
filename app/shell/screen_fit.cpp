#include "app/shell/screen_fit.h"

#include <QApplication>
#include <QDialog>
#include <QScreen>

#include <algorithm>

namespace lw::app {
namespace {

/// A guess, since a window has no frame to measure until it is on the screen.
constexpr QMargins usualFrame(4, 36, 4, 4);

} // namespace

QSize roomForWindow(QSize area) {
    return area.shrunkBy(usualFrame);
}

ScreenFit::ScreenFit(QWidget& window) : QObject(&window), window_(window) {
    qApp->installEventFilter(this);
}

bool ScreenFit::eventFilter(QObject* watched, QEvent* event) {
    auto* dialog =
        event->type() == QEvent::Show && !event->spontaneous() ? qobject_cast<QDialog*>(watched) : nullptr;
    if (dialog == nullptr || !dialog->isWindow()) {
        return false;
    }
    // The window may span several screens.
    const QRect room = (window_.screen()->availableGeometry() - usualFrame) | window_.geometry();
    dialog->resize(dialog->size().boundedTo(room.size()));
    if (dialog->testAttribute(Qt::WA_Moved)) {
        const QRect framed = room + usualFrame;
        const QSize spare = room.size() - dialog->size();
        dialog->move(std::max(framed.left(), std::min(dialog->x(), framed.left() + spare.width())),
                     std::max(framed.top(), std::min(dialog->y(), framed.top() + spare.height())));
    }
    return false;
}

} // namespace lw::app
