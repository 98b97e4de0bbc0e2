#include "core/project/format.h"

#include "core/base/added_keys.h"
#include "core/base/ids.h"
#include "core/kinds/village/art_sets.h"
#include "core/kinds/village/metrics.h"
#include "core/kinds/village/village_kind.h"
#include "core/map/annotation.h"
#include "core/project/added_sections.h"
#include "core/project/checks.h"
#include "core/project/economy_format.h"
#include "core/project/embedded.h"
#include "core/project/kinds.h"
#include "core/project/project.h"
#include "core/project/values.h"
#include "core/survey/condition.h"

#include <nlohmann/json.hpp>

namespace lw {
namespace {

constexpr std::array generatorKeys{"terrains", "terrain_roles", "steps", "step_order"};

Json* editableObject(Json& root, const JsonPath& path) {
    const Json* value = findJson(root, path);
    return value != nullptr && withoutAssumedMark(*value).is_object()
               ? const_cast<Json*>(&withoutAssumedMark(*value))
               : nullptr;
}

bool hasDefaultGenerator(const Sections& sections) {
    return std::ranges::all_of(generatorKeys, [&](const char* key) {
        const Json& own = *sections.find(village::rulesPath() / key);
        const Json& standard = *findJson(defaultProjectJson(), village::rulesPath() / key);
        // Tools that sort keys change nothing.
        return own == standard || nlohmann::json(own) == nlohmann::json(standard);
    });
}

bool isNewRule(const SiteRule& rule) {
    return rule.uses(SiteRule::Form::Centre) || rule.uses(SiteRule::Form::Reachable);
}

bool hasNewRules(const village::Rules& rules) {
    const auto overrides = [](const village::Biome& biome) {
        return std::ranges::any_of(biome.steps,
                                   [](const village::Step& step) { return !step.overrides.empty(); });
    };
    return std::ranges::any_of(rules.biomes, overrides) || isNewRule(rules.placement.ground) ||
           std::ranges::any_of(rules.buildings, isNewRule, &village::Building::site) ||
           std::ranges::any_of(rules.layouts, [](const village::Layout& layout) {
               return layout.walk != WalkRules() || layout.drawnAt;
           });
}

bool hasNewBiomeKeys(const Project& project) {
    return std::ranges::any_of(project.village().biomes, [&](const village::Biome& biome) {
        return project.find(biomePath(biome) / "game_id") != nullptr ||
               project.find(biomePath(biome) / village::artSetKey) != nullptr;
    });
}

bool usesNewWorldMetric(const Project& project, const SeedCheck& test) {
    const auto& additions = findById(kindModules(), test.source.kind)->additions;
    if (!additions || additions->hasMetric == nullptr) {
        return false;
    }
    const auto kind = project.kind(test.source.kind).value();
    const std::vector<MetricInfo> infos = kind->metrics();
    return std::ranges::any_of(Condition::parse(test.where, *kind)->metrics, [&](MetricIndex metric) {
        return additions->hasMetric(project.rulesOf(kind->id()), infos[static_cast<std::size_t>(metric)].id);
    });
}

bool usesKindAdditions(const Sections& sections, const Sections* before) {
    const bool wasFirstFormat = before != nullptr && before->numberAt(JsonPath("format")) == 1;
    return std::ranges::any_of(kindModules(), [&](const KindModule& kind) {
        const Json* section = sections.section(kind.id);
        const bool isKnownPlain = wasFirstFormat && before->section(kind.id) == section;
        return kind.additions && !isKnownPlain && kind.additions->areUsed(withoutAssumedMark(*section));
    });
}

bool isNewCheck(const Project& project, const Check& check) {
    const auto* test = std::get_if<SeedCheck>(&check.test);
    if (test == nullptr) {
        const std::string& statement = std::get<Guard>(check.test).statement;
        return usesNewFunctions(statement) || std::ranges::any_of(generatorKeys, [&](const char* key) {
                   return statement.find((village::rulesPath() / key).text()) != std::string::npos;
               });
    }
    const Json& seeds = withoutAssumedMark(*project.find(JsonPath("checks") / check.id / "seeds"));
    if (test->onEveryBiome() || seeds.get_ref<const std::string&>().find(',') != std::string::npos) {
        return true;
    }
    if (test->source.kind != village::kindId) {
        return usesNewWorldMetric(project, *test);
    }
    const auto firstNew = static_cast<MetricIndex>(village::firstReleaseMetricCount(project.village()));
    return std::ranges::any_of(Condition::parse(test->where, **project.kind(village::kindId))->metrics,
                               [firstNew](MetricIndex metric) { return metric >= firstNew; });
}

/// Format 1 needs every section of the default project, and village sites for each of its worlds.
bool leavesSomethingOut(const Sections& sections) {
    const JsonPath sites("realm.sites");
    const auto lacksSites = [&](const auto& world) {
        const Json* own = sections.find(sites / world.key());
        return own == nullptr || own->is_null();
    };
    const auto worlds = findJson(defaultProjectJson(), sites)->items();
    return std::any_of(worlds.begin(), worlds.end(), lacksSites) ||
           std::ranges::any_of(sections.list(), [](const Section& section) {
               return section.implied && defaultProjectJson().contains(section.key);
           });
}

bool anyHasKey(const Json* things, const char* key) {
    return things != nullptr && std::ranges::any_of(withoutAssumedMark(*things), [key](const Json& thing) {
               return withoutAssumedMark(thing).contains(key);
           });
}

bool hasFingerprintsOrAnnotations(const Sections& sections) {
    return anyHasKey(sections.section("bookmarks"), "fingerprint") ||
           anyHasKey(sections.section("bookmarks"), annotationsKey) ||
           anyHasKey(sections.find(village::rulesPath() / "layouts"), annotationsKey);
}

bool hasAddedSection(const Sections& sections) {
    return std::ranges::any_of(addedSections(), [&](const AddedSection& added) {
        const Json* json = sections.section(added.key);
        return json != nullptr && !json->empty();
    });
}

} // namespace

void addImpliedKeys(Sections& sections) {
    const Section* section = sections.entry(village::kindId);
    if (section == nullptr || !withoutAssumedMark(*section->json).is_object()) {
        return;
    }
    const Json& part = withoutAssumedMark(*section->json);
    std::vector<std::string> implied;
    std::ranges::copy_if(generatorKeys, std::back_inserter(implied),
                         [&](const char* key) { return !part.contains(key); });
    if (implied.empty()) {
        return;
    }
    Json whole = Json::object();
    const auto addThem = [&] {
        for (const std::string& key : implied) {
            whole[key] = *findJson(defaultProjectJson(), village::rulesPath() / key);
        }
    };
    for (const auto& member : part.items()) {
        whole[member.key()] = member.value();
        if (member.key() == "generator") {
            addThem();
        }
    }
    addThem();
    implied.insert(implied.end(), section->impliedKeys.begin(), section->impliedKeys.end());
    sections.set({section->key, std::make_shared<const Json>(std::move(whole)), false, std::move(implied)});
}

void completeSection(Sections& sections, const KindModule& kind) {
    const Section& section = *sections.entry(kind.id);
    if (!kind.additions || !withoutAssumedMark(*section.json).is_object()) {
        return;
    }
    Json whole = *section.json;
    kind.additions->complete(isAssumed(whole) ? whole.front() : whole);
    if (whole != *section.json) {
        sections.set({kind.id, std::make_shared<const Json>(std::move(whole)), section.implied});
    }
}

void dropImpliedKeys(Json& root, const Sections& sections) {
    for (const KindModule& kind : kindModules()) {
        if (Json* section = objectAt(root, kind.id); section != nullptr && kind.additions) {
            kind.additions->dropDefaults(*section);
        }
    }
    if (hasDefaultGenerator(sections)) {
        for (const std::string& key : sections.entry(village::kindId)->impliedKeys) {
            editableObject(root, village::rulesPath())->erase(key);
        }
    }
}

void makeRoomFor(const Edit& edit, Json& root) {
    makeRoomInEconomy(edit, root);
    village::anchorLayouts(edit, root);
    const std::vector<std::string> keys = edit.path.keys();
    const JsonPath biomes = village::rulesPath() / "biomes";
    if (!edit.value || keys.size() < 5 || !biomes.covers(edit.path) || keys[3] != "steps") {
        return;
    }
    Json* parent = editableObject(root, biomes / keys[2]);
    for (std::size_t depth = 3; depth < std::min<std::size_t>(keys.size() - 1, 5); ++depth) {
        if (parent != nullptr && parent->is_object()) {
            parent = &(*parent)[keys[depth]];
            *parent = parent->is_null() ? Json::object() : std::move(*parent);
        }
    }
}

int formatNeeded(const Project& project, const Sections* before) {
    const bool newer =
        !hasDefaultGenerator(project.sections()) || leavesSomethingOut(project.sections()) ||
        hasAddedSection(project.sections()) || hasNewRules(project.village()) || hasNewEconomy(project) ||
        usesKindAdditions(project.sections(), before) || hasFingerprintsOrAnnotations(project.sections()) ||
        std::ranges::any_of(project.checks(), [&](const Check& check) { return isNewCheck(project, check); });
    return newer || hasNewBiomeKeys(project) ? 2 : 1;
}

} // namespace lw
