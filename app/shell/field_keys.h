#pragma once

#include <QObject>

namespace lw::app {

/// Lets commands work while a field has the focus. The field keeps only the keys that edit its text, and a
/// half-typed value is entered before a shortcut, a menu or a tool button acts.
class FieldKeys final : public QObject {
public:
    explicit FieldKeys(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace lw::app
