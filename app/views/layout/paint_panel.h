#pragma once

#include "app/views/layout/paint_tool.h"

#include <QWidget>

class QGridLayout;

namespace lw::app {

/// Chooses what the paint tool paints with.
class PaintPanel final : public QWidget {
public:
    explicit PaintPanel(LayoutEditor& editor, QWidget* parent = nullptr);

    PaintTool& tool() { return tool_; }

private:
    void showTerrains(const village::Terrains& terrains, QGridLayout& palette);

    PaintTool tool_;
    std::vector<TileClass> shown_;
};

} // namespace lw::app
