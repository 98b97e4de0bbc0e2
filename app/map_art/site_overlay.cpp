#include "app/map_art/site_overlay.h"

#include "app/map_art/building_painter.h"
#include "app/paint/theme.h"

#include <QPainter>

#include <array>

namespace lw::app {
namespace {

constexpr int siteTintAlpha = 104;
/// Tiles of one shade make one shape, which keeps a vector picture small.
constexpr int siteShades = 12;

/// A colour for each tile that stands for a site.
class SiteTints {
public:
    explicit SiteTints(const economy::FreeSites& free) {
        const Tile handle = handleOf(free.footprint);
        for (const economy::RatedSite& site : free.sites) {
            size_ = {std::max(size_.width, site.corner.x + handle.x + 1),
                     std::max(size_.height, site.corner.y + handle.y + 1)};
        }
        tints_.resize(size_.area());
        const double worst = free.sites.back().perHour;
        const double range = free.sites.front().perHour - worst;
        for (const economy::RatedSite& site : free.sites) {
            const double goodness = range > 0 ? (site.perHour - worst) / range : 1;
            tints_[size_.indexOf(site.corner + handle)] =
                withAlpha(siteColor(std::round(goodness * siteShades) / siteShades), siteTintAlpha).rgba();
        }
    }

    /// Clear where there is no site.
    QRgb at(Tile tile) const { return size_.contains(tile) ? tints_[size_.indexOf(tile)] : 0; }

private:
    GridSize size_;
    std::vector<QRgb> tints_;
};

} // namespace

QColor siteColor(double goodness) {
    const std::array<QColor, 4> stops{0x2A1C9CU, 0xA03CC8U, 0xFF8C78U, 0xFFF8D8U};
    const double position = std::clamp(goodness, 0.0, 1.0) * (stops.size() - 1);
    const auto stop = std::min(static_cast<std::size_t>(position), stops.size() - 2);
    return mix(stops[stop], stops[stop + 1], position - static_cast<double>(stop));
}

MapOverlay sitesOverlay(const economy::FreeSites& free) {
    if (free.sites.empty()) {
        return {};
    }
    const bool hasBest = free.sites.front().perHour > free.sites.back().perHour;
    const auto best =
        hasBest ? std::optional(free.sites.front().corner + handleOf(free.footprint)) : std::nullopt;
    return [tints = SiteTints(free), best](QPainter& painter, int tileSize, TileRect visible) {
        const TileGeometry geometry(GridShape::Square, tileSize);
        const auto tintOf = [&tints](Tile tile) { return tints.at(tile); };
        const QList<QLine> outline =
            geometry.borders(visible.grown(1), [&](Tile tile) { return tintOf(tile) != 0; });
        const int width = std::clamp(tileSize / 16, 1, 2);
        const QColor dark(40, 20, 70);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing, false);
        geometry.tint(painter, visible, tintOf);
        painter.setPen(QPen(withAlpha(dark, 170), width));
        painter.drawLines(outline);
        if (best) {
            const double radius = std::max(0.3 * tileSize, 3.0);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(dark, radius / 2.5));
            painter.setBrush(Qt::white);
            painter.drawEllipse(geometry.centreOf(*best), radius, radius);
        }
        painter.restore();
    };
}

} // namespace lw::app
