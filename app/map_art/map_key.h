#pragma once

#include "app/map_art/map_painter.h"
#include "app/paint/text_block.h"
#include "app/paint/theme.h"

namespace lw::app {

/// What stands beside a lone map in a figure: the terrains that it shows, then its buildings, each counted.
class MapKey {
public:
    /// `terrains` is the map as MapPainter::keyed gives it. `unit` is the height of a terrain's row. The key
    /// takes more columns rather than grow far past `height`.
    MapKey(const MapPainter& terrains, const Map& built, TileRect area, MapLook look, const Theme& theme,
           int unit, int height);

    QSize size() const { return {columns_ * (columnWidth_ + gap()) - gap(), heightIn(columns_)}; }
    void paint(QPainter& painter, QPoint corner) const;

private:
    struct BuildingRow {
        /// Has one of them, at its corner.
        MapPainter swatch;
        QString name;
        int count = 0;
    };

    int units(double count) const { return qRound(unit_ * count); }
    int gap() const { return unit_ * 2 / 3; }
    int terrainsHeight(int columns) const;
    int heightIn(int columns) const;
    TextBlock words(const QString& text) const;
    void paintBuilding(QPainter& painter, const BuildingRow& row) const;
    void paintSwatch(QPainter& painter, const MapPainter& swatch, int side) const;

    /// Just the tiles of the area.
    MapPainter terrains_;
    /// What the buildings are shown on.
    MapPainter ground_;
    std::vector<BuildingRow> buildings_;
    MapLook look_;
    Theme theme_;
    int unit_;
    int columns_ = 1;
    int columnWidth_ = 0;
};

} // namespace lw::app
