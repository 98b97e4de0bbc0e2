#pragma once

#include "app/views/layout/piece_tool.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace lw::app {

class NumberField;
class Segments;

/// Chooses what a click on a world does, and runs the generator's placement stages on it.
class PlacePanel final : public QWidget {
public:
    explicit PlacePanel(WorldEditor& editor, QWidget* parent = nullptr);

    PieceTool& tool() { return tool_; }
    QString hint() const;
    /// The tiles to light up, if any.
    std::optional<std::vector<Tile>> litTiles() const;
    void refresh();

private:
    struct Count {
        /// Null for a stage without one.
        NumberField* field = nullptr;
        /// How many the map had when the field was last filled in.
        int onMap = -1;
    };

    QLayout* buildStages();
    void run(std::size_t stage);

    WorldEditor& editor_;
    PieceTool tool_;
    Segments* modes_;
    QComboBox* piece_;
    QCheckBox* lightUp_;
    std::vector<Count> counts_;
    /// Each run draws differently.
    Seed runs_ = 0;
};

} // namespace lw::app
