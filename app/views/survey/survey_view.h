#pragma once

#include "app/ui/export/figure_host.h"
#include "app/ui/view.h"

namespace lw::app {

class SeedRangeField;
class Segments;

/// Judges the generator by many maps: statistics, heat map, search, checks and bookmarks.
class SurveyView final : public View, public FigureHost {
public:
    explicit SurveyView(Workspace& workspace, QWidget* parent = nullptr);

    bool usesMapInputs() const override { return true; }
    bool showRecipe(const io::Recipe& recipe) override;

protected:
    /// Each page follows the workspace itself.
    void refresh() override {}

private:
    void showPage(int index);

    Segments* tabs_;
    SeedRangeField* seeds_;
};

} // namespace lw::app
