#include "tests/app/wanderer.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QScrollBar>
#include <QSplitterHandle>
#include <QTest>
#include <QThread>
#include <QTimer>
#include <QWindow>

namespace lw::test {
namespace {

/// After work this long the walk ends, since going on would make its steps depend on the clock.
int walkPatienceMs() {
    return 1000 * std::max(qEnvironmentVariableIntValue("PATIENCE"), 3);
}

/// Layouts and deletions take a few turns of the event loop.
constexpr int ticksToSettle = 4;

constexpr std::array typedTexts{"0",  "1",    "2", "3",    "7",   "40",    "0.5",      "0,25",
                                "-1", "1e99", "",  "+10%", "abc", "1..12", "<b>A & B", "stone > 3"};
constexpr std::array pressedKeys{"Up",     "Down",   "Left",   "Right",  "Return",     "Space",  "Del",
                                 "Esc",    "Tab",    "Home",   "End",    "PgDown",     "F2",     "Ctrl+Z",
                                 "Ctrl+Z", "Ctrl+Y", "Ctrl+A", "Ctrl+C", "Shift+Down", "Ctrl+V", "]"};
constexpr std::array walkedSizes{QSize(1, 1), QSize(1093, 600), QSize(1440, 900), QSize(1700, 500)};

/// What would end the walk, run a program, or draw on chance of its own.
bool isOffLimits(QString name) {
    name.remove('&');
    return name == "Quit" || name.contains("Game's Generator") ||
           name.startsWith("Random", Qt::CaseInsensitive);
}

QString nameForWalk(const QWidget& widget) {
    return QString("%1 \"%2\"").arg(widget.metaObject()->className(), widget.accessibleName());
}

QList<QWidget*> controlsToWalk(const QWidget& window) {
    QList<QWidget*> controls = window.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* widget) {
        const bool isControl = widget->focusPolicy() != Qt::NoFocus || widget->hasMouseTracking() ||
                               qobject_cast<const QAbstractButton*>(widget) != nullptr ||
                               qobject_cast<const QSplitterHandle*>(widget) != nullptr;
        return !isControl || !widget->isVisible() || !widget->isEnabled() || widget->size().isEmpty() ||
               widget->window() != &window || qobject_cast<const QMenuBar*>(widget) != nullptr ||
               qobject_cast<const QScrollBar*>(widget) != nullptr || isOffLimits(widget->accessibleName());
    });
    return controls;
}

/// Straight to the widget, so that it is reached even where it is scrolled out of sight.
void sendMouse(const QPointer<QWidget>& widget, QEvent::Type type, QPoint at, Qt::MouseButtons held) {
    if (widget && widget->isVisible()) {
        QMouseEvent event(type, at, widget->mapToGlobal(at),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held, {});
        QApplication::sendEvent(widget, &event);
    }
}

} // namespace

Wanderer::Wanderer(Editor& editor, const QString& seed)
    : editor_(editor), random_(qChecksum(seed.toUtf8())) {}

QStringList Wanderer::walk(int steps, std::function<bool()> mustStop) {
    stepsLeft_ = steps;
    mustStop_ = std::move(mustStop);
    sinceStep_.start();
    QTimer::singleShot(0, &loop_, [this] { tick(); });
    loop_.exec();
    return taken_;
}

void Wanderer::tick() {
    // A step that opens a dialog doesn't return until a later step closes it.
    QTimer::singleShot(1, &loop_, [this] { tick(); });
    const int level = QThread::currentThread()->loopLevel();
    if (level <= steppingAt_) {
        return;
    }
    const int outer = std::exchange(steppingAt_, level);
    const bool overdue = sinceStep_.hasExpired(walkPatienceMs());
    ticksAtRest_ = editor_.isAtRest() ? ticksAtRest_ + 1 : 0;
    if (stepsLeft_ < 0 || mustStop_() || (overdue && ticksAtRest_ == 0)) {
        stepsLeft_ = -1;
        if (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        } else if (QWidget* modal = QApplication::activeModalWidget()) {
            modal->close();
        } else {
            loop_.quit();
        }
    } else if (ticksAtRest_ >= ticksToSettle) {
        ticksAtRest_ = 0;
        sinceStep_.start();
        if (stepsLeft_-- > 0) {
            step();
        }
    }
    steppingAt_ = outer;
}

