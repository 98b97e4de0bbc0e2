#include "app/views/map/settlement_visits.h"

#include "app/paint/qt_values.h"
#include "app/ui/appearance.h"
#include "app/ui/widgets/basics.h"
#include "app/views/map/village_preview.h"
#include "core/realm/settlements.h"

#include <QAction>

namespace lw::app {

SettlementVisits::SettlementVisits(Workspace& workspace, MapCanvas& canvas)
    : workspace_(workspace), canvas_(canvas), preview_(new VillagePreview(&canvas)),
      back_(new QAction(themedIcon("previous"), "&Back to the World", this)),
      caption_(makeLabel({}, LabelRole::Muted)) {
    back_->setShortcuts(QKeySequence::Back);
    back_->setIconText("Back");
    back_->setIconVisibleInMenu(false);
    auto* button = new QToolButton;
    button->setDefaultAction(back_);
    button->setAccessibleName("Back to the world");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    caption_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QHBoxLayout* bar = addBar(makeColumn(this), BarSide::Above);
    bar->addWidget(button);
    bar->addWidget(caption_, 1);

    connect(back_, &QAction::triggered, this, &SettlementVisits::goBack);
    connect(&canvas_, &MapCanvas::activated, this, [this](Tile tile) {
        if (shownSettlement(tile) != nullptr) {
            open(tile);
        }
    });
    connect(&canvas_, &MapCanvas::tileChanged, this, &SettlementVisits::showPreview);
    connect(&canvas_, &MapCanvas::cameraMoved, preview_, &QWidget::hide);
    connect(&workspace_, &Workspace::mapChanged, this, &SettlementVisits::showVisit);
    showVisit();
}

void SettlementVisits::open(Tile tile) {
    if (const Marker* settlement = realm::settlementAt(workspace_.map().map(), tile)) {
        worldCamera_ = canvas_.isFitted() ? std::nullopt : std::optional(canvas_.camera());
        workspace_.openSettlement(*settlement);
        canvas_.setFocus();
    }
}

const Marker* SettlementVisits::shownSettlement(std::optional<Tile> tile) const {
    return tile && canvas_.map() != nullptr && workspace_.look().villages
               ? realm::settlementAt(*canvas_.map(), *tile)
               : nullptr;
}

void SettlementVisits::goBack() {
    const std::optional<SettlementVisit> visit = workspace_.visit();
    workspace_.returnToWorld();
    // The world may have been made smaller meanwhile, by an undo.
    if (visit && canvas_.map() != nullptr && canvas_.map()->size.contains(visit->settlement.tile)) {
        if (worldCamera_) {
            canvas_.moveCamera(*worldCamera_);
        }
        canvas_.select(visit->settlement.tile);
        preview_->hide();
    }
}

void SettlementVisits::showVisit() {
    const std::optional<SettlementVisit>& visit = workspace_.visit();
    preview_->hide();
    setVisible(visit.has_value());
    back_->setEnabled(visit.has_value());
    if (visit) {
        const bool there = visit->settlement.seed == workspace_.seed() &&
                           visit->settlement.biome == workspace_.kind().variants()[workspace_.variant()].id;
        const QString world = QString("%1 world, seed %2")
                                  .arg(qt(workspace_.project().kind(visit->kind).value()->name()),
                                       QString::number(visit->seed));
        caption_->setText(there ? world + "  ›  Village " + qt(visit->settlement.id) : world);
    }
}

void SettlementVisits::showPreview() {
    // A site that was only clicked would keep the card over its neighbours.
    const Marker* settlement =
        shownSettlement(canvas_.hovered() || canvas_.underMouse() ? canvas_.hovered() : canvas_.selected());
    if (settlement == nullptr || !workspace_.kind().hasSettlements()) {
        return preview_->hide();
    }
    preview_->showSettlement(workspace_.project(), *settlement, workspace_.look().style,
                             canvas_.centreOf(settlement->tile));
}

} // namespace lw::app
