#pragma once

#include "core/base/json.h"

#include <optional>
#include <vector>

// Objects and lists seen alike, as members with keys that mean the same on every side of a merge.
namespace lw {

struct Member {
    std::string key;
    const Json* value = nullptr;
};

using Members = std::vector<Member>;

struct AlignedMembers {
    Members base;
    Members ours;
    Members theirs;
};

/// Nothing if the values must be merged whole. `name` is their key, and `base` may be null.
std::optional<AlignedMembers> alignMembers(std::string_view name, const Json* base, const Json& ours,
                                           const Json& theirs);

/// Whether the list under this key says in what order things happen.
bool isOrderList(std::string_view name);

using Keys = std::vector<std::string>;

/// The keys of `members` that `others` have too.
Keys sharedKeys(const Members& members, const Keys& others);
Keys keysOf(const Members& members);

/// Both reorderings of the same keys, if they concern separate stretches.
std::optional<Keys> combinedOrder(const Keys& base, const Keys& ours, const Keys& theirs);

/// The skeleton, with each other key after the one that it follows on its own side; ours come first.
Keys interleavedKeys(const Keys& skeleton, const AlignedMembers& members);

} // namespace lw
