#pragma once

#include "app/document/workspace.h"
#include "app/ui/map/side_panel.h"

class QStackedWidget;

namespace lw::app {

class Segments;

/// A side panel with tabs. It offers the pages that any kind can have.
class PagedPanel : public SidePanel {
public:
    explicit PagedPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// The map's markers that have values.
    void addPlaces(const QString& name);
    /// These two add nothing for a kind that has no charts, or no village sites.
    void addCharts(const QString& name);
    void addVillages();

protected:
    struct Page {
        QString name;
        QWidget* widget;
        /// A list can scroll, but a chart needs room for every label.
        int leastHeight;
        bool crowded = false;
    };

    void addPage(const Page& page);
    void showPage(QWidget* page);
    /// Called when the person chooses a tab.
    virtual void turnTo(QWidget* page) { showPage(page); }
    void refresh() override;

    Workspace& workspace() const { return workspace_; }

private:
    Workspace& workspace_;
    Segments* tabs_;
    QStackedWidget* stack_;
    std::vector<Page> pages_;
};

} // namespace lw::app
