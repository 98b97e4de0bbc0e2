#pragma once

#include "app/document/workspace.h"
#include "app/publish/pages/page_refresh.h"
#include "app/ui/background.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace lw::app {

class ErrorLabel;
class MarkChangeView;
class PageTree;
class WorkStatus;

/// Shows what is out of date in the project's pages, and refreshes them. It remembers them for each project.
class PagesDialog final : public QDialog {
public:
    PagesDialog(Workspace& workspace, QWidget* parent);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* buildTools();
    QLayout* buildFoot();
    void addPlaces(const QStringList& places);
    void setPlaces(const QStringList& places);
    void check();
    void refresh();
    void showBusy(const QString& work, double share);
    void showIdle(const QString& summary);
    void showSelection();
    QString findings() const;

    Workspace& workspace_;
    /// Pages, and folders of them.
    QStringList places_;
    io::Encoding encoding_;
    /// Those that are out of date, and have no problems.
    std::vector<PageRefresh> stale_;
    int marks_ = 0;
    int pagesWithProblems_ = 0;

    QLabel* summary_;
    QLabel* hint_;
    PageTree* tree_;
    MarkChangeView* change_;
    ErrorLabel* error_;
    WorkStatus* status_;
    QPushButton* remove_ = nullptr;
    QPushButton* refresh_ = nullptr;
    Background background_;
};

} // namespace lw::app
