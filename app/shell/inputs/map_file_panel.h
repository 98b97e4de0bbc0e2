#pragma once

#include "app/document/workspace.h"

#include <QWidget>

class QLabel;

namespace lw::app {

/// Names the map file that is open, and closes it. Hidden while there is none.
class MapFilePanel final : public QWidget {
public:
    explicit MapFilePanel(Workspace& workspace, QWidget* parent = nullptr);

private:
    void showFile();

    Workspace& workspace_;
    QLabel* name_;
    QLabel* note_;
};

/// Opens a kind's own file or a tile map, or says why it can't. False, with nothing done, if no kind has such
/// files.
bool openIfMapFile(Workspace& workspace, const QString& path, QWidget* window);

/// Asks for a file of any kind that has some, and opens it.
void askToOpenMapFile(Workspace& workspace, QWidget* window);

} // namespace lw::app
