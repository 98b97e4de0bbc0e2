#pragma once

#include "app/document/autosave.h"
#include "app/document/file_watch.h"

class QMenu;

namespace lw::app {

/// New, Open, Save, the recent files, recovery and outside changes, with their questions and error messages.
class FileActions final : public QObject {
public:
    FileActions(Document& document, QWidget* window);

    void addTo(QMenu& menu);

    /// Asks first if that would lose edits.
    void open(const QString& path);
    /// Whether the open project may be dropped: it has no edits, or the designer has saved or given them up.
    bool confirmDiscard();
    /// Asks about any edits that a run which was killed left unsaved.
    void offerRecovery();

private:
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void askAboutOutsideChange(const Project& inFile);
    void rememberRecent();
    void fillRecentMenu(QMenu& menu);

    Document& document_;
    QWidget* window_;
    Autosave autosave_;
    FileWatch watch_;
};

} // namespace lw::app
