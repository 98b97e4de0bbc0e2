#pragma once

#include <QWidget>

class QDialog;

namespace lw::app {

/// The place under the map for a dialog that changes it, so that the map stays in sight.
class MapDrawer final : public QWidget {
    Q_OBJECT

public:
    MapDrawer();

    /// In the drawer of this window, instead of what is there. The dialog must delete itself when closed.
    static void open(QDialog* dialog, const QWidget& window);
    void closeDialog();

signals:
    void openChanged();
};

} // namespace lw::app
