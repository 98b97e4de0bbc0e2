#include "app/map_art/annotation_painter.h"

#include "app/paint/qt_values.h"
#include "app/paint/text_block.h"
#include "app/paint/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace lw::app {
namespace {

constexpr int smallestLettering = 4;
/// In heights of a letter.
constexpr double widestPlate = 15;

TextBlock wordsOf(const DrawnAnnotation& drawn) {
    return {qt(drawn.annotation.text), annotationFont(drawn.lettering), letteringOn(drawn.annotation.ink),
            Qt::AlignHCenter};
}

QMarginsF platePadding(int lettering) {
    return QMarginsF(0.45, 0.18, 0.45, 0.18) * lettering;
}

double lineWidthOf(const DrawnAnnotation& drawn) {
    return drawn.lettering * (drawn.annotation.type == Annotation::Type::Arrow ? 0.38 : 0.24);
}

double rimWidthOf(const DrawnAnnotation& drawn) {
    return std::max(drawn.lettering / 13.0, 0.8);
}

/// Lines of about equal length. The letters shrink only if the picture has no room for them.
QSizeF fitWords(DrawnAnnotation& drawn, QSizeF room) {
    for (;; --drawn.lettering) {
        const TextBlock words = wordsOf(drawn);
        const QMarginsF padding = platePadding(drawn.lettering);
        const double widest = std::min(room.shrunkBy(padding).width(), widestPlate * drawn.lettering);
        int width = std::min(words.width(), std::max(qFloor(widest), drawn.lettering));
        const int height = words.heightIn(width);
        while (width < words.width() && width > drawn.lettering &&
               words.heightIn(width - drawn.lettering / 2) == height) {
            width -= drawn.lettering / 2;
        }
        const QSizeF size = QSizeF(width, height).grownBy(padding);
        if (size.height() <= room.height() / 2 || drawn.lettering <= smallestLettering) {
            return size;
        }
    }
}

QPointF nearestIn(const QRectF& box, QPointF point) {
    return {std::max(std::min(point.x(), box.right()), box.left()),
            std::max(std::min(point.y(), box.bottom()), box.top())};
}

/// The share of a step that leads from a point in the box to its edge, up to the whole.
double shareWithin(const QRectF& box, QPointF from, QPointF step) {
    const QPointF room = nearestIn(box, from + step) - from;
    return std::min(step.x() != 0 ? room.x() / step.x() : 1, step.y() != 0 ? room.y() / step.y() : 1);
}

/// As near to `middle` as the picture's edges and what is `taken` allow.
QRectF freePlace(QSizeF size, QPointF middle, const QRectF& inside, const std::vector<QRectF>& taken,
                 double farthest) {
    const QPointF half(size.width() / 2, size.height() / 2);
    const QRectF middles(inside.topLeft() + half, inside.bottomRight() - half);
    const auto placedAt = [&](QPointF wanted) { return QRectF(nearestIn(middles, wanted) - half, size); };
    const auto blocker = [&taken](const QRectF& place) {
        return std::ranges::find_if(taken, [&](const QRectF& other) { return other.intersects(place); });
    };
    const QRectF wanted = placedAt(middle);
    if (blocker(wanted) == taken.end()) {
        return wanted;
    }
    double nearest = farthest;
    QRectF best = wanted;
    const QPointF centre = wanted.center();
    for (const QRectF& other : taken) {
        const QRectF around = other.adjusted(-half.x() - 1, -half.y() - 1, half.x() + 1, half.y() + 1);
        for (const QPointF beside :
             {QPointF(centre.x(), around.top()), QPointF(centre.x(), around.bottom()),
              QPointF(around.left(), centre.y()), QPointF(around.right(), centre.y())}) {
            const QRectF place = placedAt(beside);
            if (const double distance = QLineF(centre, place.center()).length();
                distance < nearest && blocker(place) == taken.end()) {
                nearest = distance;
                best = place;
            }
        }
    }
    return best;
}

QLineF areaDiagonal(const DrawnAnnotation& drawn, const TileGeometry& geometry, TileRect area) {
    const Annotation& annotation = drawn.annotation;
    const TileRect tiles = annotation.extent();
    const QRectF whole = geometry.boundsOf(tiles);
    // A side that lies along the picture's edge is drawn just inside it, and one beyond it isn't drawn.
    const double inset = lineWidthOf(drawn) / 2 + rimWidthOf(drawn);
    const auto along = [inset](int side, int edge) { return side == edge ? inset : 0; };
    const QRectF box = whole.adjusted(along(tiles.first.x, area.first.x), along(tiles.first.y, area.first.y),
                                      -along(tiles.last.x, area.last.x), -along(tiles.last.y, area.last.y));
    const bool eastward = annotation.at.x <= annotation.to.x;
    const bool southward = annotation.at.y <= annotation.to.y;
    return {eastward ? box.left() : box.right(), southward ? box.top() : box.bottom(),
            eastward ? box.right() : box.left(), southward ? box.bottom() : box.top()};
}

QRectF boxAcross(const QLineF& diagonal) {
    return QRectF(diagonal.p1(), diagonal.p2()).normalized();
}

/// An arrow's words lie behind its tail, and an area's stand on its upper side.
QPointF middleOfWords(const DrawnAnnotation& drawn, QSizeF size, const QRectF& inside) {
    if (drawn.annotation.type == Annotation::Type::Area) {
        const QRectF shown = boxAcross(drawn.line) & inside;
        const bool isRoomy = shown.width() > 1.5 * size.width() && shown.height() > 3 * size.height();
        return {shown.center().x(), shown.top() - (isRoomy ? 0 : size.height() / 2)};
    }
    const QPointF back = drawn.line.p1() - drawn.line.p2();
    if (back.isNull()) {
        return drawn.line.p1();
    }
    const QPointF outward = back * (size.width() + size.height());
    const QRectF plate(QPointF(-size.width() / 2, -size.height() / 2), size);
    return drawn.line.p1() + outward * shareWithin(plate, {}, outward);
}

void placeWords(DrawnAnnotation& drawn, const QRectF& inside, std::vector<QRectF>& taken) {
    const bool isArrow = drawn.annotation.type == Annotation::Type::Arrow;
    const QSizeF size = fitWords(drawn, inside.size());
    std::vector<QRectF> avoided = taken;
    if (const double reach = 1.8 * drawn.lettering; isArrow) {
        avoided.emplace_back(drawn.line.p2() - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
    }
    // Further off, the words would seem to mean something else.
    const double farthest = 4.5 * drawn.lettering;
    drawn.plate = freePlace(size, middleOfWords(drawn, size, inside), inside, avoided, farthest);
    const double gap = 2 * rimWidthOf(drawn);
    taken.push_back(drawn.plate.adjusted(-gap, -gap, gap, gap));
    if (isArrow) {
        drawn.line.setP1(drawn.plate.center());
    }
}

QPainterPath arrowPath(const DrawnAnnotation& drawn) {
    const double length = std::max(drawn.line.length(), 0.01);
    const QPointF along = (drawn.line.p2() - drawn.line.p1()) / length;
    const QPointF across(-along.y(), along.x());
    const double head = std::min(1.35 * drawn.lettering, std::max(0.7 * length, 0.6 * drawn.lettering));
    const double shaft = lineWidthOf(drawn) / 2;
    const auto at = [&](double back, double aside) {
        return drawn.line.p2() - along * back + across * aside;
    };
    const double tail = std::max(length, head);
    QPainterPath path;
    path.addPolygon(QPolygonF{at(0, 0), at(head, 0.52 * head), at(0.82 * head, shaft), at(tail, 0.7 * shaft),
                              at(tail, -0.7 * shaft), at(0.82 * head, -shaft), at(head, -0.52 * head)});
    path.closeSubpath();
    return path;
}

QPainterPath roundedPath(const QRectF& box, double radius) {
    QPainterPath path;
    radius = std::min({radius, box.width() / 3, box.height() / 3});
    path.addRoundedRect(box, radius, radius);
    return path;
}

/// `width` is that of its own line, which is 0 for a solid shape.
void paintRimmed(QPainter& painter, const DrawnAnnotation& drawn, const QPainterPath& path, double width) {
    const QColor ink = inkColor(drawn.annotation.ink);
    const double rim = rimWidthOf(drawn);
    const auto stroke = [&](const QPainterPath& line, const QColor& color, double wide) {
        painter.strokePath(line, QPen(color, wide, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    };
    stroke(path.translated(0, rim), QColor(0, 0, 0, 55), width + 3.5 * rim);
    stroke(path, letteringOn(drawn.annotation.ink), width + 2 * rim);
    if (width > 0) {
        stroke(path, ink, width);
    } else {
        painter.fillPath(path, ink);
    }
}

} // namespace

QColor inkColor(Annotation::Ink ink) {
    return qt(colorOfInk(ink));
}

QColor letteringOn(Annotation::Ink ink) {
    const bool isLight = ink == Annotation::Ink::White || ink == Annotation::Ink::Yellow;
    return inkColor(isLight ? Annotation::Ink::Black : Annotation::Ink::White);
}

int annotationLettering(QSize picture) {
    const double side = std::sqrt(1.0 * picture.width() * picture.height());
    return qRound(std::max({side / 42, std::min(side / 24, 13.0), 1.0 * smallestLettering}));
}

QFont annotationFont(int lettering) {
    return figureFont(lettering, QFont::DemiBold);
}

bool DrawnAnnotation::hasLineAt(QPointF point) const {
    if (annotation.type == Annotation::Type::Label) {
        return false;
    }
    QPainterPathStroker reach;
    reach.setWidth(lettering);
    const bool isArrow = annotation.type == Annotation::Type::Arrow;
    return reach.createStroke(isArrow ? arrowPath(*this) : roundedPath(boxAcross(line), 0)).contains(point);
}

bool showsWithin(const Annotation& annotation, TileRect area) {
    const TileRect extent = annotation.extent();
    // An area that surrounds the picture has no side in it.
    const bool surrounds = extent.grown(-1).contains(area.first) && extent.grown(-1).contains(area.last);
    return annotation.type == Annotation::Type::Area ? extent.overlaps(area) && !surrounds
                                                     : area.contains(annotation.to);
}

std::vector<DrawnAnnotation> arrangeAnnotations(std::span<const Annotation> annotations,
                                                const TileGeometry& geometry, TileRect area, int lettering) {
    const double margin = 0.3 * lettering;
    const QRectF inside = QRectF(geometry.boundsOf(area)).adjusted(margin, margin, -margin, -margin);
    std::vector<DrawnAnnotation> arranged;
    std::vector<QRectF> taken;
    for (const Annotation& arrow : annotations) {
        if (const double reach = 0.8 * lettering; arrow.type == Annotation::Type::Arrow) {
            taken.emplace_back(geometry.centreOf(arrow.to) - QPointF(reach, reach),
                               QSizeF(2 * reach, 2 * reach));
        }
    }
    for (std::size_t index = 0; index < annotations.size(); ++index) {
        const Annotation& annotation = annotations[index];
        if (!showsWithin(annotation, area)) {
            continue;
        }
        DrawnAnnotation drawn{index,
                              annotation,
                              lettering,
                              {geometry.centreOf(annotation.at), geometry.centreOf(annotation.to)}};
        if (annotation.type == Annotation::Type::Area) {
            drawn.line = areaDiagonal(drawn, geometry, area);
        } else if (!area.contains(annotation.at)) {
            const QPointF tip = nearestIn(inside, drawn.line.p2());
            const QPointF back = drawn.line.p1() - tip;
            drawn.line.setP1(tip + back * shareWithin(inside, tip, back));
        }
        if (!annotation.text.empty()) {
            placeWords(drawn, inside, taken);
        }
        arranged.push_back(std::move(drawn));
    }
    return arranged;
}

void paintAnnotations(QPainter& painter, std::span<const DrawnAnnotation> annotations) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const DrawnAnnotation& drawn : annotations) {
        if (drawn.annotation.type == Annotation::Type::Area) {
            const QPainterPath outline = roundedPath(boxAcross(drawn.line), 0.55 * drawn.lettering);
            painter.fillPath(outline, withAlpha(inkColor(drawn.annotation.ink), 26));
            paintRimmed(painter, drawn, outline, lineWidthOf(drawn));
        }
    }
    for (const DrawnAnnotation& drawn : annotations) {
        if (drawn.annotation.type == Annotation::Type::Arrow) {
            paintRimmed(painter, drawn, arrowPath(drawn), 0);
        }
    }
    for (const DrawnAnnotation& drawn : annotations) {
        if (!drawn.plate.isNull()) {
            paintRimmed(painter, drawn, roundedPath(drawn.plate, 0.35 * drawn.lettering), 0);
            const QRectF words = drawn.plate - platePadding(drawn.lettering);
            wordsOf(drawn).paint(painter, words.topLeft().toPoint(), qRound(words.width()));
        }
    }
    painter.restore();
}

} // namespace lw::app
