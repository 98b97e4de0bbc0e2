#include "app/kinds/hex/face.h"

#include "app/kinds/hex/art/hex_illustration.h"
#include "app/kinds/hex/hex_panel.h"
#include "core/kinds/hex/rules.h"

namespace lw::app {

KindFace hexFace() {
    return {.id = hexworld::kindId,
            .art = {illustrateHex, markHex},
            .outlines = "Outline the Re&gions",
            .makeSidePanel = makeHexPanel,
            .tabs =
                {
                    {"hex-wonders", "Wonders", entriesCalled("wonder"), {}, "hex-distances"},
                    {"hex-wonder-changes", "Changes", entriesCalled("wonder")},
                    {"hex-resources", "Resources", entriesCalled("resource"), {}, "hex-start-resources"},
                    {"hex-deposits", "Deposits", {}, {}, "hex-start-resources"},
                    {"hex-tiles", "Tiles", {}, {}, "hex-food"},
                    {"hex-sizes", "Sizes"},
                    {"hex-score", "Score"},
                    {"hex-sites", "Village sites", {}, EntryKind::Biome, "hex-biomes"},
                    {"spawns", "Spawns"},
                },
            .comparisons = {"hex-fairness", "hex-distances"}};
}

} // namespace lw::app
