#include "app/views/map/legend_panel.h"

#include "app/map_art/present_terrains.h"
#include "app/paint/qt_values.h"
#include "core/base/ids.h"

#include <QPainter>

namespace lw::app {
namespace {

constexpr int mostLegendRows = 8;
constexpr QMargins legendMargins(14, 8, 14, 8);

} // namespace

LegendPanel::LegendPanel(QWidget* parent) : QWidget(parent) {
    setAccessibleName("Legend");
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void LegendPanel::setMap(const MapPainter& map, const MapLook& look, const Map* compared) {
    map_ = map.keyed(look);
    const bool ofNumbers = map_->map().terrain().id != map.map().terrain().id;
    look_ = ofNumbers ? MapLook() : look;
    compared_.reset();
    if (compared != nullptr && compared->kind == map.map().kind) {
        compared_ = MapPainter(*compared).keyed(look).map();
    }
    // The counts are compared by position.
    if (compared_ &&
        (ofNumbers ? compared_->terrain().classes != map_->map().terrain().classes
                   : idsOf(compared_->terrain().classes) != idsOf(map_->map().terrain().classes))) {
        compared_.reset();
    }
    if (!ofNumbers) {
        map_.emplace(withPresentTerrains(map.map(), compared_ ? &*compared_ : nullptr));
        compared_ = compared_ ? std::optional(withPresentTerrains(*compared_, &map.map())) : std::nullopt;
    }
    const Layer& terrain = map_->map().terrain();
    const std::vector<int> counts = tileCounts(terrain);
    QStringList spoken;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        spoken += qt(terrain.classes[i].name) + ' ' + QString::number(counts[i]);
    }
    setAccessibleDescription(spoken.join(", "));
    arrange();
    update();
}

void LegendPanel::setCompact(bool compact) {
    if (std::exchange(compact_, compact) != compact && map_) {
        arrange();
    }
}

void LegendPanel::arrange() {
    const auto entries = static_cast<int>(map_->map().terrain().classes.size());
    columns_ = entries > 2 * mostLegendRows ? 3 : entries >= mostLegendRows || compact_ ? 2 : 1;
    setFixedHeight((entries + columns_ - 1) / columns_ * rowHeight() + legendMargins.top() +
                   legendMargins.bottom());
}

int LegendPanel::rowHeight() const {
    return compact_ ? 22 : 24;
}

void LegendPanel::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    if (!map_ || !isEnabled()) {
        return painter.fillRect(rect(), theme.surface);
    }
    // In device pixels, as the map is, so that the swatches are as sharp.
    const double ratio = devicePixelRatio();
    const QRect area = QTransform::fromScale(ratio, ratio).mapRect(rect() - legendMargins);
    Names names{
        .look = look_, .plan = {area, static_cast<int>(rowHeight() * ratio), columns_}, .theme = theme};
    for (const int count : tileCounts(map_->map().terrain())) {
        names.swatches.push_back(
            map_->swatch(static_cast<Layer::Cell>(names.present.size()), look_.style).map());
        names.present.push_back(count > 0);
    }
    if (names != names_) {
        names_ = std::move(names);
        paintedNames_ = QPixmap(size() * ratio + QSize(1, 1));
        paintedNames_.fill(theme.surface);
        QPainter namesPainter(&paintedNames_);
        paintLegendNames(namesPainter, *map_, look_, names_.plan, theme);
    }
    painter.scale(1 / ratio, 1 / ratio);
    painter.drawPixmap(0, 0, paintedNames_);
    paintLegendCounts(painter, map_->map(), compared_ ? &*compared_ : nullptr, names_.plan, theme);
}

} // namespace lw::app
