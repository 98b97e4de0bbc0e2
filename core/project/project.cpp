#include "core/project/project.h"

#include "core/base/doubtful_keys.h"
#include "core/base/ids.h"
#include "core/kinds/village/village_kind.h"
#include "core/project/added_sections.h"
#include "core/project/bookmarks.h"
#include "core/project/default_sections.h"
#include "core/project/format.h"
#include "core/project/kinds.h"
#include "core/realm/settled_kind.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <mutex>
#include <stdexcept>

namespace lw {
namespace {

constexpr std::array ownSectionKeys{"format", "realm", "checks", "bookmarks"};

/// Other problems would only be noise in a file of another format, so this is checked first.
Result<void> checkFormat(const Json* format) {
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

std::vector<std::string> sectionKeys() {
    std::vector<std::string> keys = idsOf(kindModules());
    keys.insert(keys.begin(), ownSectionKeys.front());
    keys.insert(keys.end(), ownSectionKeys.begin() + 1, ownSectionKeys.end());
    std::ranges::transform(addedSections(), std::back_inserter(keys), &AddedSection::key);
    return keys;
}

/// Unknown keys in a file are kept, but setting one is far more likely a slip.
void reportUnknownPlaces(const Sections& sections, const Edits& edits, ReadLog& log) {
    for (const Edit& edit : edits) {
        const Json* value = edit.value ? sections.find(edit.path) : nullptr;
        if (value == nullptr || log.known.contains(value)) {
            continue;
        }
        std::vector<std::string> valid;
        if (const Json* parent = sections.find(edit.path.parent())) {
            for (const auto& sibling : parent->items()) {
                if (log.known.contains(&sibling.value())) {
                    valid.push_back(sibling.key());
                }
            }
        } else {
            valid = sectionKeys();
        }
        log.problems.push_back({edit.path.text(), unknownName("key", edit.path.lastKey(), valid)});
    }
}

} // namespace

struct Project::Contents {
    // NOLINTNEXTLINE(bugprone-exception-escape): making a null Json doesn't throw.
    struct Whole {
        std::once_flag once;
        Json json;
    };

    Sections sections;
    /// These two are in the order of kindModules().
    std::vector<KindRules> rules;
    std::vector<std::shared_ptr<const MapKind>> kinds;
    const village::Rules* village = nullptr;
    std::shared_ptr<const realm::Rules> realm;
    std::vector<Check> checks;
    std::shared_ptr<const std::vector<Bookmark>> bookmarks;
    Diagnostics doubtfulKeys;
    std::shared_ptr<Whole> whole = std::make_shared<Whole>();
    /// Set if villages come from the game: the same project as it was read, which is what edits are made to.
    std::optional<Project> model;
    std::string folder;
};

/// Reads a project's sections, taking from the previous project whatever the edits can't have changed.
class Project::Reading {
public:
    Reading(Sections sections, const Edits& edits, const Contents* previous)
        : edits_(edits), previous_(previous) {
        contents_->sections = std::move(sections);
        if (previous != nullptr) {
            contents_->folder = previous->folder;
        }
    }

    Result<Project> project() && {
        if (const auto format = checkFormat(contents_->sections.section("format")); !format) {
            return fail(format.error());
        }
        section("format").integer({1, projectFormat});
        addImpliedKeys(contents_->sections);
        readKindRules();
        realm::Rules realm = readRealm();
        // Each of these speaks of those before it, and so is read only once they are sound.
        if (log_.problems.empty()) {
            makeKinds(std::move(realm));
            readChecksAndBookmarks();
        }
        if (log_.problems.empty()) {
            checkAddedSections();
        }
        if (log_.problems.empty()) {
            reportUnknownPlaces(contents_->sections, edits_, log_);
        }
        if (!log_.problems.empty()) {
            return fail(std::move(log_.problems));
        }
        findDoubtfulKeys();
        const Project project(contents_);
        const Sections* before = previous_ != nullptr ? &previous_->sections : nullptr;
        if (const int format = formatNeeded(project, before);
            project.numberAt(JsonPath("format")) != format) {
            contents_->sections.set({"format", std::make_shared<const Json>(format)});
        }
        return project;
    }

private:
    Reader section(const std::string& key) { return {contents_->sections.section(key), JsonPath(key), log_}; }

    /// An edit that changed nothing still has its place checked, which takes a reading.
    bool isUntouched(const std::string& key) const {
        return previous_ != nullptr && previous_->sections.section(key) == contents_->sections.section(key) &&
               std::ranges::none_of(
                   edits_, [place = JsonPath(key)](const Edit& edit) { return place.covers(edit.path); });
    }

