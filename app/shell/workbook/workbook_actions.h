#pragma once

#include "app/document/workspace.h"
#include "app/shell/workbook/workbook_watch.h"

class QMenu;

namespace lw::app {

/// The studio's workbook: importing it, following it, and taking values back to it.
class WorkbookActions final : public QObject {
public:
    WorkbookActions(Workspace& workspace, NoticeBar& notices, QWidget* window);

    void addLinkMenuTo(QMenu& fileMenu);
    void addExportTo(QMenu& fileMenu);

private:
    QString linkedPath() const;
    void importChanges();
    void takeBack();
    void exportWorkbook();

    Workspace& workspace_;
    Document& document_;
    QWidget* window_;
    WorkbookWatch watch_;
};

} // namespace lw::app
