#pragma once

#include "app/map_art/legend.h"

#include <QWidget>

#include <optional>

namespace lw::app {

/// Each terrain as it is drawn, with its tile count.
class LegendPanel final : public QWidget {
public:
    explicit LegendPanel(QWidget* parent = nullptr);

    /// With `compared`, the counts are set against that map's.
    void setMap(const MapPainter& map, const MapLook& look, const Map* compared);
    /// For a low window: two columns at least, and so no shares.
    void setCompact(bool compact);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// All that the swatches and names depend on.
    struct Names {
        std::vector<Map> swatches;
        std::vector<bool> present;
        MapLook look;
        LegendPlan plan;
        Theme theme;

        bool operator==(const Names&) const = default;
    };

    void arrange();
    int rowHeight() const;

    std::optional<MapPainter> map_;
    std::optional<Map> compared_;
    MapLook look_;
    Names names_;
    /// Kept, since a slider changes only the counts.
    QPixmap paintedNames_;
    int columns_ = 1;
    bool compact_ = false;
};

} // namespace lw::app
