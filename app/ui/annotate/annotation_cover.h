#pragma once

#include "app/map_art/annotation_painter.h"
#include "app/ui/annotate/annotation_editor.h"

namespace lw::app {

class MapCanvas;

/// An editor's annotations as they lie on a canvas. Points are in device pixels from the canvas's corner.
class AnnotationCover {
public:
    /// What the canvas is being used for.
    enum class Use { Looking, Annotating, Typing };

    /// The part of an annotation that a drag would move.
    struct Grip {
        enum class Part { Whole, At, To };

        std::size_t index = 0;
        Part part = Part::Whole;
        /// As it is shown, with an area's corners named so that the gripped one is `to`.
        Annotation annotation;
    };

    AnnotationCover(const AnnotationEditor& editor, const MapCanvas& canvas)
        : editor_(editor), canvas_(canvas) {}

    /// With the map's corner at the painter's origin. Words that are being typed are left to their field,
    /// and words over the tile that is being looked at turn pale.
    void paint(QPainter& painter, Use use) const;
    std::optional<Grip> gripAt(QPoint point) const;
    /// Where the selected annotation's words are, or would be.
    QPointF middleOfWords() const;
    int lettering() const;

private:
    struct Handle {
        QPointF point;
        Grip grip;
    };

    const std::vector<DrawnAnnotation>& arranged() const;
    const DrawnAnnotation* selected() const;
    std::vector<Handle> handles() const;
    void paintSelection(QPainter& painter, bool typing) const;

    const AnnotationEditor& editor_;
    const MapCanvas& canvas_;
    /// Laying out words is too slow for every frame.
    mutable std::tuple<std::vector<Annotation>, GridSize, GridShape, int, int> arrangedFor_;
    mutable std::vector<DrawnAnnotation> arranged_;
};

} // namespace lw::app