void Wanderer::step() {
    QWidget* modal = QApplication::activeModalWidget();
    if (QWidget* popup = QApplication::activePopupWidget()) {
        return usePopup(*popup);
    }
    if (modal != nullptr && (qobject_cast<QFileDialog*>(modal) != nullptr || below(6) == 0)) {
        note("Close " + modal->windowTitle());
        modal->close();
        return;
    }
    QList<QWidget*> windows{&editor_.window};
    for (QDialog* dialog : editor_.window.findChildren<QDialog*>()) {
        if (dialog->isWindow() && dialog->isVisible()) {
            windows += dialog;
        }
    }
    useWindow(modal != nullptr ? *modal : *anyOf(windows));
}

void Wanderer::useWindow(QWidget& window) {
    window.activateWindow();
    QApplication::processEvents();
    const QList<QWidget*> controls = controlsToWalk(window);
    const QMenuBar* menus = window.findChild<QMenuBar*>();
    const int roll = below(20);
    if (roll == 0) {
        const QSize size = anyOf(walkedSizes);
        note(QString("Resize %1 to %2x%3").arg(window.windowTitle()).arg(size.width()).arg(size.height()));
        window.resize(size);
    } else if (roll <= 2 && menus != nullptr) {
        useMenu(*anyOf(menus->actions())->menu());
    } else if (roll <= 5 || controls.isEmpty()) {
        pressKey(window);
    } else {
        // By class first, or the many buttons would leave the one map few turns.
        QList<const QMetaObject*> classes;
        for (const QWidget* control : controls) {
            if (!classes.contains(control->metaObject())) {
                classes += control->metaObject();
            }
        }
        const QMetaObject* wanted = roll % 2 == 0 ? anyOf(classes) : nullptr;
        QList<QWidget*> chosen = controls;
        chosen.removeIf(
            [&](const QWidget* each) { return wanted != nullptr && each->metaObject() != wanted; });
        use(*anyOf(chosen));
    }
}

void Wanderer::usePopup(QWidget& popup) {
    if (auto* menu = qobject_cast<QMenu*>(&popup)) {
        return useMenu(*menu);
    }
    note("Close a list");
    popup.close();
}

void Wanderer::useMenu(QMenu& menu) {
    if (!menu.isVisible()) {
        emit menu.aboutToShow();
    }
    QList<QAction*> actions = menu.actions();
    actions.removeIf([](const QAction* action) {
        return action->isSeparator() || !action->isEnabled() || !action->isVisible() ||
               isOffLimits(action->text());
    });
    const QPointer<QAction> action = actions.isEmpty() ? nullptr : anyOf(actions);
    note("Choose " + (action ? action->text() : "nothing"));
    menu.close();
    if (action && action->menu() != nullptr) {
        useMenu(*action->menu());
    } else if (action) {
        action->trigger();
    }
}

