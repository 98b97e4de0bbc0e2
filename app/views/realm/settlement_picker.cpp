#include "app/views/realm/settlement_picker.h"

#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "app/ui/appearance.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/seed_control.h"
#include "core/base/ids.h"
#include "core/realm/settlements.h"

#include <QListWidget>
#include <QPainter>

namespace lw::app {
namespace {

/// A site's badge is larger than its tile.
constexpr int pickingReach = 2;
constexpr QSize listedSettlementSize(186, 23);

void paintSettlementRing(QPainter& painter, const Map& world, int tileSize, Tile tile, const QColor& color) {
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

SettlementPicker::SettlementPicker(Workspace& workspace, PlanChoices& choices)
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
    list_->setFixedHeight(6 * listedSettlementSize.height());
    addBar(column, BarSide::Below)->addWidget(list_);
    addBar(column, BarSide::Below)->addWidget(caption_, 1);

    connect(&workspace, &Workspace::mapChanged, this, &LivePanel::invalidate);
    connect(&choices, &PlanChoices::changed, this, &LivePanel::invalidate);
    connect(canvas_, &MapCanvas::tileChanged, this, &SettlementPicker::showPointedSettlement);
    connect(list_, &QListWidget::itemChanged, this,
            [this](const QListWidgetItem* item) { click(listed_[list_->row(item)].tile); });
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            canvas_->select(listed_[row].tile);
        }
    });
}

void SettlementPicker::chooseWorld() {
    if (workspace_.visit()) {
        workspace_.returnToWorld();
    } else if (!workspace_.kind().hasSettlements()) {
        const auto& kinds = workspace_.project().kinds();
        if (const auto world = std::ranges::find_if(kinds, &MapKind::hasSettlements); world != kinds.end()) {
            workspace_.setKind(**world);
        }
    }
    workspace_.setStage(StageIndex::Last);
}

void SettlementPicker::refresh() {
    const MapPainter& world = workspace_.map();
    std::vector<Tile> pinned;
    for (const Marker& marker : world.map().markers) {
        if (marker.type == realm::settlementMarker && isPinned(marker)) {
            pinned.push_back(marker.tile);
        }
    }
    MapLook look = workspace_.look();
    look.overlay.clear();
    look.villages = true;
    canvas_->setMap(world, look, [this, pinned](QPainter& painter, int tileSize, TileRect) {
        for (const Tile tile : pinned) {
            paintSettlementRing(painter, *canvas_->map(), tileSize, tile, 0xFFD84DU);
        }
    });
    showPointedSettlement();
    showList();
}

void SettlementPicker::showList() {
    std::vector<Marker> settlements = canvas_->map()->markers;
    std::erase_if(settlements, [](const Marker& marker) { return marker.type != realm::settlementMarker; });
    std::ranges::stable_sort(settlements, {}, &Marker::label);
    const QSignalBlocker quiet(list_);
    if (std::exchange(listed_, settlements) != settlements) {
        list_->clear();
        for (const Marker& settlement : listed_) {
            const village::Biome& biome = *findById(workspace_.project().village().biomes, settlement.biome);
            auto* item = new QListWidgetItem(
                swatchIcon(qt(biome.color)),
                qt(biome.shortName) + QString(" %1, %2").arg(settlement.tile.x).arg(settlement.tile.y),
                list_);
            item->setSizeHint(listedSettlementSize);
        }
    }
    for (int row = 0; row < list_->count(); ++row) {
        list_->item(row)->setCheckState(isPinned(listed_[row]) ? Qt::Checked : Qt::Unchecked);
    }
}

const Marker* SettlementPicker::settlementNear(std::optional<Tile> tile) const {
    if (!tile || canvas_->map() == nullptr) {
        return nullptr;
    }
    const Marker* nearest = nullptr;
    int least = pickingReach + 1;
    for (const Marker& marker : canvas_->map()->markers) {
        if (const int distance = marker.area().distanceTo(*tile);
            marker.type == realm::settlementMarker && distance < least) {
            nearest = &marker;
            least = distance;
        }
    }
    return nearest;
}

bool SettlementPicker::isPinned(const Marker& settlement) const {
    return std::ranges::count(choices_.question().pins, settlement.id, &PinChoice::settlement) > 0;
}

void SettlementPicker::showPointedSettlement() {
    const Marker* settlement = settlementNear(canvas_->pointedAt());
    caption_->setText(!workspace_.kind().hasSettlements() ? "Choose a kind of world at the top of the window."
                      : settlement == nullptr
                          ? "Click a site to hold it. Its own map then decides what fits there."
                          : QString("%1 at %2, %3. Click to %4 it.")
                                .arg(qt(settlement->label), QString::number(settlement->tile.x),
                                     QString::number(settlement->tile.y),
                                     isPinned(*settlement) ? "unpin" : "pin"));
}

void SettlementPicker::click(Tile tile) {
    if (const Marker* settlement = settlementNear(tile)) {
        choices_.change([pin = PinChoice{settlement->biome, settlement->id}](PlanQuestion& question) {
            if (std::erase_if(question.pins, [&pin](const PinChoice& other) {
                    return other.settlement == pin.settlement;
                }) == 0) {
                question.pins.push_back(pin);
            }
        });
    }
}

bool SettlementPicker::key(int key, Tile tile) {
    const bool picks = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    if (picks) {
        click(tile);
    }
    return picks;
}

void SettlementPicker::paintCursor(QPainter& painter, int tileSize, Tile tile) const {
    if (const Marker* settlement = settlementNear(tile); settlement != nullptr && !isPinned(*settlement)) {
        paintSettlementRing(painter, *canvas_->map(), tileSize, settlement->tile, Qt::white);
    }
}

} // namespace lw::app
