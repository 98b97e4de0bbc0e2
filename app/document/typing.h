#pragma once

#include <QApplication>
#include <QLineEdit>

namespace lw::app {

/// Makes an edit of a value that is still being typed, before the project is saved, dropped or reloaded.
inline void finishTyping() {
    if (auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
        field != nullptr && field->isModified()) {
        field->clearFocus();
    }
}

} // namespace lw::app
