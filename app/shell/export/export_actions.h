#pragma once

#include "app/shell/export/export_dialog.h"

#include <QPointer>

class QMenu;

namespace lw::app {

class NoticeBar;

/// Everything that leaves the editor as a picture, a map file or a report: in the menus, and on a right
/// click.
class ExportActions final : public QObject {
public:
    ExportActions(Workspace& workspace, NoticeBar& notices, QWidget* window);

    void addTo(QMenu& fileMenu, QMenu& editMenu);

    /// Restores the view that a PNG or SVG file shows. False for any other file.
    bool restoreIfPicture(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The subject is whatever is most in sight.
    ExportStart whatIsShown() const;
    void exportFigure(std::optional<ExportSubject> subject);
    void copyMap();
    void copyChart();
    void exportMapFile(const QString& suffix, const QString& filter);
    void exportReport();

    Workspace& workspace_;
    NoticeBar& notices_;
    QWidget* window_;
    QList<QAction*> mapActions_;
    QList<QAction*> chartActions_;
    /// The widget last clicked or focused in the window.
    QPointer<QWidget> lastUsed_;
};

} // namespace lw::app
