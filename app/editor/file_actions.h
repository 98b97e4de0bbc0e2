#pragma once

#include "app/document/document.h"

class QMenu;

namespace lw::app {

/// New, Open, Save and the recent files, with their questions and error messages.
class FileActions final : public QObject {
public:
    FileActions(Document& document, QWidget* window);

    void addTo(QMenu& menu);

    /// Asks first if that would lose edits.
    void open(const QString& path);
    /// Whether the open project may be dropped: it has no edits, or the designer has saved or given them up.
    bool confirmDiscard();

private:
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void rememberRecent();
    void fillRecentMenu(QMenu& menu);

    Document& document_;
    QWidget* window_;
};

} // namespace lw::app
