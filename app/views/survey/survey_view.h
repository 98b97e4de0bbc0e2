#pragma once

#include "app/ui/export/figure_host.h"
#include "app/views/view.h"

class QStackedWidget;

namespace lw::app {

class SeedRangeField;
class Segments;

/// Judges the generator by many maps: statistics, sweep, scatter, heat map, search, checks and bookmarks.
class SurveyView final : public View, public FigureHost {
public:
    explicit SurveyView(Workspace& workspace, QWidget* parent = nullptr);

    bool isHomeOf(const FigureRequest& request) const override;
    bool usesMapInputs() const override { return true; }
    bool showFigure(const FigureRequest& request) override;

protected:
    /// Each page follows the workspace itself.
    void refresh() override {}

private:
    /// In the order of the tabs.
    enum class Page;

    void showPage(Page page);

    Segments* tabs_;
    QStackedWidget* pages_ = nullptr;
    SeedRangeField* seeds_;
};

} // namespace lw::app
