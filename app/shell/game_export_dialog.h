#pragma once

#include "core/io/game/game_update.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QPlainTextEdit;
class QTableWidget;

namespace lw::app {

/// Shows how the game's file differs from the project, and updates it in place if accepted.
class GameExportDialog final : public QDialog {
public:
    GameExportDialog(Project project, QString path, QWidget* parent);

    void accept() override;

private:
    Result<io::GameUpdate> currentUpdate() const;
    void compare();
    void preview();
    void showDifferences(std::vector<io::GameDifference> differences);

    Project project_;
    /// The same without the biomes that the file lacks, if there are any.
    std::optional<Project> shared_;
    QString path_;
    io::Encoding encoding_;
    Result<io::GameUpdate> shown_;
    QLabel* summary_;
    QTableWidget* differences_;
    QPlainTextEdit* remarks_;
    QCheckBox* addBiomes_;
    QPushButton* write_ = nullptr;
};

/// By the file's extension.
io::SourceFormat sourceFormatOf(const QString& path);

} // namespace lw::app
