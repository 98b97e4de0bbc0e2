#pragma once

#include "app/views/view.h"

class QStackedWidget;

namespace lw::app {

class Workbench;

/// Changes the map in sight by hand, at its kind's own bench.
class LayoutView final : public View {
public:
    explicit LayoutView(Workspace& workspace, QWidget* parent = nullptr);

    bool usesMapInputs() const override { return true; }
    bool serves(const MapKind& kind) const override { return benches_.contains(kind.id()); }
    bool isHomeOf(const FigureRequest& request) const override;

protected:
    void refresh() override {}

private:
    void showBench();

    Workspace& workspace_;
    QStackedWidget* stack_;
    /// By the ids of the kinds that have one.
    std::map<std::string, Workbench*> benches_;
};

} // namespace lw::app
