#include "app/paint/svg_markup.h"

#include "core/base/text.h"

#include <QFontInfo>
#include <fmt/format.h>

namespace lw::app::svg {

std::string number(double value) {
    // Adding zero turns -0 into 0.
    return fmt::format("{}", std::round(value * 100) / 100 + 0.0);
}

std::string boxAttributes(const QRectF& box) {
    return fmt::format(R"( x="{}" y="{}" width="{}" height="{}")", number(box.x()), number(box.y()),
                       number(box.width()), number(box.height()));
}

std::string pathData(const QPainterPath& path) {
    constexpr std::string_view commands = "MLC ";
    std::string data;
    QPointF start;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        data += commands[element.type] + number(element.x) + ' ' + number(element.y);
        const bool endsOutline = i + 1 == path.elementCount() || path.elementAt(i + 1).isMoveTo();
        if (element.isMoveTo()) {
            start = element;
        } else if (endsOutline && QPointF(element) == start) {
            data += 'Z';
        }
    }
    return data;
}

std::string transformAttribute(const QTransform& transform) {
    if (transform.isIdentity()) {
        return {};
    }
    return fmt::format(R"svg( transform="matrix({:.5g} {:.5g} {:.5g} {:.5g} {} {})")svg", transform.m11(),
                       transform.m12(), transform.m21(), transform.m22(), number(transform.dx()),
                       number(transform.dy()));
}

std::string colorAttributes(std::string_view property, const QColor& color) {
    const std::string solid = fmt::format(R"( {}="{}")", property, color.name().toStdString());
    return color.alpha() == 255
               ? solid
               : solid + fmt::format(R"( {}-opacity="{}")", property, number(color.alphaF()));
}

std::string strokeAttributes(const QPen& pen, double scale) {
    const double width = pen.isCosmetic() ? std::max(pen.widthF(), 1.0) / scale : pen.widthF();
    std::string out =
        colorAttributes("stroke", pen.color()) + fmt::format(R"( stroke-width="{:.4g}")", width);
    if (pen.capStyle() != Qt::FlatCap) {
        out += fmt::format(R"( stroke-linecap="{}")", pen.capStyle() == Qt::RoundCap ? "round" : "square");
    }
    if (pen.joinStyle() == Qt::RoundJoin || pen.joinStyle() == Qt::BevelJoin) {
        out += fmt::format(R"( stroke-linejoin="{}")", pen.joinStyle() == Qt::RoundJoin ? "round" : "bevel");
    }
    if (pen.style() != Qt::SolidLine) {
        std::vector<std::string> dashes;
        for (const double dash : pen.dashPattern()) {
            dashes.push_back(number(dash * width));
        }
        out += fmt::format(R"( stroke-dasharray="{}")", join(dashes, " "));
    }
    return out;
}

std::string fontAttributes(const QFont& font) {
    std::string out = fmt::format(R"( font-size="{}")",
                                  font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize());
    if (font.weight() != QFont::Normal) {
        out += fmt::format(R"( font-weight="{}")", static_cast<int>(font.weight()));
    }
    return font.italic() ? out + R"( font-style="italic")" : out;
}

std::string gradientElement(const QLinearGradient& gradient, const std::string& id) {
    const bool inPixels = gradient.coordinateMode() == QGradient::LogicalMode;
    std::string out = fmt::format(
        R"(<linearGradient id="{}" gradientUnits="{}" x1="{}" y1="{}" x2="{}" y2="{}">)", id,
        inPixels ? "userSpaceOnUse" : "objectBoundingBox", number(gradient.start().x()),
        number(gradient.start().y()), number(gradient.finalStop().x()), number(gradient.finalStop().y()));
    for (const auto& [offset, color] : gradient.stops()) {
        out += fmt::format(R"(<stop offset="{}" stop-color="{}" stop-opacity="{}"/>)", number(offset),
                           color.name().toStdString(), number(color.alphaF()));
    }
    return out + "</linearGradient>\n";
}

} // namespace lw::app::svg
