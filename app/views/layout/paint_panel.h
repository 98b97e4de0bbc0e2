#pragma once

#include "app/views/layout/paint_tool.h"

#include <QWidget>

namespace lw::app {

/// Chooses what the paint tool paints with.
class PaintPanel final : public QWidget {
public:
    explicit PaintPanel(LayoutEditor& editor, QWidget* parent = nullptr);

    PaintTool& tool() { return tool_; }

private:
    PaintTool tool_;
};

} // namespace lw::app
