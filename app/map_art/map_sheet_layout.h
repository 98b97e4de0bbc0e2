#pragma once

#include "app/map_art/map_figure.h"
#include "app/map_art/map_key.h"
#include "app/paint/text_block.h"

namespace lw::app {

/// Where the maps, title, captions, coordinates and legend of a figure go. Text and gaps grow with the maps,
/// so that a large figure looks like a small one.
class MapSheetLayout {
public:
    MapSheetLayout(MapScene scene, const MapFigureOptions& options, const Theme& theme);

    /// With the largest whole tiles that fit, or else with tiles of one pixel.
    static MapSheetLayout fitting(const MapScene& scene, MapFigureOptions options, const Theme& theme,
                                  QSize room);

    QSize size() const { return size_; }
    void paint(QPainter& painter) const;

private:
    bool isSheet() const { return scene_.panels.size() > 1; }
    TileGeometry geometry() const { return scene_.panels.front().map.geometry(options_.tileSize); }
    int units(double count) const { return qRound(unit_ * count); }

    TextBlock title() const;
    TextBlock caption(const MapPanel& panel) const;
    TextBlock notes() const;
    TextBlock keyName(const std::string& name) const;

    /// Gives the room that the maps take, with their coordinates and captions.
    QSize arrangePanels(QSize rulers, int gap);
    /// Lays the signs out in rows, paints them if asked, and gives their height.
    int flowSigns(QPainter* painter) const;
    std::vector<MapSign> terrainKey() const;
    void paintPanel(QPainter& painter, const MapPanel& panel) const;
    void paintCoordinates(QPainter& painter) const;

    MapScene scene_;
    MapFigureOptions options_;
    Theme theme_;
    /// What the legend lists, and how its swatches look.
    MapPainter key_;
    MapLook keyLook_;
    /// The height of a legend's row, which all other lengths follow.
    int unit_ = 0;
    int margin_ = 0;
    QSize mapSize_;
    QPoint firstMap_;
    /// Of each map, from the first one's.
    std::vector<QPoint> corners_;
    /// Beside a lone map.
    std::optional<MapKey> legend_;
    /// Under the maps.
    std::vector<MapSign> signs_;
    QRect signsArea_;
    int notesTop_ = 0;
    QSize size_;
};

} // namespace lw::app
