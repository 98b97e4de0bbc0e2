#pragma once

#include "core/map/world_editing.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QTableWidget;

namespace lw::app {

/// What is wrong with a world, and how its starts compare.
class WorldSummary final : public QWidget {
    Q_OBJECT

public:
    explicit WorldSummary(QWidget* parent = nullptr);

    void showWorld(const Map& map, const std::vector<Flag>& flags);

signals:
    void picked(lw::Tile tile);

private:
    void showWarnings(const Map& map, const std::vector<Flag>& flags);

    QLabel* spread_;
    QTableWidget* starts_;
    QLabel* verdict_;
    QListWidget* warnings_;
    std::vector<Tile> startTiles_;
    std::vector<Flag> flags_;
    /// Clicking a flag again goes on to its next tile.
    std::size_t clicks_ = 0;
};

} // namespace lw::app
