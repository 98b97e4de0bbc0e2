#pragma once

#include "app/kinds/village/layout/import/village_draft.h"

namespace lw::app {

/// Ids that probably get one answer.
struct TileGroup {
    QString name;
    /// Positions in the draft's meanings.
    std::vector<std::size_t> members;
};

/// By the name that they share, or else by the main colour of their pictures. The commonest come first.
std::vector<TileGroup> tileGroupsOf(const VillageDraft& draft);

} // namespace lw::app
