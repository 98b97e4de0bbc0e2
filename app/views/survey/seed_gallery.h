#pragma once

#include "app/ui/widgets/live_panel.h"
#include "app/ui/widgets/result_widgets.h"

namespace lw::app {

class MapGallery;

struct SeedEntry {
    MapSource source;
    Seed seed = 0;
    /// Follows the seed in the caption.
    QString detail;

    bool operator==(const SeedEntry&) const = default;
};

/// Pages of maps. A click opens one in the Map view, and its context menu bookmarks it.
class SeedGallery final : public LivePanel {
public:
    SeedGallery(Workspace& workspace, const QString& accessibleName);

    /// Keeps the page, so that more entries can arrive while the designer looks.
    void setEntries(const QString& title, std::vector<SeedEntry> entries);
    /// Follows the title, whichever that is, until it is set again.
    void setRemark(const QString& remark);
    void turnToFirstPage() { first_ = 0; }
    void open(const SeedEntry& entry);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int pageSize() const;
    void showPaging();
    void openOnPage(int indexOnPage);
    void showMenu(int indexOnPage, QPoint position);

    Workspace& workspace_;
    std::vector<SeedEntry> entries_;
    int first_ = 0;
    int shownFirst_ = 0;
    int current_ = 0;
    QString titleText_;
    QString remark_;
    QLabel* title_;
    QLabel* page_;
    QToolButton* previous_;
    QToolButton* next_;
    MapGallery* maps_;
};

} // namespace lw::app
