#include "tests/app/editor.h"

#include "app/ui/background.h"
#include "app/ui/widgets/result_widgets.h"
#include "app/ui/widgets/tick_slider.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTest>
#include <QTimer>

namespace lw::test {

Editor::Editor(std::string_view view, QSize size) {
    window.resize(size);
    window.show();
    if (!window.showView(view) || !QTest::qWaitForWindowActive(&window)) {
        qFatal("The window didn't open.");
    }
    QApplication::processEvents();
}

void Editor::click(const QString& buttonName) {
    QAbstractButton& button = find<QAbstractButton>(buttonName);
    QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
    QApplication::processEvents();
}

void Editor::type(const QString& fieldName, const QString& text) {
    QLineEdit& field = find<QLineEdit>(fieldName);
    field.setFocus();
    field.selectAll();
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
    QApplication::processEvents();
}

void Editor::drag(const QString& sliderName, const std::vector<int>& positions) {
    auto& slider = dynamic_cast<app::TickSlider&>(find<QSlider>(sliderName));
    QTest::mousePress(&slider, Qt::LeftButton, {}, slider.pointOf(slider.value()));
    for (const int position : positions) {
        QTest::mouseMove(&slider, slider.pointOf(position));
    }
    QTest::mouseRelease(&slider, Qt::LeftButton, {}, slider.pointOf(positions.back()));
    QApplication::processEvents();
}

void Editor::choose(const QString& menuEntry) {
    for (const QMenu* menu : window.findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->text().remove('&').startsWith(menuEntry)) {
                action->trigger();
                QApplication::processEvents();
                return;
            }
        }
    }
    qFatal("No menu entry starts with \"%s\".", qPrintable(menuEntry));
}

QString Editor::visibleText() const {
    QStringList lines;
    for (const QLabel* label : window.findChildren<QLabel*>()) {
        if (label->isVisible()) {
            lines += label->text();
        }
    }
    return lines.join('\n');
}

void Editor::surveyOnly(std::string_view seeds) {
    for (QLineEdit* field : window.findChildren<QLineEdit*>()) {
        if (auto* range = dynamic_cast<app::SeedRangeField*>(field)) {
            range->setRange(SeedRange::parse(seeds).value());
        }
    }
}

bool Editor::isAtRest() {
    for (QTimer* timer : window.findChildren<QTimer*>()) {
        if (timer->isActive() && timer->isSingleShot()) {
            timer->stop();
            QMetaObject::invokeMethod(timer, "timeout");
            return false;
        }
    }
    return !app::Background::anyAtWork();
}

QWidget& Editor::findWidget(const QMetaObject& type, const QString& name) {
    QWidget* partial = nullptr;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible() && type.cast(widget) != nullptr &&
            widget->accessibleName().startsWith(name)) {
            if (widget->accessibleName() == name) {
                return *widget;
            }
            partial = partial != nullptr ? partial : widget;
        }
    }
    if (partial == nullptr) {
        qFatal("No visible %s is called \"%s\".", type.className(), qPrintable(name));
    }
    return *partial;
}

void onNextDialog(std::function<void(QDialog&)> answer) {
    QTimer::singleShot(10, [answer = std::move(answer)] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            answer(*dialog);
        } else {
            onNextDialog(answer);
        }
    });
}

void chooseFileInNextDialog(const QString& path, std::function<void()> then) {
    onNextDialog([path, then = std::move(then)](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        if (then) {
            then();
        }
        dialog.accept();
    });
}

} // namespace lw::test
