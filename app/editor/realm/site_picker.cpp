#include "app/editor/realm/site_picker.h"

#include "app/editor/appearance.h"
#include "app/editor/inputs/seed_control.h"
#include "app/editor/widgets/basics.h"
#include "app/render/qt_values.h"
#include "app/render/theme.h"
#include "core/base/ids.h"
#include "core/realm/sites.h"

#include <QListWidget>
#include <QPainter>

namespace lw::app {
namespace {

/// A site's badge is larger than its tile.
constexpr int pickingReach = 2;
constexpr QSize listedSiteSize(186, 23);

void paintSiteRing(QPainter& painter, const Map& world, int tileSize, Tile tile, const QColor& color) {
    const QPointF centre = TileGeometry(world.shape, tileSize).centreOf(tile);
    const double radius = std::max(13.0 * painter.device()->devicePixelRatio(), 1.1 * tileSize);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(20, 24, 30), 5.5), QPen(color, 3)}) {
        painter.setPen(pen);
        painter.drawEllipse(centre, radius, radius);
    }
    painter.restore();
}

} // namespace

SitePicker::SitePicker(Workspace& workspace, PlanChoices& choices)
    : workspace_(workspace), choices_(choices), canvas_(new MapCanvas("World to pick sites on")),
      list_(new QListWidget), caption_(makeParagraph({}, LabelRole::Body)) {
    canvas_->setTool(this);
    setFocusProxy(canvas_);
    QVBoxLayout* column = makeColumn(this);
    addBar(column, BarSide::Above)->addWidget(new SeedControl(workspace));
    column->addWidget(canvas_, 1);
    list_->setAccessibleName("Sites");
    list_->setProperty("role", "findings");
    list_->setFlow(QListView::LeftToRight);
    list_->setWrapping(true);
    list_->setResizeMode(QListView::Adjust);
    list_->setIconSize({14, 14});
    list_->setFixedHeight(6 * listedSiteSize.height());
    addBar(column, BarSide::Below)->addWidget(list_);
    addBar(column, BarSide::Below)->addWidget(caption_, 1);

    connect(&workspace, &Workspace::mapChanged, this, &LivePanel::invalidate);
    connect(&choices, &PlanChoices::changed, this, &LivePanel::invalidate);
    connect(canvas_, &MapCanvas::tileChanged, this, &SitePicker::showPointedSite);
    connect(list_, &QListWidget::itemChanged, this,
            [this](const QListWidgetItem* item) { click(listed_[list_->row(item)].tile); });
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            canvas_->select(listed_[row].tile);
        }
    });
}

void SitePicker::chooseWorld() {
    if (workspace_.visit()) {
        workspace_.returnToWorld();
    } else if (workspace_.showsVillages()) {
        const auto& kinds = workspace_.project().kinds();
        workspace_.setKind((*std::ranges::find_if_not(kinds, &MapKind::hasBiomes))->id());
    }
    workspace_.setStage(StageIndex::Last);
}

void SitePicker::refresh() {
    const MapPainter& world = workspace_.map();
    std::vector<Tile> pinned;
    for (const Marker& marker : world.map().markers) {
        if (marker.type == realm::siteMarker && isPinned(marker)) {
            pinned.push_back(marker.tile);
        }
    }
    MapLook look = workspace_.look();
    look.overlay.clear();
    look.villages = true;
    canvas_->setMap(world, look, [this, pinned](QPainter& painter, int tileSize, TileRect) {
        for (const Tile tile : pinned) {
            paintSiteRing(painter, *canvas_->map(), tileSize, tile, 0xFFD84DU);
        }
    });
    showPointedSite();
    showList();
}

void SitePicker::showList() {
    std::vector<Marker> sites = canvas_->map()->markers;
    std::erase_if(sites, [](const Marker& marker) { return marker.type != realm::siteMarker; });
    std::ranges::stable_sort(sites, {}, &Marker::label);
    const QSignalBlocker quiet(list_);
    if (std::exchange(listed_, sites) != sites) {
        list_->clear();
        for (const Marker& site : listed_) {
            const village::Biome& biome = *findById(workspace_.project().village().biomes, site.biome);
            auto* item = new QListWidgetItem(
                swatchIcon(qt(biome.color)),
                qt(biome.shortName) + QString(" %1, %2").arg(site.tile.x).arg(site.tile.y), list_);
            item->setSizeHint(listedSiteSize);
        }
    }
    for (int row = 0; row < list_->count(); ++row) {
        list_->item(row)->setCheckState(isPinned(listed_[row]) ? Qt::Checked : Qt::Unchecked);
    }
}

const Marker* SitePicker::siteNear(std::optional<Tile> tile) const {
    if (!tile || canvas_->map() == nullptr) {
        return nullptr;
    }
    const Marker* nearest = nullptr;
    int least = pickingReach + 1;
    for (const Marker& marker : canvas_->map()->markers) {
        if (const int distance = marker.area().distanceTo(*tile);
            marker.type == realm::siteMarker && distance < least) {
            nearest = &marker;
            least = distance;
        }
    }
    return nearest;
}

bool SitePicker::isPinned(const Marker& site) const {
    return std::ranges::count(choices_.question().pins, site.id, &PinChoice::site) > 0;
}

void SitePicker::showPointedSite() {
    const Marker* site = siteNear(canvas_->pointedAt());
    caption_->setText(workspace_.showsVillages() ? "Choose a kind of world at the top of the window."
                      : site == nullptr
                          ? "Click a site to hold it. Its own map then decides what fits there."
                          : QString("%1 at %2, %3. Click to %4 it.")
                                .arg(qt(site->label), QString::number(site->tile.x),
                                     QString::number(site->tile.y), isPinned(*site) ? "unpin" : "pin"));
}

void SitePicker::click(Tile tile) {
    if (const Marker* site = siteNear(tile)) {
        choices_.change([pin = PinChoice{site->biome, site->id}](PlanQuestion& question) {
            if (std::erase_if(question.pins,
                              [&pin](const PinChoice& other) { return other.site == pin.site; }) == 0) {
                question.pins.push_back(pin);
            }
        });
    }
}

bool SitePicker::key(int key, Tile tile) {
    const bool picks = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    if (picks) {
        click(tile);
    }
    return picks;
}

void SitePicker::paintCursor(QPainter& painter, int tileSize, Tile tile) const {
    if (const Marker* site = siteNear(tile); site != nullptr && !isPinned(*site)) {
        paintSiteRing(painter, *canvas_->map(), tileSize, site->tile, Qt::white);
    }
}

} // namespace lw::app
