#include "core/balance/merge.h"

#include "core/balance/merge_members.h"
#include "core/base/text.h"
#include "core/kinds/village/layout/paint.h"
#include "core/map/annotation.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <unordered_map>

namespace lw {
namespace {

constexpr std::size_t longestValueInWords = 200;

/// One place on each side; null where a side lacks it.
struct Versions {
    const Json* base = nullptr;
    const Json* ours = nullptr;
    const Json* theirs = nullptr;
};

/// The order of keys is left to the merge of their object.
bool holdSameValue(const Json* one, const Json* other) {
    if (one == nullptr || other == nullptr) {
        return one == other;
    }
    return *one == *other || (one->is_structured() && nlohmann::json(*one) == nlohmann::json(*other));
}

std::shared_ptr<const Json> sharedCopy(const Json* value) {
    return value != nullptr ? std::make_shared<const Json>(*value) : nullptr;
}

std::optional<village::Paint> paintIn(const Json* rows, const village::Terrains& terrains) {
    if (rows == nullptr) {
        return std::nullopt;
    }
    ReadLog log;
    const village::Paint paint = village::Paint::read(Reader(*rows, log), terrains);
    return log.problems.empty() ? std::optional(paint) : std::nullopt;
}

/// `painted`, with the tiles that `other` has changed and it has not.
village::Paint paintWithChanges(village::Paint painted, const village::Paint& base,
                                const village::Paint& other) {
    forEachTile(GridSize{village::Paint::maxSide, village::Paint::maxSide}, [&](Tile tile) {
        if (painted.at(tile) == base.at(tile) && other.at(tile) != base.at(tile)) {
            painted.set(tile, other.at(tile));
        }
    });
    return painted;
}

/// Whether the place holds a biome's own settings, for all steps or for one.
bool holdsOverrides(const JsonPath& path) {
    const std::vector<std::string> keys = path.keys();
    return (village::rulesPath() / "biomes").covers(path) && (keys.size() == 4 || keys.size() == 5) &&
           keys[3] == "steps";
}

class Merger {
public:
    Merger(const Divergence& sides, const MergeChoices& choices)
        : sides_(sides), knowsBase_(sides.base.has_value()), choices_(choices) {}

    /// Nothing if the place is to be removed.
    std::optional<Json> merge(const JsonPath& path, Versions at) {
        if (at.ours == nullptr || at.theirs == nullptr) {
            const bool goesWhenEmpty = holdsOverrides(path) || path.lastKey() == annotationsKey;
            return at.base != nullptr && at.ours != at.theirs && goesWhenEmpty ? mergeEmptied(path, at)
                                                                               : mergeWhole(path, at);
        }
        // The format follows from all else.
        if (*at.ours == *at.theirs || path.text() == "format") {
            return std::optional<Json>(std::in_place, *at.ours);
        }
        const bool bothChanged = !holdSameValue(at.base, at.ours) && !holdSameValue(at.base, at.theirs);
        const bool marksDiffer = isAssumed(*at.ours) != isAssumed(*at.theirs);
        const Json* base =
            at.base != nullptr && !at.base->is_null() ? &withoutAssumedMark(*at.base) : nullptr;
        const Json& ours = withoutAssumedMark(*at.ours);
        const Json& theirs = withoutAssumedMark(*at.theirs);
        // Two new things that happen to share an id aren't one thing, and a position is x and y together.
        const bool indivisible = (knowsBase_ && base == nullptr && ours.contains("name")) ||
                                 (ours.contains("building") && ours.contains("x"));
        const auto members = indivisible || (marksDiffer && (!bothChanged || base == nullptr))
                                 ? std::nullopt
                                 : alignMembers(path.lastKey(), base, ours, theirs);
        if (members) {
            Json merged = mergeMembers(path, *members, ours.is_array());
            const bool staysAssumed = isAssumed(*at.ours) && !marksDiffer;
            return std::optional<Json>(std::in_place, staysAssumed ? Json{{assumedKey, std::move(merged)}}
                                                                   : std::move(merged));
        }
        return bothChanged && path.lastKey() == "paint" ? mergePaint(path, at) : mergeWhole(path, at);
    }

