#pragma once

#include "app/document/workspace.h"
#include "app/ui/widgets/live_panel.h"

class QComboBox;
class QLabel;
class QToolButton;
class QVBoxLayout;

namespace lw::app {

class EntryMenu;
class Fold;
class ParameterRow;

/// The biome, the seed and a slider for each of the map kind's parameters.
class InputsPanel final : public LivePanel {
public:
    explicit InputsPanel(Workspace& workspace, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {272, 600}; }

protected:
    void refresh() override;

private:
    std::vector<Parameter> shownParameters() const;
    void showOwnPanel();
    void buildRows(const std::vector<Parameter>& parameters);

    Workspace& workspace_;
    QLabel* heading_;
    QComboBox* variant_;
    QLabel* description_;
    /// Hidden while a map file is open, since nothing is then generated.
    QWidget* sliders_;
    QWidget* assumptions_;
    QVBoxLayout* mainRows_;
    QWidget* constants_;
    Fold* fold_ = nullptr;
    /// By kind, in place of that fold.
    std::map<std::string, QWidget*> ownPanels_;
    EntryMenu* variantMenu_ = nullptr;
    QToolButton* variantButton_ = nullptr;
    std::string rowsKind_;
    std::vector<ParameterRow*> rows_;
};

} // namespace lw::app
