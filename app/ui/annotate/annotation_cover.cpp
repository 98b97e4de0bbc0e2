#include "app/ui/annotate/annotation_cover.h"

#include "app/paint/theme.h"
#include "app/ui/map/map_canvas.h"

#include <QPainter>

namespace lw::app {
namespace {

// In logical pixels.
constexpr int smallestScreenLettering = 10;
constexpr int largestScreenLettering = 16;
constexpr double handleRadius = 4.5;
constexpr double handleReach = 9;

} // namespace

void AnnotationCover::paint(QPainter& painter, Use use) const {
    if (editor_.count() == 0 && !editor_.hasDraft()) {
        return;
    }
    const bool typing = use == Use::Typing;
    const std::optional<Tile> pointed = use == Use::Looking ? canvas_.pointedAt() : std::nullopt;
    std::vector<DrawnAnnotation> solid;
    std::vector<DrawnAnnotation> pale;
    for (DrawnAnnotation drawn : arranged()) {
        drawn.plate = typing && drawn.index == editor_.selected() ? QRectF() : drawn.plate;
        const bool hidesPointed =
            pointed && drawn.plate.contains(canvas_.camera().geometry().centreOf(*pointed));
        (hidesPointed || editor_.isOffTheMap(drawn.index) ? pale : solid).push_back(std::move(drawn));
    }
    painter.save();
    painter.setOpacity(0.35);
    paintAnnotations(painter, pale);
    painter.setOpacity(1);
    paintAnnotations(painter, solid);
    paintSelection(painter, typing);
    painter.restore();
}

std::optional<AnnotationCover::Grip> AnnotationCover::gripAt(QPoint point) const {
    for (const Camera& repeat : canvas_.camera().repeatsIn({point, point})) {
        const QPoint onMap = point - repeat.origin;
        for (const Handle& handle : handles()) {
            if (QLineF(handle.point, onMap).length() <= handleReach * canvas_.devicePixelRatio()) {
                return handle.grip;
            }
        }
        // Words lie on top of all lines.
        for (const bool byWords : {true, false}) {
            for (auto drawn = arranged().size(); drawn-- > 0;) {
                const DrawnAnnotation& each = arranged_[drawn];
                if (byWords ? each.plate.contains(onMap) : each.hasLineAt(onMap)) {
                    return Grip{each.index, Grip::Part::Whole, each.annotation};
                }
            }
        }
    }
    return std::nullopt;
}

QPointF AnnotationCover::middleOfWords() const {
    std::vector<Annotation> all = editor_.shown();
    Annotation& worded = all[*editor_.selected()];
    worded.text = worded.text.empty() ? "Words" : worded.text;
    const Camera& camera = canvas_.camera();
    const QPointF middle =
        arrangeAnnotations(all, camera.geometry(), TileRect::at({}, editor_.size()), lettering())
            .at(*editor_.selected())
            .plate.center();
    const int centre = qRound(canvas_.width() * canvas_.devicePixelRatio() / 2);
    return middle - camera.geometry().centreOf(worded.at) + camera.centreOf(worded.at, centre);
}

int AnnotationCover::lettering() const {
    const double ratio = canvas_.devicePixelRatio();
    const QSize map = canvas_.camera().geometry().sizeOf(editor_.size()) / ratio;
    return qRound(std::clamp(annotationLettering(map), smallestScreenLettering, largestScreenLettering) *
                  ratio);
}

const std::vector<DrawnAnnotation>& AnnotationCover::arranged() const {
    const Camera& camera = canvas_.camera();
    if (std::tuple now{editor_.shown(), editor_.size(), camera.shape, camera.tileSize, lettering()};
        now != arrangedFor_) {
        arranged_ = arrangeAnnotations(std::get<0>(now), camera.geometry(), TileRect::at({}, editor_.size()),
                                       lettering());
        arrangedFor_ = std::move(now);
    }
    return arranged_;
}

const DrawnAnnotation* AnnotationCover::selected() const {
    return editor_.selected() ? &arranged().at(*editor_.selected()) : nullptr;
}

std::vector<AnnotationCover::Handle> AnnotationCover::handles() const {
    const DrawnAnnotation* drawn = selected();
    if (drawn == nullptr || drawn->annotation.type == Annotation::Type::Label) {
        return {};
    }
    const TileGeometry geometry = canvas_.camera().geometry();
    Annotation shape = drawn->annotation;
    if (shape.type == Annotation::Type::Arrow) {
        return {{geometry.centreOf(shape.to), {drawn->index, Grip::Part::To, shape}},
                {geometry.centreOf(shape.at), {drawn->index, Grip::Part::At, shape}}};
    }
    const TileRect tiles = shape.extent();
    const QRectF box = geometry.boundsOf(tiles);
    std::vector<Handle> corners;
    for (const bool east : {true, false}) {
        for (const bool south : {true, false}) {
            shape.to = {east ? tiles.last.x : tiles.first.x, south ? tiles.last.y : tiles.first.y};
            shape.at = tiles.first + tiles.last - shape.to;
            corners.push_back({{east ? box.right() : box.left(), south ? box.bottom() : box.top()},
                               {drawn->index, Grip::Part::To, shape}});
        }
    }
    return corners;
}

void AnnotationCover::paintSelection(QPainter& painter, bool typing) const {
    const DrawnAnnotation* drawn = selected();
    if (drawn == nullptr || typing) {
        return;
    }
    const double ratio = canvas_.devicePixelRatio();
    const QColor accent = Theme::light().accent;
    painter.setRenderHint(QPainter::Antialiasing);
    if (const double gap = 4 * ratio; !drawn->plate.isNull()) {
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(Qt::white, 3.5 * ratio), QPen(accent, 1.5 * ratio)}) {
            painter.setPen(pen);
            painter.drawRoundedRect(drawn->plate.adjusted(-gap, -gap, gap, gap), 2 * gap, 2 * gap);
        }
    }
    painter.setPen(QPen(Qt::white, 1.5 * ratio));
    painter.setBrush(accent);
    for (const Handle& handle : handles()) {
        painter.drawEllipse(handle.point, handleRadius * ratio, handleRadius * ratio);
    }
}

} // namespace lw::app