    std::vector<Difference> takeDifferences() { return std::move(differences_); }

private:
    Side decide(Difference difference) {
        const auto chosen = choices_.sides.find(differences_.size());
        const Side side = chosen != choices_.sides.end() ? chosen->second
                                                         : difference.changedBy.value_or(choices_.otherwise);
        differences_.push_back(std::move(difference));
        return side;
    }

    std::optional<Json> choose(const JsonPath& path, Versions at, std::optional<Side> changedBy) {
        const bool takesOurs = holdSameValue(at.ours, at.theirs) ||
                               decide({Difference::Kind::Value, path, sharedCopy(at.base),
                                       sharedCopy(at.ours), sharedCopy(at.theirs), changedBy}) == Side::Ours;
        const Json* taken = takesOurs ? at.ours : at.theirs;
        return taken != nullptr ? std::optional<Json>(std::in_place, *taken) : std::nullopt;
    }

    std::optional<Json> mergeWhole(const JsonPath& path, Versions at) {
        std::optional<Side> changedBy;
        if (knowsBase_ && holdSameValue(at.base, at.theirs)) {
            changedBy = Side::Ours;
        } else if (knowsBase_ && holdSameValue(at.base, at.ours)) {
            changedBy = Side::Theirs;
        }
        return choose(path, at, changedBy);
    }

    /// The side that lacks the place has only dropped its last value.
    std::optional<Json> mergeEmptied(const JsonPath& path, Versions at) {
        const Json none = at.base->is_array() ? Json::array() : Json::object();
        auto merged = merge(
            path, {at.base, at.ours != nullptr ? at.ours : &none, at.theirs != nullptr ? at.theirs : &none});
        return merged && merged->empty() ? std::nullopt : std::move(merged);
    }

    /// Tile by tile. A conflict is only about the tiles that both painted.
    std::optional<Json> mergePaint(const JsonPath& path, Versions at) {
        // Either side may have added a terrain.
        for (const Project* side : {&sides_.ours, &sides_.theirs}) {
            const village::Terrains& terrains = side->village().terrains;
            const auto base = paintIn(at.base, terrains);
            const auto ours = paintIn(at.ours, terrains);
            const auto theirs = paintIn(at.theirs, terrains);
            if (base && ours && theirs) {
                const Json oursOnTop = paintWithChanges(*ours, *base, *theirs).rows(terrains);
                const Json theirsOnTop = paintWithChanges(*theirs, *base, *ours).rows(terrains);
                return oursOnTop == theirsOnTop
                           ? choose(path, {at.base, at.ours, &theirsOnTop}, Side::Theirs)
                           : choose(path, {at.base, &oursOnTop, &theirsOnTop}, std::nullopt);
            }
        }
        return mergeWhole(path, at);
    }

    Json mergeMembers(const JsonPath& path, const AlignedMembers& members, bool isList) {
        std::unordered_map<std::string, Versions> versions;
        // A list's item is called by its position on our side, or else on theirs.
        std::unordered_map<std::string, std::size_t> positions;
        for (const auto& [side, version] : {std::pair{&members.base, &Versions::base},
                                            {&members.theirs, &Versions::theirs},
                                            {&members.ours, &Versions::ours}}) {
            for (std::size_t position = 0; position < side->size(); ++position) {
                versions[(*side)[position].key].*version = (*side)[position].value;
                positions[(*side)[position].key] = position;
            }
        }
        const auto listed = [&](const Keys& keys) {
            Json list = Json::array();
            for (const std::string& key : keys) {
                list.push_back(isList ? *versions[key].ours : Json(key));
            }
            return sharedCopy(&list);
        };
        Json::array_t items;
        Json::object_t object;
        for (const std::string& key : interleavedKeys(mergeOrder(path, members, listed), members)) {
            auto value = merge(path / (isList ? std::to_string(positions[key]) : key), versions[key]);
            if (value && isList) {
                items.push_back(std::move(*value));
            } else if (value) {
                object.emplace_back(key, std::move(*value));
            }
        }
        return isList ? Json(std::move(items)) : Json(std::move(object));
    }

