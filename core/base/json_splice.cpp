#include "core/base/json_splice.h"

#include <nlohmann/json.hpp>

namespace lw {
namespace {

template <class Container>
auto memberAt(Container& container, std::size_t position) {
    // Json's own iterators can't jump within an object.
    return std::next(container.begin(), static_cast<std::ptrdiff_t>(position));
}

/// An object's or a list's members, by position. A list's have no keys.
struct PlacedMember {
    std::string_view key;
    const Json* value;

    bool operator==(const PlacedMember& other) const { return key == other.key && *value == *other.value; }
};

std::vector<PlacedMember> membersOf(const Json& container) {
    std::vector<PlacedMember> members;
    members.reserve(container.size());
    for (auto member = container.begin(); member != container.end(); ++member) {
        members.push_back({container.is_object() ? std::string_view(member.key()) : "", &*member});
    }
    return members;
}

void appendMember(Json& container, std::string_view key, Json value) {
    if (container.is_object()) {
        // The keys are known to differ, and inserting by key would search them all.
        container.get_ref<Json::object_t&>().emplace_back(std::string(key), std::move(value));
    } else {
        container.push_back(std::move(value));
    }
}

void collectSplices(const Json& from, const Json& to, std::vector<std::size_t>& place,
                    std::vector<JsonSplice>& splices) {
    const std::vector<PlacedMember> old = membersOf(from);
    const std::vector<PlacedMember> wanted = membersOf(to);
    const auto replace = [&](std::size_t first, std::size_t count, std::size_t wantedCount) {
        Json members(to.type());
        for (std::size_t index = first; index < first + wantedCount; ++index) {
            appendMember(members, wanted[index].key, *wanted[index].value);
        }
        splices.push_back({place, first, count, std::make_shared<const Json>(std::move(members))});
    };
    if (!std::ranges::equal(old, wanted, {}, &PlacedMember::key, &PlacedMember::key)) {
        const auto [oldRest, wantedRest] = std::ranges::mismatch(old, wanted);
        const auto [oldEnd, wantedEnd] = std::mismatch(old.rbegin(), std::reverse_iterator(oldRest),
                                                       wanted.rbegin(), std::reverse_iterator(wantedRest));
        return replace(oldRest - old.begin(), oldEnd.base() - oldRest, wantedEnd.base() - wantedRest);
    }
    for (std::size_t index = 0; index < old.size(); ++index) {
        if (old[index] == wanted[index]) {
            continue;
        }
        if (canSplice(*old[index].value, *wanted[index].value)) {
            place.push_back(index);
            collectSplices(*old[index].value, *wanted[index].value, place, splices);
            place.pop_back();
        } else {
            replace(index, 1, 1);
        }
    }
}

} // namespace

bool canSplice(const Json& from, const Json& to) {
    return from.is_structured() && from.type() == to.type();
}

std::vector<JsonSplice> splicesBetween(const Json& from, const Json& to) {
    std::vector<std::size_t> place;
    std::vector<JsonSplice> splices;
    collectSplices(from, to, place, splices);
    return splices;
}

void applySplice(Json& root, const JsonSplice& splice) {
    Json* container = &root;
    for (const std::size_t position : splice.place) {
        container = &*memberAt(*container, position);
    }
    Json spliced(container->type());
    if (spliced.is_object()) {
        // Growing would copy its members.
        spliced.get_ref<Json::object_t&>().reserve(container->size() + splice.members->size());
    }
    const auto keep = [&](std::size_t first, std::size_t end) {
        for (auto member = memberAt(*container, first); first < end; ++first, ++member) {
            appendMember(spliced, container->is_object() ? std::string_view(member.key()) : "",
                         std::move(*member));
        }
    };
    keep(0, splice.first);
    for (const PlacedMember& member : membersOf(*splice.members)) {
        appendMember(spliced, member.key, *member.value);
    }
    keep(splice.first + splice.count, container->size());
    *container = std::move(spliced);
}

} // namespace lw
