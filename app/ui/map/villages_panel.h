#pragma once

#include "app/document/workspace.h"
#include "app/ui/widgets/live_panel.h"

class QLabel;
class QTreeWidget;

namespace lw::app {

/// A world's village sites by biome. It is also the key to their colours and letters.
class VillagesPanel final : public LivePanel {
    Q_OBJECT

public:
    explicit VillagesPanel(Workspace& workspace, QWidget* parent = nullptr);

signals:
    void picked(lw::Tile tile);
    void opened(lw::Tile tile);

protected:
    void refresh() override;

private:
    Workspace& workspace_;
    QTreeWidget* tree_;
    QLabel* hint_;
    std::vector<Marker> settlements_;
};

} // namespace lw::app
