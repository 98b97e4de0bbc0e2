#include "core/project/default_sections.h"

#include "core/base/ids.h"
#include "core/project/embedded.h"
#include "core/project/kinds.h"
#include "core/project/references.h"

#include <nlohmann/json.hpp>

namespace lw {

const Sections& defaultSections() {
    static const Sections sections = [] {
        Sections all(defaultProjectJson());
        for (const KindModule& kind : kindModules()) {
            if (all.section(kind.id) == nullptr) {
                all.set({kind.id, std::make_shared<const Json>(parseJson(kind.defaults).value()), true});
            }
        }
        return all;
    }();
    return sections;
}

Section defaultRealmFor(const village::Rules& rules) {
    Json json = defaultSections().joined(Sections::Implied::Include);
    bool whole = true;
    for (const auto& [kind, kept] :
         {std::pair{EntryKind::Biome, idsOf(rules.biomes)}, {EntryKind::Good, idsOf(rules.goods)}}) {
        for (const auto& entry : defaultSections().find(entriesPath(kind))->items()) {
            if (std::ranges::find(kept, entry.key()) == kept.end()) {
                eraseEntry(json, kind, entry.key());
                whole = false;
            }
        }
    }
    // A trimmed one is saved, or adding a biome could change it when the project is next opened.
    return {"realm", std::make_shared<const Json>(std::move(json["realm"])), whole};
}

} // namespace lw
