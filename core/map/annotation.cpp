#include "core/map/annotation.h"

#include "core/base/reader.h"

#include <array>

namespace lw {
namespace {

Tile readAnnotationTile(const Reader& in) {
    constexpr NumberRange fromMiddle{-512, 512};
    const std::vector<Reader> both = in.items({2, 2});
    return both.empty() ? Tile() : Tile{both[0].integer(fromMiddle), both[1].integer(fromMiddle)};
}

} // namespace

Color colorOfInk(Annotation::Ink ink) {
    constexpr std::array<Color, 6> colors{
        {{0xFFFFFF}, {0x1D232B}, {0xCC2B25}, {0xFFD23F}, {0x1B5FC1}, {0x8333B5}}};
    return colors[static_cast<std::size_t>(ink)];
}

const std::vector<std::string>& annotationTypeIds() {
    static const std::vector<std::string> ids{"label", "arrow", "area"};
    return ids;
}

const std::vector<std::string>& inkIds() {
    static const std::vector<std::string> ids{"white", "black", "red", "yellow", "blue", "purple"};
    return ids;
}

std::vector<Annotation> readAnnotations(const Reader& owner) {
    std::vector<Annotation> annotations;
    if (!owner[annotationsKey].present()) {
        return annotations;
    }
    for (const Reader& in : owner[annotationsKey].items({0, maxAnnotations})) {
        Annotation& read = annotations.emplace_back();
        read.type = static_cast<Annotation::Type>(in["type"].oneOf(annotationTypeIds(), "type").value_or(0));
        const bool isLabel = read.type == Annotation::Type::Label;
        read.at = readAnnotationTile(in["at"]);
        read.to = isLabel ? read.at : readAnnotationTile(in["to"]);
        if (in["text"].present() || (isLabel && !in["type"].hasProblems())) {
            read.text = in["text"].name();
        }
        if (in["color"].present()) {
            read.ink = static_cast<Annotation::Ink>(in["color"].oneOf(inkIds(), "colour").value_or(0));
        }
        if (read.type == Annotation::Type::Arrow && read.at == read.to && !in.hasProblems()) {
            in["to"].report("must be another tile than \"at\", or the arrow would point nowhere");
        }
        in.expectNoOtherKeys();
    }
    return annotations;
}

} // namespace lw
