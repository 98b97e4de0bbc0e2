#pragma once

#include "app/document/workspace.h"

#include <QMainWindow>

class QMenu;
class QStackedWidget;

namespace lw::app {

class ArtActions;
class ExchangeActions;
class ExportActions;
class FileActions;
class InputsPanel;
class NoticeBar;
class Segments;
class StartPage;
class View;

class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    /// The workspace must outlive the window.
    explicit MainWindow(Workspace& workspace);

    Result<void> showView(std::string_view id);
    /// Opens a project as File > Open does, showing any problems.
    void openFile(const QString& path);
    /// Restores the size and panes from the last run, and has them saved again on closing. If that run
    /// was killed, its unsaved edits are offered too.
    void resumeLastRun();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* buildHeader();
    QWidget* buildKindSwitch();
    void buildEditMenu(QMenu& menu);
    void buildViewMenu(QMenu& menu);
    void showViewAt(int index);
    void showKind();
    void showFileState();

    Workspace& workspace_;
    NoticeBar* notices_;
    FileActions* fileActions_;
    ExchangeActions* exchangeActions_;
    ExportActions* exportActions_;
    ArtActions* artActions_;
    InputsPanel* inputs_;
    QStackedWidget* views_;
    Segments* viewTabs_;
    Segments* kindTabs_ = nullptr;
    StartPage* start_ = nullptr;
    QMenu* viewMenu_ = nullptr;
    QList<QAction*> shownViewActions_;
    bool remembersLayout_ = false;
};

/// The theme that the designer last chose in the View menu.
void applySavedAppearance();

} // namespace lw::app