    /// The order of the members that both sides have.
    template <class Listed>
    Keys mergeOrder(const JsonPath& path, const AlignedMembers& members, const Listed& listed) {
        Keys ours = sharedKeys(members.ours, keysOf(members.theirs));
        Keys theirs = sharedKeys(members.theirs, ours);
        if (ours == theirs) {
            return ours;
        }
        const Keys base = sharedKeys(members.base, ours);
        const Keys oursOfBase = sharedKeys(members.ours, base);
        const Keys theirsOfBase = sharedKeys(members.theirs, base);
        std::optional<Side> changedBy;
        if (oursOfBase == theirsOfBase) {
            // Both added the same members, in different places.
            if (knowsBase_ && !isOrderList(path.lastKey())) {
                return ours;
            }
        } else if (theirsOfBase == base) {
            changedBy = Side::Ours;
        } else if (oursOfBase == base) {
            changedBy = Side::Theirs;
        } else if (const auto combined = combinedOrder(base, oursOfBase, theirsOfBase)) {
            changedBy = Side::Theirs;
            theirs = *combined;
        }
        const Side side = decide({Difference::Kind::Order, path, knowsBase_ ? listed(base) : nullptr,
                                  listed(ours), listed(theirs), changedBy});
        return side == Side::Ours ? ours : theirs;
    }

    const Divergence& sides_;
    bool knowsBase_;
    const MergeChoices& choices_;
    std::vector<Difference> differences_;
};

} // namespace

std::vector<Difference> Merge::conflicts() const {
    std::vector<Difference> found;
    std::ranges::copy_if(differences, std::back_inserter(found), &Difference::isConflict);
    return found;
}

std::ptrdiff_t Merge::changesBy(Side side) const {
    return std::ranges::count_if(differences,
                                 [side](const Difference& each) { return each.changedBy == side; });
}

Merge mergeProjects(const Divergence& sides, const MergeChoices& choices) {
    Merger merger(sides, choices);
    const auto merged = merger.merge(
        {}, {sides.base ? &sides.base->json() : nullptr, &sides.ours.json(), &sides.theirs.json()});
    return {merger.takeDifferences(), sides.ours.with({Edit::setJson({}, *merged)})};
}

std::string valueInWords(const Difference& difference, const std::shared_ptr<const Json>& value) {
    if (!value) {
        return difference.base ? "removed" : "not there";
    }
    const Json& plain = withoutAssumedMark(*value);
    if (plain.is_object() && (!difference.ours || !difference.theirs)) {
        return !difference.base || holdSameValue(value.get(), difference.base.get()) ? "there"
                                                                                     : "kept, with changes";
    }
    std::string text = plain.is_null() ? "none" : formatJsonLine(plain);
    if (text.size() > longestValueInWords) {
        text.resize(longestValueInWords);
        while (!isValidUtf8(text)) {
            text.pop_back();
        }
        text += "…";
    }
    return text + (isAssumed(*value) ? " (assumed)" : "");
}

Diagnostics obstaclesOf(const Merge& merge, std::string_view oursName, std::string_view theirsName) {
    Diagnostics obstacles;
    for (const Difference& conflict : merge.conflicts()) {
        obstacles.push_back(
            {conflict.path.text(), fmt::format("both changed {}. {}: {}. {}: {}",
                                               conflict.kind == Difference::Kind::Order ? "its order" : "it",
                                               oursName, valueInWords(conflict, conflict.ours), theirsName,
                                               valueInWords(conflict, conflict.theirs))});
    }
    for (const Diagnostic& problem : problemsOf(merge.project)) {
        obstacles.push_back({problem.place, "with the changes of both, " + problem.message});
    }
    return obstacles;
}

} // namespace lw
