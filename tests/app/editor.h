#pragma once

#include "app/shell/main_window.h"

#include <functional>

class QAction;
class QDialog;

namespace lw::test {

/// The real window, shown and active, driven as a person would: by the names that a screen reader gives.
class Editor {
public:
    explicit Editor(std::string_view view = "map", QSize size = {1440, 900});

    app::Workspace workspace;
    app::MainWindow window{workspace};

    /// The visible widget whose accessible name starts so. Aborts the test program if there is none.
    template <class Widget = QWidget>
    Widget& find(const QString& name) {
        return static_cast<Widget&>(findWidget(Widget::staticMetaObject, name));
    }

    void click(const QString& buttonName);
    /// Replaces a field's text and presses Enter.
    void type(const QString& fieldName, const QString& text);
    /// Drags a slider's handle through these positions.
    void drag(const QString& sliderName, const std::vector<int>& positions);
    /// Triggers the menu entry whose text, without its mnemonic, starts so.
    void choose(const QString& menuEntry);
    /// The text of every visible label.
    QString visibleText() const;
    /// Sets the seeds of the Survey view, wherever the window is.
    void surveyOnly(std::string_view seeds);
    /// Cuts every pause short, and says whether the window now has nothing more to work out.
    bool isAtRest();

private:
    QWidget& findWidget(const QMetaObject& type, const QString& name);
};

/// Calls `answer` with the next modal dialog that opens. It must close the dialog.
void onNextDialog(std::function<void(QDialog&)> answer);
/// Answers the next file dialog with this path, then calls `then`, which may expect another dialog.
void chooseFileInNextDialog(const QString& path, std::function<void()> then = {});

} // namespace lw::test
