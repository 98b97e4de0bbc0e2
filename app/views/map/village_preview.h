#pragma once

#include "app/document/workspace.h"

#include <QFrame>

class QLabel;

namespace lw::app {

/// A card that floats over a world and shows the village of one of its sites.
class VillagePreview final : public QFrame {
public:
    explicit VillagePreview(QWidget* parent);

    /// Beside `anchor`, on whichever side has room in the parent.
    void showSettlement(const Project& project, const Marker& settlement, MapStyle style, QPoint anchor);

private:
    QLabel* title_;
    QLabel* picture_;
    QLabel* deposits_;
};

} // namespace lw::app
