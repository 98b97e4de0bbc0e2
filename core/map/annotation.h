#pragma once

#include "core/base/color.h"
#include "core/grid/tile.h"

#include <string>
#include <vector>

namespace lw {

class Reader;

constexpr const char* annotationsKey = "annotations";
/// On one map.
constexpr int maxAnnotations = 100;
constexpr int maxAnnotationLetters = 120;

/// Something that a writer has drawn on a map, for its readers.
struct Annotation {
    enum class Type { Label, Arrow, Area };
    enum class Ink { White, Black, Red, Yellow, Blue, Purple };

    Type type = Type::Label;
    /// A label's middle, an arrow's tail, or a corner of an area.
    Tile at;
    /// An arrow's head, or the opposite corner. A label's is `at`.
    Tile to;
    /// One line. Only a label needs any.
    std::string text;
    Ink ink = Ink::White;

    /// The block that has both of its tiles as corners.
    TileRect extent() const {
        return {{std::min(at.x, to.x), std::min(at.y, to.y)}, {std::max(at.x, to.x), std::max(at.y, to.y)}};
    }
    Annotation moved(Tile step) const { return {type, at + step, to + step, text, ink}; }

    bool operator==(const Annotation&) const = default;
};

Color colorOfInk(Annotation::Ink ink);

/// In the order of the enums' values.
const std::vector<std::string>& annotationTypeIds();
const std::vector<std::string>& inkIds();

/// Those of a bookmark, a layout or a world. Their tiles count from the map's middle one, so that they stay
/// with a village's clearing when its size changes.
std::vector<Annotation> readAnnotations(const Reader& owner);

} // namespace lw
