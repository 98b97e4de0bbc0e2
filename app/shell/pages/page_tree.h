#pragma once

#include "app/publish/pages/page_refresh.h"

#include <QTreeWidget>

#include <map>

namespace lw::app {

/// Pages and folders of them, each page with its problems and stale marks.
class PageTree final : public QTreeWidget {
public:
    PageTree();

    /// The files and folders, with nothing known of them yet.
    void listPlaces(const QStringList& places);
    /// `place` is the position of the page itself, or of a folder that holds it.
    void addPage(int place, const PageRefresh& page);
    /// Says so of each place that no page was added to.
    void showUnlisted(const QString& state);
    void showRefreshed(const PageRefresh& page);

    /// The file or folder that is selected; -1 if a part of one is, or nothing.
    int chosenPlace() const { return indexOfTopLevelItem(currentItem()); }
    /// Null unless one is selected.
    const StaleMark* chosenMark() const;

private:
    void addRemarks(QTreeWidgetItem& page, const Diagnostics& remarks, const QColor& color);

    QStringList places_;
    std::map<QString, QTreeWidgetItem*> pages_;
    std::map<const QTreeWidgetItem*, StaleMark> marks_;
};

} // namespace lw::app
