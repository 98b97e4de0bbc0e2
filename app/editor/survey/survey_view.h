#pragma once

#include "app/editor/view.h"

namespace lw::app {

/// Judges the generator by many maps: statistics, heat map, search, checks and bookmarks.
class SurveyView final : public View {
public:
    explicit SurveyView(Workspace& workspace, QWidget* parent = nullptr);

    bool usesMapInputs() const override { return true; }

protected:
    /// Each page follows the workspace itself.
    void refresh() override {}
};

} // namespace lw::app
