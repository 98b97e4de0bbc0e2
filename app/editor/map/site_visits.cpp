#include "app/editor/map/site_visits.h"

#include "app/editor/appearance.h"
#include "app/editor/map/village_preview.h"
#include "app/editor/widgets/basics.h"
#include "app/render/qt_values.h"
#include "core/realm/sites.h"

#include <QAction>

namespace lw::app {

SiteVisits::SiteVisits(Workspace& workspace, MapCanvas& canvas)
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

    connect(back_, &QAction::triggered, this, &SiteVisits::goBack);
    connect(&canvas_, &MapCanvas::activated, this, [this](Tile tile) {
        if (shownSite(tile) != nullptr) {
            open(tile);
        }
    });
    connect(&canvas_, &MapCanvas::tileChanged, this, &SiteVisits::showPreview);
    connect(&canvas_, &MapCanvas::cameraMoved, preview_, &QWidget::hide);
    connect(&workspace_, &Workspace::mapChanged, this, &SiteVisits::showVisit);
    showVisit();
}

void SiteVisits::open(Tile tile) {
    if (const Marker* site = realm::siteAt(workspace_.map().map(), tile)) {
        worldCamera_ = canvas_.isFitted() ? std::nullopt : std::optional(canvas_.camera());
        workspace_.openSite(*site);
        canvas_.setFocus();
    }
}

const Marker* SiteVisits::shownSite(std::optional<Tile> tile) const {
    return tile && canvas_.map() != nullptr && workspace_.look().villages
               ? realm::siteAt(*canvas_.map(), *tile)
               : nullptr;
}

void SiteVisits::goBack() {
    const std::optional<SiteVisit> visit = workspace_.visit();
    workspace_.returnToWorld();
    // The world may have been made smaller meanwhile, by an undo.
    if (visit && canvas_.map() != nullptr && canvas_.map()->size.contains(visit->site.tile)) {
        if (worldCamera_) {
            canvas_.moveCamera(*worldCamera_);
        }
        canvas_.select(visit->site.tile);
        preview_->hide();
    }
}

void SiteVisits::showVisit() {
    const std::optional<SiteVisit>& visit = workspace_.visit();
    preview_->hide();
    setVisible(visit.has_value());
    back_->setEnabled(visit.has_value());
    if (visit) {
        const bool there = visit->site.seed == workspace_.seed() &&
                           visit->site.biome == workspace_.kind().variants()[workspace_.variant()].id;
        const QString world = QString("%1 world, seed %2")
                                  .arg(qt(workspace_.project().kind(visit->kind).value()->name()),
                                       QString::number(visit->seed));
        caption_->setText(there ? world + "  ›  Village " + qt(visit->site.id) : world);
    }
}

void SiteVisits::showPreview() {
    // A site that was only clicked would keep the card over its neighbours.
    const Marker* site =
        shownSite(canvas_.hovered() || canvas_.underMouse() ? canvas_.hovered() : canvas_.selected());
    if (site == nullptr || workspace_.showsVillages()) {
        return preview_->hide();
    }
    preview_->showSite(workspace_.project(), *site, workspace_.look().style, canvas_.centreOf(site->tile));
}

} // namespace lw::app
