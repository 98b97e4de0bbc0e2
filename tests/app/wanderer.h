#pragma once

#include "tests/app/editor.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QRandomGenerator>

class QMenu;

namespace lw::test {

/// Uses the window at random, with its menus and dialogs. Each step waits until the window is at rest, so a
/// seed takes the same steps on any machine; a slow one may only stop sooner.
class Wanderer {
public:
    Wanderer(Editor& editor, const QString& seed);

    /// Gives the steps that were taken, in words.
    QStringList walk(int steps, std::function<bool()> mustStop);

private:
    void tick();
    void step();
    void useWindow(QWidget& window);
    void usePopup(QWidget& popup);
    void useMenu(QMenu& menu);
    void use(QWidget& control);
    void point(QWidget& surface);
    void pressKey(QWidget& window);
    void typeInto(QWidget& field);
    void note(const QString& step);

    int below(qsizetype count) { return random_.bounded(static_cast<int>(count)); }
    template <class List>
    auto anyOf(const List& list) {
        return list[below(std::ssize(list))];
    }

    Editor& editor_;
    QRandomGenerator random_;
    QEventLoop loop_;
    QStringList taken_;
    int stepsLeft_ = 0;
    std::function<bool()> mustStop_;
    /// The depth of event loops at which a step is under way. The next one waits, unless a dialog goes
    /// deeper.
    int steppingAt_ = 0;
    int ticksAtRest_ = 0;
    QElapsedTimer sinceStep_;
};

} // namespace lw::test
