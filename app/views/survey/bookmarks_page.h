#pragma once

#include "app/views/survey/seed_gallery.h"

namespace lw::app {

class BookmarkTable;

/// The project's bookmarks, with their notes, their metrics and their maps.
class BookmarksPage final : public LivePanel {
public:
    explicit BookmarksPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    void followTable();
    void followChoice();
    void bookmarkSeeds();

    Workspace& workspace_;
    QLineEdit* seeds_;
    QPushButton* add_;
    QPushButton* remove_;
    QPushButton* keep_;
    ErrorLabel* error_;
    BookmarkTable* table_;
    SeedGallery* gallery_;
};

} // namespace lw::app
