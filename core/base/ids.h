#pragma once

#include "core/base/result.h"
#include "core/base/text.h"

#include <string>
#include <string_view>
#include <vector>

// Look-ups in lists of things that have an `id`.
namespace lw {

template <class List>
const typename List::value_type* findById(const List& list, std::string_view id) {
    for (const auto& item : list) {
        if (item.id == id) {
            return &item;
        }
    }
    return nullptr;
}

template <class List>
std::vector<std::string> idsOf(const List& list) {
    std::vector<std::string> ids;
    ids.reserve(list.size());
    for (const auto& item : list) {
        ids.emplace_back(item.id);
    }
    return ids;
}

/// The position of `id`, or an error that lists the valid ids of that `what` ("biome").
template <class List>
Result<std::size_t> indexOfId(const List& list, std::string_view id, std::string_view what) {
    if (const auto* item = findById(list, id)) {
        return static_cast<std::size_t>(item - list.data());
    }
    return fail("", unknownName(what, id, idsOf(list)));
}

} // namespace lw
