#pragma once

#include "tests/support/hex_maps.h"

namespace lw::test {

/// The wonders' rules, written out tile by tile without the site-rule engine or the project's data.
class ReferenceWonders {
public:
    /// The map as it is before any wonder. It must outlive this.
    ReferenceWonders(const PlainHexes& world, bool scriptedGibraltar);

    bool allows(std::string_view wonder, Tile tile);

private:
    bool passesGenericCheck(Tile tile) const;
    bool isOnMainland(Tile tile);
    bool suitsReef(Tile tile) const;
    bool suitsGibraltar(Tile tile) const;
    int count(const std::vector<Tile>& tiles, std::string_view layer, std::string_view id) const;

    const PlainHexes& world_;
    bool scriptedGibraltar_;
    std::vector<Marker> starts_;
    std::optional<std::vector<Tile>> mainland_;
};

} // namespace lw::test
