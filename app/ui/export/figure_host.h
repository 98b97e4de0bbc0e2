#pragma once

#include "app/paint/figure.h"
#include "app/publish/figure_request.h"

namespace lw::app {

enum class ExportSubject { Map, Selection, Biomes, Seeds, Stages, Chart, Table };

/// A chart or table as it stands on screen.
struct ShownFigure {
    ExportSubject subject = ExportSubject::Chart;
    QString name;
    std::function<Result<Figure>(const FigureStyle&)> make;
};

/// A widget whose contents can be exported, and brought back from a picture's recipe.
class FigureHost {
public:
    virtual ~FigureHost() = default;

    /// If it shows maps: adds what the workspace doesn't know of them, and tells which figure suits them.
    virtual std::optional<ExportSubject> describeMap(MapRequest& /*request*/) const { return std::nullopt; }
    /// They must not depend on the widget, which may change while they are in use.
    virtual std::vector<ShownFigure> shownFigures() const { return {}; }
    /// Whether the request is one for this widget. The workspace already follows it.
    virtual bool showFigure(const FigureRequest& /*request*/) { return false; }
};

} // namespace lw::app
