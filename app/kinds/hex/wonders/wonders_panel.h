#pragma once

#include "app/document/workspace.h"
#include "app/ui/widgets/live_panel.h"

class QComboBox;
class QLabel;
class QPushButton;
class QTableWidget;

namespace lw::app {

class EntryMenu;

/// One natural wonder: whether it was placed, and how many tiles each clause of its rule removes. Choosing
/// one makes its eligible tiles the workspace's overlay.
class WondersPanel final : public LivePanel {
    Q_OBJECT

public:
    explicit WondersPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// Lights the tiles of the wonder last chosen.
    void light();

signals:
    /// A position in the funnel, or nothing once the eligible tiles are wanted again.
    void clausePicked(std::optional<int> step);

protected:
    void refresh() override;

private:
    void choose(const std::string& id);
    void pickClause(std::optional<int> step);

    Workspace& workspace_;
    QComboBox* choice_;
    QPushButton* edit_;
    EntryMenu* entries_;
    QLabel* outcome_;
    QTableWidget* funnel_;
    std::string chosen_;
    std::optional<int> clause_;
};

} // namespace lw::app
