#include "core/io/maps/tiled/tiled_json.h"

#include "core/base/text.h"

#include <QXmlStreamReader>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::io {
namespace {

/// The list that JSON keeps each element in.
constexpr std::array<std::pair<QStringView, const char*>, 16> listsOfElements{
    {{u"tileset", "tilesets"},
     {u"layer", "layers"},
     {u"objectgroup", "layers"},
     {u"group", "layers"},
     {u"object", "objects"},
     {u"chunk", "chunks"},
     {u"tile", "tiles"},
     {u"property", "properties"},
     {u"wangset", "wangsets"},
     {u"wangcolor", "colors"},
     {u"wangtile", "wangtiles"},
     {u"wangedgecolor", "edgecolors"},
     {u"wangcornercolor", "cornercolors"},
     {u"frame", "animation"},
     {u"terrain", "terrains"},
     {u"imagelayer", "layers"}}};

/// An object's members are searched one by one, so their number must be bounded.
constexpr qsizetype maxXmlAttributes = 64;

void readXmlAttributes(const QXmlStreamReader& xml, Json& object, const char* prefix = "") {
    const QXmlStreamAttributes attributes = xml.attributes();
    for (const QXmlStreamAttribute& attribute : attributes.mid(0, maxXmlAttributes)) {
        object[prefix + attribute.name().toString().toStdString()] =
            attribute.value().toString().toStdString();
    }
}

void readXmlImage(QXmlStreamReader& xml, Json& owner) {
    const QXmlStreamAttributes attributes = xml.attributes();
    for (const auto& [attribute, key] : {std::pair{"source", "image"},
                                         {"width", "imagewidth"},
                                         {"height", "imageheight"},
                                         {"trans", "transparentcolor"}}) {
        owner[key] = attributes.value(attribute).toString().toStdString();
    }
    owner["imagedata"] = xml.readElementText(QXmlStreamReader::IncludeChildElements).toStdString();
}

void readXmlChildren(QXmlStreamReader& xml, Json& owner, std::size_t depth);

void readXmlElement(QXmlStreamReader& xml, Json& object, std::size_t depth) {
    object = {{xmlElementKey, xml.name().toString().toStdString()}};
    if (xml.name() == u"layer") {
        object[xmlLineKey] = xml.lineNumber();
    }
    readXmlAttributes(xml, object);
    readXmlChildren(xml, object, depth + 1);
}

Json& listIn(Json& owner, const char* key) {
    Json& list = owner[key];
    return list = list.is_array() ? std::move(list) : Json::array();
}

void readXmlChild(QXmlStreamReader& xml, Json& owner, bool holdsTiles, std::size_t depth) {
    const QStringView name = xml.name();
    const auto list = std::ranges::find(listsOfElements, name, &std::pair<QStringView, const char*>::first);
    if (holdsTiles && name == u"tile") {
        listIn(owner, "data").push_back(xml.attributes().value("gid").toUInt());
        xml.skipCurrentElement();
    } else if (list != listsOfElements.end()) {
        readXmlElement(xml, listIn(owner, list->second).emplace_back(), depth);
    } else if (name == u"image") {
        readXmlImage(xml, owner);
    } else if (name == u"tileoffset" || name == u"transformations" || name == u"grid") {
        readXmlElement(xml, owner[name.toString().toStdString()], depth);
    } else if (name == u"animation" || name == u"data" || name == u"properties" || name == u"wangsets" ||
               name == u"terraintypes") {
        readXmlAttributes(xml, owner);
        readXmlChildren(xml, owner, depth + 1);
    } else {
        xml.skipCurrentElement();
    }
}

void readXmlChildren(QXmlStreamReader& xml, Json& owner, std::size_t depth) {
    const bool holdsTiles = xml.name() == u"data" || xml.name() == u"chunk";
    if (depth > maxJsonDepth || owner.size() > 2 * maxXmlAttributes) {
        xml.raiseError(QString("more than %1 levels of nesting, or of attributes").arg(maxJsonDepth));
    }
    QString text;
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isStartElement()) {
            readXmlChild(xml, owner, holdsTiles, depth);
        } else if (holdsTiles && xml.isCharacters() && !xml.isWhitespace()) {
            text += xml.text();
        }
    }
    if (!text.isEmpty()) {
        owner["data"] = text.toStdString();
    }
}

} // namespace

Result<Json> parseTiledText(std::string_view text) {
    if (!trim(text).starts_with('<')) {
        return parseJson(text);
    }
    QXmlStreamReader xml(QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())));
    Json root;
    if (xml.readNextStartElement()) {
        readXmlElement(xml, root, 0);
    }
    if (xml.hasError()) {
        return fail(fmt::format("line {}", xml.lineNumber()),
                    "not valid XML: " + xml.errorString().toStdString());
    }
    return root;
}

} // namespace lw::io
