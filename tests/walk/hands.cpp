#include "tests/walk/hands.h"

#include <QProcess>
#include <QTest>
#include <QWidget>

namespace lw::test::hands {
namespace {

void xdotool(const QStringList& arguments) {
    QProcess process;
    process.start("xdotool", arguments);
    if (!QTest::qWaitFor([&process] { return process.state() == QProcess::NotRunning; }, 120'000) ||
        process.error() != QProcess::UnknownError || process.exitCode() != 0) {
        qFatal("xdotool %s failed.", qPrintable(arguments.join(' ')));
    }
    // The server may still be passing the last event on.
    QTest::qWait(150);
}

} // namespace

void click(const QWidget& widget) {
    // Near the start, where a check box has its box.
    click(widget, {8, widget.height() / 2});
}

void click(const QWidget& widget, QPoint point) {
    const QPoint place = widget.mapToGlobal(point);
    xdotool({"mousemove", QString::number(place.x()), QString::number(place.y()), "click", "1"});
}

void press(const QString& keys) {
    for (const QString& key : keys.split(' ')) {
        xdotool({"key", key});
    }
}

void enter(const QString& text) {
    press("ctrl+a");
    xdotool({"type", "--", text});
    press("Return");
}

} // namespace lw::test::hands
