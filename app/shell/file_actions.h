#pragma once

#include "app/document/autosave.h"
#include "app/shell/outside_changes.h"

class QMenu;

namespace lw::app {

/// New, Open, Save, the recent files, recovery and outside changes, with their questions and error messages.
class FileActions final : public QObject {
public:
    FileActions(Document& document, NoticeBar& notices, QWidget* window);

    void addTo(QMenu& menu);

    /// Asks first if that would lose edits.
    void open(const QString& path);
    /// Whether the open project may be dropped: it has no edits, or the designer has saved or given them up.
    bool confirmDiscard();
    /// Asks about any edits that a run which was killed left unsaved.
    void offerRecovery();
    /// Asks where, the first time. Whether it was saved.
    bool save();

private:
    bool saveAs();
    bool reportSave(const Result<void>& saved);
    void rememberRecent();
    void fillRecentMenu(QMenu& menu);

    Document& document_;
    QWidget* window_;
    Autosave autosave_;
    OutsideChanges outside_;
};

} // namespace lw::app
