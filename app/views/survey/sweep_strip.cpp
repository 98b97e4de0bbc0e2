#include "app/views/survey/sweep_strip.h"

#include "app/paint/qt_values.h"
#include "app/ui/map/map_gallery.h"
#include "app/ui/widgets/basics.h"
#include "core/map/game_maps.h"

namespace lw::app {

SweepStrip::SweepStrip(Workspace& workspace)
    : workspace_(workspace), maps_(new MapGallery("One seed along the sweep")) {
    makeColumn(this)->addWidget(maps_);
    connect(maps_, &MapGallery::chosen, this, [this](int index) { emit chosen(shown_[index].setting); });
    connect(maps_, &MapGallery::opened, this, [this] { workspace_.requestView("map"); });
    connect(&workspace_, &Workspace::mapChanged, this, &LivePanel::invalidate);
}

void SweepStrip::setSweep(const Sweep& sweep, double present) {
    stops_.clear();
    for (const SweepPoint& point : sweep.points()) {
        if (point.generator) {
            stops_.push_back({point.setting, qt(settingName(sweep.variation().parameter, point.setting)),
                              point.generator});
        }
    }
    present_ = present;
    invalidate();
}

void SweepStrip::refresh() {
    const int side = std::clamp(height() - 30, 90, 190);
    const int count = std::min<int>(std::max(width() / (side + 8), 2), std::ssize(stops_));
    std::vector<Stop> wanted;
    wanted.reserve(count);
    for (int i = 0; i < count; ++i) {
        wanted.push_back(stops_[count > 1 ? qRound(1.0 * i * (std::ssize(stops_) - 1) / (count - 1)) : 0]);
    }
    std::vector<GalleryItem> items = maps_->items();
    if (wanted != shown_ || shownSeed_ != workspace_.seed() ||
        std::ranges::any_of(items, isStandIn, &GalleryItem::map)) {
        shown_ = wanted;
        shownSeed_ = workspace_.seed();
        items.clear();
        for (const Stop& stop : shown_) {
            items.push_back({stop.generator->generate(shownSeed_, StageIndex::Last), stop.name});
        }
    }
    maps_->setItems(std::move(items), workspace_.look());
    const auto present = std::ranges::find(shown_, present_, &Stop::setting);
    maps_->setCurrent(present != shown_.end() ? std::optional<int>(present - shown_.begin()) : std::nullopt);
}

void SweepStrip::resizeEvent(QResizeEvent* event) {
    LivePanel::resizeEvent(event);
    invalidate();
}

} // namespace lw::app
