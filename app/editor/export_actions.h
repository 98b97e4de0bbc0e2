#pragma once

#include "app/document/workspace.h"
#include "app/render/figure.h"

#include <QPointer>

class QMenu;

namespace lw::app {

class ChartView;

/// Export and Copy for the map and for charts: in the menus, and on a right click.
class ExportActions final : public QObject {
public:
    ExportActions(Workspace& workspace, QWidget* window);

    void addTo(QMenu& fileMenu, QMenu& editMenu);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Picture {
        Figure figure;
        QString fileName;
    };

    Picture mapPicture() const;
    /// The chart last clicked if it is in sight, or else the first that is.
    std::optional<Picture> chartPicture() const;
    void exportPicture(const std::optional<Picture>& picture);
    void copyPicture(const std::optional<Picture>& picture);

    Workspace& workspace_;
    QWidget* window_;
    QList<QAction*> mapActions_;
    QList<QAction*> chartActions_;
    QPointer<ChartView> lastChart_;
};

} // namespace lw::app
