#include "app/views/map/variants_pane.h"

#include "app/paint/qt_values.h"
#include "app/ui/map/map_gallery.h"
#include "app/ui/widgets/basics.h"

namespace lw::app {

VariantsPane::VariantsPane(Workspace& workspace, QWidget* parent)
    : LivePanel(parent), workspace_(workspace), gallery_(new MapGallery("Maps of all biomes")) {
    makeColumn(this)->addWidget(gallery_);
    connect(gallery_, &MapGallery::chosen, this,
            [this](int index) { workspace_.setVariant(static_cast<std::size_t>(index)); });
    connect(&workspace_, &Workspace::mapChanged, this, &LivePanel::invalidate);
}

void VariantsPane::refresh() {
    const MapKind& kind = workspace_.kind();
    std::vector<GalleryItem> items;
    for (const Variant& variant : kind.variants()) {
        items.push_back({kind.generator(items.size())->generate(workspace_.seed(), workspace_.stage()),
                         qt(variant.name), qt(variant.color)});
    }
    gallery_->setItems(std::move(items), workspace_.look());
    gallery_->setCurrent(static_cast<int>(workspace_.variant()));
}

} // namespace lw::app
