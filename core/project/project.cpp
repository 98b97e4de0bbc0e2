#include "core/project/project.h"

#include "core/base/doubtful_keys.h"
#include "core/base/text.h"
#include "core/kinds/classic/classic_kind.h"
#include "core/kinds/classic/world_map.h"
#include "core/kinds/hex/hex_kind.h"
#include "core/kinds/hex/world_map.h"
#include "core/kinds/village/village_kind.h"
#include "core/project/bookmarks.h"
#include "core/realm/settled_kind.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <stdexcept>

namespace lw {

// NOLINTNEXTLINE(bugprone-exception-escape): making a null Json doesn't throw.
struct Project::Contents {
    Json json;
    /// Those of the village that the file leaves out.
    std::vector<std::string> impliedKeys;
    std::shared_ptr<const village::Rules> village;
    std::shared_ptr<const classic::Rules> classic;
    std::shared_ptr<const hexworld::Rules> hex;
    realm::Rules realm;
    std::vector<std::shared_ptr<const MapKind>> kinds;
    std::vector<Check> checks;
    std::vector<Bookmark> bookmarks;
    Diagnostics doubtfulKeys;
};

namespace {

/// Other problems would only be noise in a file of another format, so this is checked first.
Result<void> checkFormat(const Json& json) {
    const Json* format = findJson(json, JsonPath("format"));
    if (format == nullptr) {
        return fail("format",
                    fmt::format("is missing, so this isn't a Landwright project; a project is a JSON "
                                "object with a \"format\" from 1 to {}",
                                projectFormat));
    }
    if (format->is_number() && format->get<double>() > projectFormat) {
        return fail("format", fmt::format("{} is from a newer Landwright; this one reads up to format {}",
                                          format->dump(), projectFormat));
    }
    return {};
}

/// Unknown keys in a file are kept, but setting one is far more likely a slip.
void reportUnknownPlaces(const Json& json, const Edits& edits, ReadLog& log) {
    for (const Edit& edit : edits) {
        const Json* value = edit.value ? findJson(json, edit.path) : nullptr;
        if (value == nullptr || log.known.contains(value)) {
            continue;
        }
        std::vector<std::string> valid;
        for (const auto& sibling : findJson(json, edit.path.parent())->items()) {
            if (log.known.contains(&sibling.value())) {
                valid.push_back(sibling.key());
            }
        }
        log.problems.push_back({edit.path.text(), unknownName("key", edit.path.lastKey(), valid)});
    }
}

bool holdsAssumedValue(const Json& value) {
    return isAssumed(value) ||
           (value.is_structured() && std::any_of(value.begin(), value.end(), holdsAssumedValue));
}

std::size_t nestingDepth(const Json& value) {
    if (!value.is_structured()) {
        return 0;
    }
    std::size_t deepest = 0;
    for (const Json& item : value) {
        deepest = std::max(deepest, nestingDepth(item));
    }
    return deepest + 1;
}

} // namespace

const Project& Project::defaults() {
    static const Project project = [] {
        auto parsed = read(defaultProjectJson(), {});
        if (!parsed) {
            throw std::logic_error("The embedded project is invalid:\n" + describe(parsed.error()));
        }
        return *parsed;
    }();
    return project;
}

Result<Project> Project::parse(std::string_view text) {
    auto json = parseJson(text);
    if (!json) {
        return fail(json.error());
    }
    return read(std::move(*json), {});
}

Result<Project> Project::with(const Edits& edits) const {
    Json json = contents_->json;
    Diagnostics problems;
    for (const Edit& edit : edits) {
        makeRoomFor(edit, json);
        if (edit.value && edit.path.keys().size() + nestingDepth(*edit.value) > maxJsonDepth) {
            problems.push_back(
                {edit.path.text(), fmt::format("nested more than {} levels deep", maxJsonDepth)});
        } else if (const auto applied = applyEdit(json, edit); !applied) {
            problems.push_back(applied.error().front());
        }
    }
    auto edited = read(std::move(json), edits, contents_->impliedKeys);
    if (problems.empty()) {
        return edited;
    }
    if (!edited) {
        problems.insert(problems.end(), edited.error().begin(), edited.error().end());
    }
    return fail(std::move(problems));
}

Result<Project> Project::read(Json json, const Edits& edits, std::vector<std::string> impliedKeys) {
    if (const auto format = checkFormat(json); !format) {
        return fail(format.error());
    }
    auto contents = std::make_shared<Contents>();
    std::ranges::move(addImpliedKeys(json), std::back_inserter(impliedKeys));
    contents->json = std::move(json);
    contents->impliedKeys = std::move(impliedKeys);

    ReadLog log;
    const Reader in(contents->json, log);
    in["format"].integer({1, projectFormat});
    contents->village = std::make_shared<const village::Rules>(village::readRules(in["village"]));
    contents->classic = std::make_shared<const classic::Rules>(classic::readRules(in["classic"]));
    contents->hex = std::make_shared<const hexworld::Rules>(hexworld::readRules(in["hex"]));
    contents->realm = realm::readRules(in["realm"], *contents->village);
    if (!log.problems.empty()) {
        return fail(std::move(log.problems));
    }
    // The registry of map kinds: the one place that names them.
    const auto addWorld = [&](const std::shared_ptr<const MapKind>& kind,
                              const std::vector<TileClass>& ground) {
        realm::Rules& realm = contents->realm;
        realm.settlements.push_back(
            realm::readSettlementRules(in["realm"]["sites"][kind->id()], ground, *contents->village));
        contents->kinds.push_back(realm::withSettlements(
            kind, {realm.settlements.back(), contents->village->biomes, realm.spawns}));
    };
    contents->kinds = {village::makeKind(contents->village)};
    addWorld(classic::makeKind(contents->classic), classic::terrainClasses(*contents->classic));
    addWorld(hexworld::makeKind(contents->hex), hexworld::groundClasses(*contents->hex));

    // These speak of the rules and the kinds, so they can be read only once those are sound.
    Project project(contents);
    contents->checks = readChecks(in, project);
    contents->bookmarks = readBookmarks(in, project);
    if (log.problems.empty()) {
        reportUnknownPlaces(contents->json, edits, log);
    }
    if (!log.problems.empty()) {
        return fail(std::move(log.problems));
    }
    contents->json["format"] = formatNeeded(project);
    contents->doubtfulKeys = lw::doubtfulKeys(contents->json, {}, log);
    return project;
}

const Diagnostics& Project::doubtfulKeys() const {
    return contents_->doubtfulKeys;
}

std::string Project::text() const {
    if (contents_->impliedKeys.empty()) {
        return formatJson(contents_->json);
    }
    Json json = contents_->json;
    dropImpliedKeys(json, contents_->impliedKeys);
    return formatJson(json);
}

const Json& Project::json() const {
    return contents_->json;
}

std::optional<double> Project::numberAt(const JsonPath& path) const {
    const Json* marked = findJson(json(), path);
    if (marked == nullptr) {
        return std::nullopt;
    }
    const Json& value = withoutAssumedMark(*marked);
    if (value.is_boolean()) {
        return value.get<bool>() ? 1 : 0;
    }
    return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
}

bool Project::isAssumed(const JsonPath& path) const {
    const Json* value = findJson(json(), path);
    return value != nullptr && holdsAssumedValue(*value);
}

Edit Project::editToMatch(const JsonPath& path) const {
    const Json* value = findJson(json(), path);
    return value != nullptr ? Edit::setJson(path, *value) : Edit::remove(path);
}

const village::Rules& Project::village() const {
    return *contents_->village;
}

const classic::Rules& Project::classic() const {
    return *contents_->classic;
}

const hexworld::Rules& Project::hex() const {
    return *contents_->hex;
}

const realm::Rules& Project::realm() const {
    return contents_->realm;
}

const std::vector<Check>& Project::checks() const {
    return contents_->checks;
}

const std::vector<Bookmark>& Project::bookmarks() const {
    return contents_->bookmarks;
}

const std::vector<std::shared_ptr<const MapKind>>& Project::kinds() const {
    return contents_->kinds;
}

Result<std::shared_ptr<const MapKind>> Project::kind(std::string_view id) const {
    std::vector<std::string> ids;
    for (const auto& kind : kinds()) {
        if (kind->id() == id) {
            return kind;
        }
        ids.push_back(kind->id());
    }
    return fail("", unknownName("map kind", id, ids));
}

bool Project::operator==(const Project& other) const {
    return contents_ == other.contents_ || json() == other.json();
}

} // namespace lw