    /// Such edits leave a complete section complete.
    bool changesOnlyNumbers() const {
        return !edits_.empty() && std::ranges::all_of(edits_, [this](const Edit& edit) {
            const Json* old = previous_->sections.find(edit.path);
            return edit.value && edit.value->is_number() && old != nullptr &&
                   withoutAssumedMark(*old).is_number();
        });
    }

    void readKindRules() {
        for (const KindModule& kind : kindModules()) {
            if (contents_->sections.section(kind.id) == nullptr) {
                contents_->sections.set({kind.id, defaultSections().entry(kind.id)->json, true});
            }
            if (!isUntouched(kind.id) && !changesOnlyNumbers()) {
                completeSection(contents_->sections, kind);
            }
            const std::size_t index = contents_->rules.size();
            contents_->rules.push_back(isUntouched(kind.id) ? previous_->rules[index]
                                                            : kind.read(section(kind.id)));
            if (const auto village = contents_->rules.back().as<village::Rules>()) {
                contents_->village = village.get();
            }
        }
    }

    realm::Rules readRealm() {
        // Unsound biomes and goods would leave nothing of the default.
        if (contents_->sections.section("realm") == nullptr) {
            if (!log_.problems.empty()) {
                return {};
            }
            contents_->sections.set(defaultRealmFor(*contents_->village));
        }
        return realm::readRules(section("realm"), *contents_->village);
    }

    void makeKinds(realm::Rules realm) {
        const bool sameRealm = isUntouched("realm") && previous_->village == contents_->village;
        for (const KindModule& module : kindModules()) {
            const std::size_t index = contents_->kinds.size();
            const KindRules& rules = contents_->rules[index];
            const bool settled = module.settlementGround && section("realm")["sites"][module.id].present();
            if (settled) {
                realm.settlements.push_back(realm::readSettlementRules(section("realm")["sites"][module.id],
                                                                       module.settlementGround(rules),
                                                                       *contents_->village));
            }
            if (isUntouched(module.id) && (sameRealm || !module.settlementGround)) {
                contents_->kinds.push_back(previous_->kinds[index]);
            } else if (settled) {
                contents_->kinds.push_back(realm::withSettlements(
                    module.makeKind(rules),
                    {realm.settlements.back(), contents_->village->biomes, realm.spawns}));
            } else {
                contents_->kinds.push_back(module.makeKind(rules));
            }
        }
        contents_->realm = std::make_shared<const realm::Rules>(std::move(realm));
    }

    void readChecksAndBookmarks() {
        const Project project(contents_);
        contents_->checks = readChecks(section("checks"), project);
        const auto variantIds = [](const auto& kind) { return idsOf(kind->variants()); };
        const bool sameBookmarks =
            isUntouched("bookmarks") &&
            std::ranges::equal(contents_->kinds, previous_->kinds, {}, variantIds, variantIds);
        contents_->bookmarks =
            sameBookmarks
                ? previous_->bookmarks
                : std::make_shared<const std::vector<Bookmark>>(readBookmarks(section("bookmarks"), project));
    }

    void checkAddedSections() {
        const auto untouched = [this](const char* key) { return isUntouched(key); };
        for (const AddedSection& added : addedSections()) {
            if (!(untouched(added.key) && std::ranges::all_of(added.dependsOn, untouched)) &&
                section(added.key).present()) {
                added.check(section(added.key), Project(contents_));
            }
        }
    }

    void findDoubtfulKeys() {
        Json outline = Json::object();
        for (const Section& each : contents_->sections.list()) {
            outline[each.key] = nullptr;
        }
        ReadLog outlineLog;
        Diagnostics& found = contents_->doubtfulKeys;
        for (const std::string& key : sectionKeys()) {
            Reader(outline, outlineLog)[key];
            const JsonPath place(key);
            if (const Json* json = contents_->sections.section(key);
                json != nullptr && log_.known.contains(json)) {
                std::ranges::move(lw::doubtfulKeys(*json, place, log_), std::back_inserter(found));
            } else if (isUntouched(key)) {
                std::ranges::copy_if(
                    previous_->doubtfulKeys, std::back_inserter(found),
                    [&place](const Diagnostic& old) { return place.covers(JsonPath(old.place)); });
            }
        }
        std::ranges::move(lw::doubtfulKeys(outline, {}, outlineLog), std::back_inserter(found));
    }

