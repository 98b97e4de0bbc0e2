#pragma once

#include "app/map_art/map_painter.h"

#include <QWidget>

#include <optional>

namespace lw::app {

/// Each terrain as it is drawn, with its tile count.
class LegendPanel final : public QWidget {
public:
    explicit LegendPanel(QWidget* parent = nullptr);

    /// With `compared`, the counts are set against that map's.
    void setMap(const MapPainter& map, const MapLook& look, const Map* compared);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<MapPainter> map_;
    std::optional<Map> compared_;
    MapLook look_;
    int columns_ = 1;
};

} // namespace lw::app
