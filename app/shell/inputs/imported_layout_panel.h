#pragma once

#include "app/document/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace lw::app {

/// Holds the sliders, and takes their place beside a village from a file, where they would change the biome
/// and leave the map as it is. Reports what is in that village's clearing.
class ImportedLayoutPanel final : public QWidget {
public:
    ImportedLayoutPanel(Workspace& workspace, QWidget* sliders, QWidget* parent = nullptr);

private:
    void showLayout(const QString& id);
    void clearCentre();

    Workspace& workspace_;
    QWidget* sliders_;
    QWidget* notes_;
    QLabel* warning_;
    QPushButton* clear_;
    std::string id_;
};

} // namespace lw::app
