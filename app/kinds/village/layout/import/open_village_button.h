#pragma once

#include "app/kinds/village/layout/layout_editor.h"

#include <QToolButton>

namespace lw::app {

/// Opens a village's file, also for the window's menu. While it is in sight, it tells the workspace whether
/// the layout beside it came from a file.
class OpenVillageButton final : public QToolButton {
public:
    explicit OpenVillageButton(LayoutEditor& editor, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void announceLayout();

    LayoutEditor& editor_;
    Workspace& workspace_;
};

} // namespace lw::app