void Wanderer::use(QWidget& control) {
    const QPointer<QWidget> alive = &control;
    note("Use " + nameForWalk(control));
    if ((control.focusPolicy() & Qt::ClickFocus) != 0) {
        control.setFocus(Qt::MouseFocusReason);
    }
    if (!alive || !control.isVisible()) {
        return;
    }
    if (auto* button = qobject_cast<QAbstractButton*>(&control)) {
        const QPoint at(std::min(8, button->width() / 2), button->height() / 2);
        sendMouse(alive, QEvent::MouseButtonPress, at, Qt::LeftButton);
        sendMouse(alive, QEvent::MouseButtonRelease, at, {});
    } else if (auto* box = qobject_cast<QComboBox*>(&control)) {
        const int index = below(std::max(box->count(), 1));
        if (box->model()->index(index, 0).flags().testFlag(Qt::ItemIsEnabled)) {
            note("  " + box->itemText(index));
            box->setCurrentIndex(index);
            if (alive) {
                emit box->activated(index);
            }
        }
    } else if (qobject_cast<QLineEdit*>(&control) != nullptr) {
        typeInto(control);
    } else {
        const auto* area = qobject_cast<QAbstractScrollArea*>(&control);
        point(area != nullptr ? *area->viewport() : control);
        if (alive && qobject_cast<QAbstractItemView*>(&control) != nullptr && below(2) == 0) {
            QTest::keyClick(&control, Qt::Key_F2);
            if (auto* cell = qobject_cast<QLineEdit*>(QApplication::focusWidget())) {
                typeInto(*cell);
            }
        }
    }
}

void Wanderer::point(QWidget& surface) {
    const QPointer<QWidget> alive = &surface;
    const auto anywhere = [&] {
        const int x = below(100);
        return QPoint(surface.width() * x / 100, surface.height() * below(100) / 100);
    };
    const QPoint from = anywhere();
    // Often past the edge, which is how a splitter moves.
    const QPoint to = anywhere() + (below(2) == 0 ? QPoint(1, 1) * (below(1600) - 800) : QPoint());
    const int gesture = below(8);
    note(QString("  gesture %1 from %2,%3 to %4,%5")
             .arg(gesture)
             .arg(from.x())
             .arg(from.y())
             .arg(to.x())
             .arg(to.y()));
    sendMouse(alive, QEvent::MouseMove, from, {});
    if (gesture == 0) {
        QContextMenuEvent event(QContextMenuEvent::Mouse, from, surface.mapToGlobal(from));
        QApplication::sendEvent(&surface, &event);
    } else if (gesture == 1) {
        QWheelEvent event(from, surface.mapToGlobal(from), {}, {0, 120 * (below(21) - 10)}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(&surface, &event);
    } else {
        const bool drags = gesture >= 5;
        sendMouse(alive, QEvent::MouseButtonPress, from, Qt::LeftButton);
        if (drags) {
            sendMouse(alive, QEvent::MouseMove, (from + to) / 2, Qt::LeftButton);
            sendMouse(alive, QEvent::MouseMove, to, Qt::LeftButton);
        }
        sendMouse(alive, QEvent::MouseButtonRelease, drags ? to : from, {});
        if (gesture == 2) {
            sendMouse(alive, QEvent::MouseButtonDblClick, from, Qt::LeftButton);
            sendMouse(alive, QEvent::MouseButtonRelease, from, {});
        }
    }
}

void Wanderer::pressKey(QWidget& window) {
    const QKeySequence keys(anyOf(pressedKeys));
    const QWidget* focus = window.focusWidget();
    note("Press " + keys.toString() + (focus != nullptr ? " in " + nameForWalk(*focus) : ""));
    if (focus == nullptr || !isOffLimits(focus->accessibleName())) {
        QTest::keyClick(window.windowHandle(), keys[0].key(), keys[0].keyboardModifiers());
    }
}

void Wanderer::typeInto(QWidget& field) {
    auto& line = static_cast<QLineEdit&>(field);
    const QPointer<QWidget> alive = &field;
    const QString text = anyOf(typedTexts);
    const bool enters = below(4) > 0;
    note(QString("  type \"%1\"%2").arg(text, enters ? " and Enter" : ""));
    if (line.isReadOnly()) {
        return;
    }
    line.selectAll();
    line.insert(text);
    if (alive && enters) {
        QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, {});
        QApplication::sendEvent(&field, &enter);
    }
}

void Wanderer::note(const QString& step) {
    taken_ += step;
    if (qEnvironmentVariableIsSet("WALK_LOG")) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(step));
    }
}

} // namespace lw::test
