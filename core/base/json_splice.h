#pragma once

#include "core/base/json.h"

#include <memory>
#include <vector>

namespace lw {

/// Replaces a run of members in one object or list. It goes by position, so that keys keep their order.
struct JsonSplice {
    /// The way from the root to that object or list.
    std::vector<std::size_t> place;
    std::size_t first = 0;
    std::size_t count = 0;
    /// An object or list, as the one that it goes into.
    std::shared_ptr<const Json> members;
};

/// Whether both are objects, or both lists.
bool canSplice(const Json& from, const Json& to);

/// What turns `from` into `to`, holding little more of `to` than differs. Needs canSplice.
std::vector<JsonSplice> splicesBetween(const Json& from, const Json& to);

void applySplice(Json& root, const JsonSplice& splice);

} // namespace lw
