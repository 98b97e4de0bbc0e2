#pragma once

#include "app/views/layout/layout_editor.h"

#include <QWidget>

class QComboBox;
class QMenu;

namespace lw::app {

/// Chooses among the project's layouts, and renames, copies, deletes and imports them.
class LayoutBar final : public QWidget {
public:
    explicit LayoutBar(LayoutEditor& editor, QWidget* parent = nullptr);

    void refresh();

private:
    void addWalkRule(QMenu& menu, const QString& name, bool WalkRules::*rule);
    void rename();
    void duplicate();

    LayoutEditor& editor_;
    QComboBox* layouts_;
    QList<QWidget*> needLayout_;
};

} // namespace lw::app
