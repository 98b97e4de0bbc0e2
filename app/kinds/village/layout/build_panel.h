#pragma once

#include "app/kinds/village/layout/build_tool.h"
#include "core/economy/site_rates.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace lw::app {

class NumberField;

/// Chooses a building, says where it may stand, and places several at once.
class BuildPanel final : public QWidget {
    Q_OBJECT

public:
    explicit BuildPanel(LayoutEditor& editor, QWidget* parent = nullptr);

    BuildTool& tool() { return tool_; }
    void refresh();
    /// The chosen building's free sites, if they are to be shown.
    MapOverlay overlay() const;
    /// The id of the building whose sites are shown.
    std::optional<std::string> litBuilding() const;
    void lightUp(const std::optional<std::string>& building);

signals:
    void choiceChanged();

private:
    const village::Building* producer() const;
    void showSites();
    void placeSeveral();

    LayoutEditor& editor_;
    BuildTool tool_;
    /// The combo box's buildings, and the chosen one.
    std::vector<std::string> ids_;
    std::string chosen_;
    economy::FreeSites free_;

    QComboBox* building_;
    QLabel* rule_;
    QCheckBox* lightUp_;
    QWidget* scale_;
    QLabel* worst_;
    QLabel* best_;
    NumberField* count_;
    QPushButton* place_;
};

} // namespace lw::app
