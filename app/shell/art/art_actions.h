#pragma once

#include "app/document/workspace.h"
#include "app/shell/art/art_watch.h"

class QMenu;

namespace lw::app {

class NoticeBar;

/// The game's own art in the window: its dialog, its notice, and reading it again when its files change.
class ArtActions final : public QObject {
public:
    /// `save` saves the project, and tells whether it did.
    ArtActions(Workspace& workspace, NoticeBar& notices, std::function<bool()> save, QWidget* window);

    void addTo(QMenu& fileMenu);
    /// False if the path is neither a tileset nor a folder of pictures.
    bool useIfArt(const QString& path);

private:
    void ask(const QString& dropped);
    bool hasFolder();
    void followFolder();
    void reload();
    void showNotice();

    Workspace& workspace_;
    NoticeBar& notices_;
    std::function<bool()> save_;
    QWidget* window_;
    ArtWatch watch_;
    std::shared_ptr<const GameArt> watched_;
    QTimer noticeTimer_;
    /// So that a notice which has been dismissed doesn't return with each edit.
    QString shown_;
    std::string folder_;
    /// The folder that Save As has left, while it has art that the new one lacks.
    std::string leftFolder_;
};

} // namespace lw::app
