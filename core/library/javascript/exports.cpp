#include "core/base/ids.h"
#include "core/library/javascript/reply.h"
#include "core/project/project.h"

#include <nlohmann/json.hpp>

#include <map>
#include <utility>

// What package/engine.js calls. Each instance of the module holds one project.
namespace lw::javascript {
namespace {

struct Instance {
    /// The arguments of the next call.
    std::vector<std::string> texts;
    std::optional<Project> project;
    /// By kind and biome.
    std::map<std::pair<std::string, std::string>, std::shared_ptr<const Generator>> generators;
    /// The reply points into it.
    Map lastMap;
    Reply reply;
};

Instance& instance() {
    static Instance only;
    return only;
}

std::vector<std::string> takeTexts() {
    return std::exchange(instance().texts, {});
}

const double* failure(const Diagnostics& problems) {
    instance().reply.startFailure(problems);
    return instance().reply.finish();
}

const double* adopt(const Project& project) {
    instance().project = project;
    Reply& reply = instance().reply;
    reply.startSuccess();
    reply.add(project.village().hasBiomes() ? idsOf(project.village().biomes) : std::vector<std::string>());
    reply.add(idsOf(project.village().buildings));
    reply.add(project.doubtfulKeys());
    return reply.finish();
}

/// An empty biome is the first.
Result<const Generator*> cachedGenerator(const std::string& kindId, const std::string& biome) {
    auto& generators = instance().generators;
    if (const auto found = generators.find({kindId, biome}); found != generators.end()) {
        return found->second.get();
    }
    return instance().project->kind(kindId).and_then([&](const auto& kind) -> Result<const Generator*> {
        if (!biome.empty() && !kind->hasBiomes()) {
            return fail("", kindId + " maps have no biome");
        }
        const Result<std::size_t> variant = biome.empty() ? 0 : indexOfId(kind->variants(), biome, "biome");
        return variant.map([&](std::size_t index) {
            return (generators[{kindId, biome}] = kind->generator(index)).get();
        });
    });
}

Result<economy::Conditions> readConditions(const Json& json) {
    ReadLog log;
    const Reader in(json, log);
    economy::Conditions conditions;
    std::vector<std::string> keys{"boost", "goods"};
    conditions.boosted = in["boost"].present() && in["boost"].flag();
    const auto read = [&](const std::string& key, NumberRange range, double& value) {
        keys.push_back(key);
        if (in[key].present()) {
            value = in[key].number(range);
        }
    };
    read("haul", economy::haulRange, conditions.haul);
    read("meadow", {0, 1}, conditions.meadowShare);
    for (const economy::ModifierInfo& modifier : economy::modifierInfos) {
        read(std::string(modifier.id), economy::modifierRange, conditions.modifiers.*modifier.value);
    }
    if (const Reader goods = in["goods"]; goods.present()) {
        const std::vector<std::string> ids = idsOf(instance().project->village().goods);
        for (const auto& [good, factor] : goods.entriesOf(ids, "good")) {
            conditions.modifiers.byGood[ids[good]] = factor.number(economy::modifierRange);
        }
    }
    // This reports every other key.
    in.entriesOf(keys, "condition");
    if (!log.problems.empty()) {
        return fail(std::move(log.problems));
    }
    return conditions;
}

} // namespace

extern "C" {

std::size_t lwMaxTextBytes() {
    return maxInputBytes;
}

/// Makes room for another argument, which lwCutText then cuts to what was written.
char* lwAddText(std::size_t bytes) {
    return instance().texts.emplace_back(bytes, '\0').data();
}

void lwCutText(std::size_t bytes) {
    instance().texts.back().resize(bytes);
}

/// Takes the project's text.
const double* lwLoad() {
    const Result<Project> project = Project::parse(takeTexts().at(0));
    return project ? adopt(*project) : failure(project.error());
}

const double* lwLoadDefault() {
    return adopt(Project::defaults());
}

/// Takes the kind, the biome and the seed.
const double* lwGenerate() {
    const std::vector<std::string> texts = takeTexts();
    const auto generator = cachedGenerator(texts.at(0), texts.at(1));
    const Result<Seed> seed = parseSeed(texts.at(2));
    if (!generator || !seed) {
        return failure(problemsOf(generator, seed));
    }
    instance().lastMap = (*generator)->generate(*seed, StageIndex::Last);
    Reply& reply = instance().reply;
    reply.startSuccess();
    reply.add(instance().lastMap);
    return reply.finish();
}

/// Takes the building, the biome, and the conditions in JSON.
const double* lwRate() {
    const std::vector<std::string> texts = takeTexts();
    const village::Rules& rules = instance().project->village();
    const auto index = indexOfId(rules.buildings, texts.at(0), "building");
    const auto biome = economy::biomeOrNeutral(rules, texts.at(1));
    const auto conditions = parseJson(texts.at(2)).and_then(readConditions);
    if (!index || !biome || !conditions) {
        return failure(problemsOf(index, biome, conditions));
    }
    const village::Building& building = rules.buildings[*index];
    Reply& reply = instance().reply;
    reply.startSuccess();
    reply.add(rules, building, economy::rateOf(rules, building, *biome, *conditions));
    return reply.finish();
}

} // extern "C"

} // namespace lw::javascript
