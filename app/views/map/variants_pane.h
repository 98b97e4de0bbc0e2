#pragma once

#include "app/document/workspace.h"
#include "app/ui/widgets/live_panel.h"

namespace lw::app {

class MapGallery;

/// Every biome side by side on the current seed.
class VariantsPane final : public LivePanel {
public:
    explicit VariantsPane(Workspace& workspace, QWidget* parent = nullptr);

    MapGallery& gallery() { return *gallery_; }

protected:
    void refresh() override;

private:
    Workspace& workspace_;
    MapGallery* gallery_;
};

} // namespace lw::app
