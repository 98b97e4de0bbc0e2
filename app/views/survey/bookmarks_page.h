#pragma once

#include "app/views/survey/seed_gallery.h"

namespace lw::app {

/// The project's bookmarks, with their notes and their maps.
class BookmarksPage final : public LivePanel {
public:
    explicit BookmarksPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    void bookmarkCurrentMap();

    Workspace& workspace_;
    QPushButton* add_;
    QPushButton* remove_;
    ErrorLabel* error_;
    QTableWidget* table_;
    SeedGallery* gallery_;
};

} // namespace lw::app
