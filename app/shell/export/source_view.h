#pragma once

#include <QFontDatabase>
#include <QPlainTextEdit>

namespace lw::app {

/// Shows a page's text as it is written.
inline QPlainTextEdit* makeSourceView(const QString& accessibleName) {
    auto* view = new QPlainTextEdit;
    view->setAccessibleName(accessibleName);
    view->setReadOnly(true);
    view->setTabChangesFocus(true);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    return view;
}

} // namespace lw::app
