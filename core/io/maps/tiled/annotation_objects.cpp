#include "core/io/maps/tiled/annotation_objects.h"

#include "core/base/text.h"
#include "core/io/maps/tiled_art.h"
#include "core/io/pages/markup.h"

#include <QLineF>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::io {
namespace {

void setObjectBox(Json& object, const QRect& box) {
    object.update({{"x", box.x()}, {"y", box.y()}, {"width", box.width()}, {"height", box.height()}});
}

/// From the origin to the tip, and round the head.
Json arrowPolyline(QPoint tip, int head) {
    const auto barb = [&](double degrees) {
        return tip + QLineF::fromPolar(head, QLineF(tip, QPointF()).angle() + degrees).p2().toPoint();
    };
    Json points = Json::array();
    for (const QPoint point : {QPoint(), tip, barb(25), barb(-25), tip}) {
        points.push_back({{"x", point.x()}, {"y", point.y()}});
    }
    return points;
}

} // namespace

Json annotationObjects(std::span<const Annotation> annotations, const std::function<QRect(TileRect)>& boxOf) {
    Json objects = Json::array();
    for (const Annotation& annotation : annotations) {
        Json object{{"name", annotation.text},
                    {"type", annotationTypeIds()[static_cast<std::size_t>(annotation.type)]},
                    {"rotation", 0},
                    {"visible", true}};
        addTiledProperty(object, "color", inkIds()[static_cast<std::size_t>(annotation.ink)]);
        // A reader takes an object that has a tile for one of ours, and not for a building.
        addTiledProperty(object, "tile_x", annotation.at.x);
        addTiledProperty(object, "tile_y", annotation.at.y);
        const QRect tile = boxOf({annotation.at, annotation.at});
        if (annotation.type == Annotation::Type::Area) {
            setObjectBox(object, boxOf(annotation.extent()));
        } else if (annotation.type == Annotation::Type::Arrow) {
            setObjectBox(object, {tile.topLeft() + QPoint(tile.width() / 2, tile.height() / 2), QSize(0, 0)});
            object["polyline"] =
                arrowPolyline(boxOf({annotation.to, annotation.to}).topLeft() - tile.topLeft(), tile.width());
        } else {
            // Tiled cuts text off at its box.
            const int beside = tile.width() * static_cast<int>(characterCount(annotation.text)) / 2;
            setObjectBox(object, tile.adjusted(-beside, -tile.height() / 4, beside, tile.height() / 4));
            object["text"] = {{"text", annotation.text},
                              {"pixelsize", tile.width()},
                              {"bold", true},
                              {"color", colorOfInk(annotation.ink).hex()},
                              {"halign", "center"},
                              {"valign", "center"}};
        }
        objects.push_back(std::move(object));
    }
    return objects;
}

std::string shapeAsXml(const Json& object) {
    if (object.contains("text")) {
        const Json& text = object["text"];
        return fmt::format(
            R"(   <text pixelsize="{}" bold="1" color="{}" halign="center" valign="center">{}</text>)"
            "\n",
            text["pixelsize"].dump(), text["color"].get<std::string>(),
            escapeMarkup(text["text"].get<std::string>()));
    }
    std::vector<std::string> points;
    for (const Json& point : object.value("polyline", Json::array())) {
        points.push_back(point["x"].dump() + ',' + point["y"].dump());
    }
    return points.empty() ? "" : fmt::format("   <polyline points=\"{}\"/>\n", join(points, " "));
}

} // namespace lw::io
