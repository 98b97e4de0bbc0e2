#include "app/map_art/map_figure.h"

#include "app/map_art/map_sheet_layout.h"

#include <QPainter>

namespace lw::app {

Figure mapFigure(const MapScene& scene, const MapFigureOptions& options, const FigureStyle& style) {
    const Theme theme = style.theme();
    const MapSheetLayout layout = style.size ? MapSheetLayout::fitting(scene, options, theme, *style.size)
                                             : MapSheetLayout(scene, options, theme);
    const QSize size = style.size.value_or(layout.size());
    return centredOn({layout.size(), [layout](QPainter& painter) { layout.paint(painter); }}, size,
                     theme.surface, std::min(scaleToFit(layout.size(), size), 1.0));
}

} // namespace lw::app
