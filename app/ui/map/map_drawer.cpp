#include "app/ui/map/map_drawer.h"

#include "app/ui/widgets/basics.h"

#include <QAction>
#include <QDialog>

namespace lw::app {

MapDrawer::MapDrawer() {
    makeColumn(this);
    hide();
}

void MapDrawer::open(QDialog* dialog, const QWidget& window) {
    auto* drawer = window.findChild<MapDrawer*>();
    drawer->closeDialog();
    dialog->setParent(drawer, Qt::Widget);
    // Or it would centre itself, as a window does.
    dialog->move(0, 0);
    // The window's own keys reach it now.
    qDeleteAll(dialog->actions());
    drawer->layout()->addWidget(dialog);
    connect(dialog, &QDialog::finished, drawer, [drawer] {
        drawer->hide();
        emit drawer->openChanged();
    });
    dialog->show();
    drawer->show();
    emit drawer->openChanged();
    dialog->setFocus();
}

void MapDrawer::closeDialog() {
    for (QDialog* dialog : findChildren<QDialog*>(Qt::FindDirectChildrenOnly)) {
        if (!dialog->isHidden()) {
            dialog->reject();
        }
    }
}

} // namespace lw::app
