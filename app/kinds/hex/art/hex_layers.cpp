#include "app/kinds/hex/art/hex_layers.h"

#include "core/base/ids.h"

namespace lw::app {

HexLayers::HexLayers(const Map& map)
    : map_(&map), elevation_(findById(map.layers, "elevation")), feature_(findById(map.layers, "feature")),
      resource_(findById(map.layers, "resource")), wonder_(findById(map.layers, "wonder")),
      region_(findById(map.layers, "region")) {}

} // namespace lw::app