    const Edits& edits_;
    const Contents* previous_;
    std::shared_ptr<Contents> contents_ = std::make_shared<Contents>();
    ReadLog log_;
};

const Project& Project::defaults() {
    static const Project project = [] {
        auto read = Reading(defaultSections(), {}, nullptr).project();
        if (!read) {
            throw std::logic_error("The embedded project is invalid:\n" + describe(read.error()));
        }
        return *read;
    }();
    return project;
}

Result<Project> Project::parse(std::string_view text) {
    auto json = parseJson(text);
    if (!json) {
        return fail(json.error());
    }
    return Reading(Sections(std::move(*json)), {}, nullptr).project();
}

Result<Project> Project::with(const Edits& edits) const {
    if (const std::optional<Project>& model = contents_->model) {
        return model->with(edits).map(
            [this](const Project& edited) { return edited.joinedTo(game(), *this); });
    }
    Sections changed = sections();
    Diagnostics problems = changed.apply(edits, makeRoomFor);
    auto edited = Reading(std::move(changed), edits, contents_.get()).project();
    if (problems.empty()) {
        return edited;
    }
    if (!edited) {
        problems.insert(problems.end(), edited.error().begin(), edited.error().end());
    }
    return fail(std::move(problems));
}

Project Project::after(const SectionsChange& change) const {
    if (const std::optional<Project>& model = contents_->model) {
        return model->after(change).joinedTo(game(), *this);
    }
    return Reading(sections().after(change), {}, contents_.get()).project().value();
}

Project Project::withGame(const std::shared_ptr<const village::GameGenerator>& game) const {
    if (game == this->game()) {
        return *this;
    }
    const Project& model = contents_->model ? *contents_->model : *this;
    return game ? model.joinedTo(game, model) : model;
}

Project Project::joinedTo(const std::shared_ptr<const village::GameGenerator>& game,
                          const Project& earlier) const {
    const std::size_t index = indexOfId(kindModules(), village::kindId, "map kind").value();
    const Contents& before = *earlier.contents_;
    const auto joined = std::make_shared<Contents>(*contents_);
    joined->model = *this;
    if (before.model && &before.model->village() == &village()) {
        joined->rules[index] = before.rules[index];
        joined->kinds[index] = before.kinds[index];
    } else {
        village::Rules rules = village();
        rules.generator.game = game;
        for (village::Biome& biome : rules.biomes) {
            // The steps say nothing of what the game's maps may have.
            for (const village::Terrain terrain : rules.terrains.all()) {
                biome.possible.add(indexOf(terrain));
            }
        }
        joined->rules[index] = KindRules(std::make_shared<const village::Rules>(std::move(rules)));
        joined->kinds[index] = kindModules()[index].makeKind(joined->rules[index]);
    }
    joined->village = joined->rules[index].as<village::Rules>().get();
    return Project(joined);
}

const std::string& Project::folder() const {
    return contents_->folder;
}

Project Project::inFolder(const std::string& folder) const {
    if (folder == contents_->folder) {
        return *this;
    }
    const auto moved = std::make_shared<Contents>(*contents_);
    moved->folder = folder;
    if (moved->model) {
        moved->model = moved->model->inFolder(folder);
    }
    return Project(moved);
}

const Diagnostics& Project::doubtfulKeys() const {
    return contents_->doubtfulKeys;
}

std::string Project::text() const {
    Json json = sections().joined(Sections::Implied::LeaveOut);
    dropImpliedKeys(json, sections());
    return formatJson(json);
}

const Sections& Project::sections() const {
    return contents_->sections;
}

const Json& Project::json() const {
    std::call_once(contents_->whole->once,
                   [this] { contents_->whole->json = sections().joined(Sections::Implied::Include); });
    return contents_->whole->json;
}

Edit Project::editToMatch(const JsonPath& path) const {
    const Json* value = find(path);
    return value != nullptr ? Edit::setJson(path, *value) : Edit::remove(path);
}

const village::Rules& Project::village() const {
    return *contents_->village;
}

const KindRules& Project::rulesOf(std::string_view kind) const {
    return contents_->rules[indexOfId(kindModules(), kind, "map kind").value()];
}

const realm::Rules& Project::realm() const {
    return *contents_->realm;
}

const std::vector<Check>& Project::checks() const {
    return contents_->checks;
}

const std::vector<Bookmark>& Project::bookmarks() const {
    return *contents_->bookmarks;
}

const std::vector<std::shared_ptr<const MapKind>>& Project::kinds() const {
    return contents_->kinds;
}

Result<std::shared_ptr<const MapKind>> Project::kind(std::string_view id) const {
    return indexOfId(kindModules(), id, "map kind").map([this](std::size_t index) { return kinds()[index]; });
}

bool Project::operator==(const Project& other) const {
    return contents_ == other.contents_ || sections() == other.sections();
}

} // namespace lw
