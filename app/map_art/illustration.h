#pragma once

#include "app/map_art/markings.h"
#include "app/map_art/tile_signatures.h"

#include <memory>

namespace lw::app {

/// One map prepared for the illustrated style. Each map kind has art of its own.
class Illustration {
public:
    virtual ~Illustration() = default;

    /// Paints at least the visible tiles, with the map's corner at the painter's origin.
    virtual void paint(QPainter& painter, int tileSize, TileRect visible) const = 0;
    /// As `paint`, with the land in the colours of its classes in `regions`. False if it can't.
    virtual bool paintRegions(QPainter& /*painter*/, const Layer& /*regions*/, int /*tileSize*/,
                              TileRect /*visible*/) const {
        return false;
    }
    /// Of what `paint` paints, to compare with a map that differs only in its terrain. Nothing if it can't
    /// tell.
    virtual std::optional<TileSignatures> signatures(int /*tileSize*/, TileRect /*visible*/) const {
        return std::nullopt;
    }
    /// The art that a terrain has on this map, which its key must show too.
    virtual std::string artOf(const TileClass& terrain) const { return terrain.art; }
    /// Paints a class of a layer above the terrain, alone on one tile. False if it has no art for that layer.
    virtual bool paintClass(QPainter& /*painter*/, const Layer& /*layer*/, Layer::Cell /*cell*/,
                            int /*tileSize*/) const {
        return false;
    }
};

/// How one kind of map is drawn. Either may be missing, or give null.
struct KindArt {
    /// Without it, the illustrated style is the flat one.
    std::unique_ptr<Illustration> (*illustrate)(const Map& map) = nullptr;
    std::unique_ptr<Markings> (*mark)(const Map& map) = nullptr;
};

/// Answered by the list of kinds.
KindArt artOfKind(std::string_view kind);

} // namespace lw::app
