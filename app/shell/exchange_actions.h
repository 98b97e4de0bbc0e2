#pragma once

#include "app/document/workspace.h"

class QMenu;

namespace lw::app {

/// Import, and the exports for spreadsheets and for the game.
class ExchangeActions final : public QObject {
public:
    ExchangeActions(Workspace& workspace, QWidget* window);

    void addTo(QMenu& fileMenu, QMenu& editMenu);
    /// Previews the file's import, unless it looks like something else than a table.
    bool importIfTable(const QString& path);

private:
    void importFile(const QString& path);
    void listTables(QMenu& menu);
    void exportTable(std::string_view id);
    void exportGameBiomes();
    void write(const QString& path, const std::string& bytes);

    Workspace& workspace_;
    QWidget* window_;
    /// The one that was last read or written.
    QString gameFile_ = "biomes.json";
};

} // namespace lw::app
