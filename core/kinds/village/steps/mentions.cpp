#include "core/kinds/village/steps/mentions.h"

#include "core/base/ids.h"
#include "core/kinds/village/steps/step_types.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::village {
namespace {

Json& bare(Json& value) {
    return isAssumed(value) ? value.front() : value;
}

/// Null if it is absent or null.
Json* bareMember(Json& object, const std::string& key) {
    const auto found = bare(object).find(key);
    return found != bare(object).end() && !bare(*found).is_null() ? &bare(*found) : nullptr;
}

std::string shownName(Json& entry, const std::string& id) {
    const Json* name = bareMember(entry, "name");
    return name != nullptr ? name->get<std::string>() : id;
}

/// Calls `visit(id, entry)` for the members of `key`, if there are any.
template <class Visit>
void forEachEntry(Json& object, const char* key, Visit visit) {
    if (Json* entries = bareMember(object, key)) {
        for (const auto& entry : entries->items()) {
            visit(entry.key(), bare(entry.value()));
        }
    }
}

struct StepPlace {
    Json& json;
    std::string id;
    std::string name;
    const StepTypeInfo& type;
    /// The name of the biome whose override this is; empty for the step itself.
    std::string biome;
};

std::vector<StepPlace> stepPlaces(Json& part) {
    std::vector<StepPlace> places;
    const auto add = [&](const std::string& id, Json& json, const std::string& biome) {
        Json& step = *bareMember(*bareMember(part, "steps"), id);
        places.push_back({json, id, shownName(step, id),
                          *findById(stepTypes(), bareMember(step, "type")->get<std::string>()), biome});
    };
    forEachEntry(part, "steps", [&](const std::string& id, Json& step) { add(id, step, ""); });
    forEachEntry(part, "biomes", [&](const std::string& biomeId, Json& biome) {
        forEachEntry(biome, "steps",
                     [&](const std::string& id, Json& step) { add(id, step, shownName(biome, biomeId)); });
    });
    return places;
}

/// Calls `visit(owner, rule)` for every site rule of the village.
template <class Visit>
void forEachSiteRule(Json& part, Visit visit) {
    const auto offer = [&](const std::string& owner, Json& object, const char* key) {
        if (Json* rule = bareMember(object, key)) {
            visit(owner, *rule);
        }
    };
    for (const StepPlace& step : stepPlaces(part)) {
        offer(fmt::format("The rule of the step \"{}\"", step.name), step.json, "where");
    }
    forEachEntry(part, "buildings", [&](const std::string& id, Json& building) {
        offer("The site rule of " + shownName(building, id), building, "site");
    });
    offer("The rule for every building", *bareMember(part, "placement"), "ground");
}

/// In one id, or a list of them.
void renameAmong(Json* ids, const std::string& from, const std::string& to) {
    if (ids != nullptr) {
        for (Json& id : *ids) {
            bare(id) = bare(id) == from ? Json(to) : bare(id);
        }
    }
}

/// Says whether it was there. What held only that id becomes null.
bool eraseAmong(Json* ids, const std::string& id) {
    if (ids == nullptr) {
        return false;
    }
    Json others = Json::array();
    for (Json& item : *ids) {
        if (bare(item) != id) {
            others.push_back(item);
        }
    }
    const bool found = others.size() < ids->size();
    if (found) {
        *ids = others.empty() ? Json() : others;
    }
    return found;
}

void renameInRule(Json& rule, const std::string& from, const std::string& to) {
    renameAmong(bareMember(rule, "count"), from, to);
    if (Json* negated = bareMember(rule, "not")) {
        renameInRule(*negated, from, to);
    }
    for (const char* group : {"all", "any"}) {
        forEachEntry(rule, group, [&](const std::string&, Json& part) { renameInRule(part, from, to); });
    }
}

/// Says whether it was there. A rule that has nothing left to ask becomes null.
bool eraseFromRule(Json& rule, const std::string& id) {
    bool found = false;
    for (const char* form : {"count", "not", "all", "any"}) {
        Json* body = bareMember(rule, form);
        if (body == nullptr) {
            continue;
        }
        if (form == std::string_view("count")) {
            found = eraseAmong(body, id);
        } else if (body->is_object()) {
            found = eraseFromRule(*body, id);
        } else {
            for (std::size_t left = body->size(); left > 0; --left) {
                found |= eraseFromRule(bare((*body)[left - 1]), id);
                if (bare((*body)[left - 1]).is_null()) {
                    body->erase(left - 1);
                }
            }
        }
        if (found && body->empty()) {
            rule = nullptr;
        }
        break;
    }
    return found;
}

void eraseFromSteps(Json& part, const std::string& id, TerrainLoss& loss) {
    for (const StepPlace& step : stepPlaces(part)) {
        for (const SlotInfo& slot : step.type.terrainSlots) {
            if (std::ranges::count(loss.steps, step.id) > 0 ||
                !eraseAmong(bareMember(step.json, slot.key), id)) {
                continue;
            }
            if (!slot.required || bareMember(step.json, slot.key) != nullptr) {
                loss.consequences.push_back(fmt::format("The step \"{}\" goes on without it.", step.name));
            } else if (step.biome.empty()) {
                loss.steps.push_back(step.id);
                loss.consequences.push_back(fmt::format("The step \"{}\" is removed.", step.name));
            } else {
                step.json.erase(slot.key);
                step.json["enabled"] = false;
                loss.consequences.push_back(
                    fmt::format("The step \"{}\" is switched off in {}.", step.name, step.biome));
            }
        }
    }
}

bool repaint(Json& layout, const char* key, char from, char to) {
    bool found = false;
    forEachEntry(layout, key, [&](const std::string&, Json& row) {
        auto& text = row.get_ref<std::string&>();
        found |= text.find(from) != std::string::npos;
        std::ranges::replace(text, from, to);
    });
    return found;
}

} // namespace

void renameTerrainMentions(Json& root, const std::string& from, const std::string& to) {
    Json& part = *bareMember(root, "village");
    for (const StepPlace& step : stepPlaces(part)) {
        for (const SlotInfo& slot : step.type.terrainSlots) {
            renameAmong(bareMember(step.json, slot.key), from, to);
        }
    }
    forEachSiteRule(part, [&](const std::string&, Json& rule) { renameInRule(rule, from, to); });
}

TerrainLoss eraseTerrainMentions(Json& root, const std::string& id) {
    Json& part = *bareMember(root, "village");
    TerrainLoss loss;
    eraseFromSteps(part, id, loss);
    forEachSiteRule(part, [&](const std::string& owner, Json& rule) {
        if (eraseFromRule(rule, id)) {
            loss.consequences.push_back(owner + " no longer asks about it.");
        }
    });
    const auto symbolOf = [&](const std::string& terrain) {
        return bareMember(*bareMember(*bareMember(part, "terrains"), terrain), "symbol")
            ->get<std::string>()
            .front();
    };
    const char ground = symbolOf(*bareMember(*bareMember(part, "terrain_roles"), "open_ground"));
    forEachEntry(part, "layouts", [&](const std::string& layoutId, Json& layout) {
        const bool painted = repaint(layout, "paint", symbolOf(id), unpaintedSymbol);
        if (repaint(layout, "imported", symbolOf(id), ground) || painted) {
            loss.consequences.push_back(
                fmt::format("The layout \"{}\" loses its tiles of it.", shownName(layout, layoutId)));
        }
    });
    return loss;
}

} // namespace lw::village
