#pragma once

#include "core/map/map_kind.h"

#include <QWidget>

class QLabel;

namespace lw::app {

/// Says what a tile is, and which steps made it so.
class TileInspector final : public QWidget {
public:
    explicit TileInspector(QWidget* parent = nullptr);

    void showTile(const QString& title, const std::vector<TileStep>& steps);
    void showHint(const QString& hint);

private:
    QLabel* title_;
    QLabel* body_;
};

} // namespace lw::app
