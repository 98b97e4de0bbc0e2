#include "core/kinds/village/steps/step_reader.h"

#include "core/base/ids.h"
#include "core/kinds/village/steps/starters.h"
#include "core/kinds/village/steps/step_types.h"

#include <fmt/format.h>

namespace lw::village {
namespace {

constexpr std::array sharedStepKeys{"name", "type", "stream", "stage", "biomes"};

std::string nameFromId(std::string id) {
    std::ranges::replace(id, '_', ' ');
    if (isValidId(id.substr(0, 1))) {
        id.front() = static_cast<char>(id.front() - 'a' + 'A');
    }
    return id;
}

std::string readIdText(const Reader& in) {
    std::string id = in.text(200);
    if (!isValidId(id) && !in.hasProblems()) {
        in.report("must be 1 to 40 lower-case letters, digits or underscores, starting with a letter");
    }
    return id;
}

/// One id, or a list of them.
ClassSet readIdSet(const Reader& in, const std::vector<std::string>& ids, std::string_view what, int fewest) {
    ClassSet chosen;
    for (const Reader& item : in.isText() ? std::vector{in} : in.items({1.0 * fewest, 64})) {
        if (const auto index = item.oneOf(ids, what); index && *index < 64) {
            chosen.add(*index);
        }
    }
    return chosen;
}

SettingValue constantValue(const Reader& in, const std::string& name, const Reader& generator,
                           const SettingInfo& info) {
    SettingValue harmless{Millionths::from(info.allowed.min), name};
    const Reader constant = generator[name];
    if (constant.hasProblems()) {
        return harmless;
    }
    if (!constant.present()) {
        in.report(unknownName("constant", name, generator.keys()));
        return harmless;
    }
    const double number = constant.number({-1'000'000, 1'000'000});
    const bool whole = info.type != ParameterType::Decimal;
    if (!info.allowed.contains(number) || (whole && number != std::floor(number))) {
        in.report(fmt::format("names the constant {}, which {}; it must be a {} from {} to {}",
                              inQuotes(name),
                              constant.hasProblems() ? "won't do" : "is " + exactNumber(number),
                              whole ? "whole number" : "number", info.allowed.min, info.allowed.max));
        return harmless;
    }
    return {Millionths::from(number), name};
}

SettingValue readSetting(const Reader& in, const Reader& generator, const SettingInfo& info) {
    if (in.isText()) {
        return constantValue(in, in.text(), generator, info);
    }
    if (in.present()) {
        return {info.type == ParameterType::Decimal ? in.millionths(info.allowed)
                : info.type == ParameterType::Whole ? Millionths::whole(in.integer(info.allowed))
                                                    : Millionths::whole(in.flag() ? 1 : 0)};
    }
    if (const auto* constant = std::get_if<const char*>(&info.fallback)) {
        return constantValue(in, *constant, generator, info);
    }
    const auto* number = std::get_if<double>(&info.fallback);
    return {number != nullptr ? std::optional(Millionths::from(*number)) : std::nullopt};
}

std::vector<std::string> keysOfType(StepType type) {
    std::vector<std::string> keys{"enabled", "keep", "where"};
    for (const SlotInfo& slot : infoOf(type).terrainSlots) {
        keys.emplace_back(slot.key);
    }
    for (const SettingInfo& setting : infoOf(type).settings) {
        keys.emplace_back(setting.key);
    }
    if (type == StepType::Edge) {
        keys.emplace_back("facing");
    }
    return keys;
}

/// Other tools' keys are kept, but a misspelt setting, or another type's, would silently do nothing.
void reportStrayKeys(const Reader& in, StepType type) {
    std::vector<std::string> valid = keysOfType(type);
    valid.insert(valid.end(), sharedStepKeys.begin(), sharedStepKeys.end());
    for (const std::string& key : in.keys()) {
        if (std::ranges::count(valid, key) > 0) {
            continue;
        }
        bool stray = key.size() > 4 && nearestName(key, valid);
        for (std::size_t other = 0; other < stepTypes().size(); ++other) {
            stray |= std::ranges::count(keysOfType(static_cast<StepType>(other)), key) > 0;
        }
        if (stray) {
            in[key].report(unknownName("setting", key, valid));
        }
    }
}

} // namespace

StepReader::StepReader(const Reader& village, const GeneratorConstants& constants, const Terrains& terrains)
    : generator_(village["generator"]), constants_(constants), terrainIds_(idsOf(terrains.classes)) {
    const std::vector<std::string> biomeIds = village["biomes"].keys();
    for (const Reader& entry : entriesInOrder(village)) {
        addStep(entry, biomeIds);
    }
    if (stages_.empty()) {
        stages_.push_back({"ground", "Ground"});
    }
}

std::vector<Reader> StepReader::entriesInOrder(const Reader& village) const {
    const std::vector<Reader> entries = village["steps"].entries({0, maxSteps});
    if (entries.empty() && village["steps"].hasProblems()) {
        return {};
    }
    const std::vector<std::string> ids = village["steps"].keys();
    const Reader order = village["step_order"];
    const std::vector<Reader> items = order.items({0, maxSteps});
    const bool orderRead = !order.hasProblems();
    std::vector<Reader> ordered;
    ClassSet listed;
    for (const Reader& item : items) {
        const auto index = item.oneOf(ids, "step");
        if (index && listed.contains(*index)) {
            item.report(fmt::format("lists {} a second time", inQuotes(ids[*index])));
        } else if (index) {
            listed.add(*index);
            ordered.push_back(entries[*index]);
        }
    }
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (!listed.contains(index)) {
            ordered.push_back(entries[index]);
            if (orderRead) {
                entries[index].report(fmt::format("is missing from {}; list {} there, where it should run",
                                                  order.path().text(), inQuotes(ids[index])));
            }
        }
    }
    return ordered;
}

void StepReader::addStep(const Reader& in, const std::vector<std::string>& biomeIds) {
    const auto type = in["type"].oneOf(idsOf(stepTypes()), "step type");
    Step step{.id = in.key(),
              .name = in["name"].present() ? in["name"].name() : nameFromId(in.key()),
              .type = static_cast<StepType>(type.value_or(0)),
              .stream = in["stream"].present() ? readIdText(in["stream"]) : in.key(),
              .stage = stageOf(in["stage"])};
    if (in["biomes"].present()) {
        step.biomes = readIdSet(in["biomes"], biomeIds, "biome", 0);
    }
    if (type) {
        readTuning(in, Scope::AllBiomes, step);
    }
    steps_.push_back(std::move(step));
}

std::size_t StepReader::stageOf(const Reader& in) {
    if (!in.present() && !steps_.empty()) {
        return steps_.back().stage;
    }
    const std::string id = in.present() ? readIdText(in) : "vegetation";
    if (findById(stages_, id) == nullptr) {
        stages_.push_back({id, nameFromId(id)});
    }
    return findById(stages_, id) - stages_.data();
}

void StepReader::readTuning(const Reader& in, Scope scope, Step& step) const {
    const std::vector<std::string> keys = in.keys();
    // A biome's null undoes what the step says.
    const auto given = [&](const char* key) {
        return scope == Scope::AllBiomes || std::ranges::count(keys, key) > 0;
    };
    step.enabled = in["enabled"].present() ? in["enabled"].flag() : step.enabled;
    step.keep = in["keep"].present() ? in["keep"].flag() : step.keep;
    if (given("where")) {
        step.where =
            in["where"].present() ? std::optional(readSiteRule(in["where"], terrainIds_)) : std::nullopt;
    }
    for (const SlotInfo& slot : infoOf(step.type).terrainSlots) {
        if (!given(slot.key)) {
            continue;
        }
        const Reader terrains = in[slot.key];
        step[slot.slot] = {};
        if (slot.takesSeveral() && (slot.required || terrains.present())) {
            step[slot.slot] = readIdSet(terrains, terrainIds_, "terrain", slot.required ? 1 : 0);
        } else if (slot.required || terrains.present()) {
            step[slot.slot].add(terrains.oneOf(terrainIds_, "terrain").value_or(0));
        }
    }
    if (step.type == StepType::Edge && given("facing")) {
        step.facing = in["facing"].present() ? readIdSet(in["facing"], mapSideIds, "side", 0) : ClassSet();
    }
    for (const SettingInfo& setting : infoOf(step.type).settings) {
        if (given(setting.key)) {
            step[setting.setting] = readSetting(in[setting.key], generator_, setting);
            step[setting.setting].written = in[setting.key].present();
        }
    }
    reportStrayKeys(in, step.type);
    if (step.type == StepType::Starters && step.enabled && !in.hasProblems() && !generator_.hasProblems()) {
        checkRoomForStarters(in, step);
    }
}

void StepReader::checkRoomForStarters(const Reader& in, const Step& step) const {
    const int gap = step.whole(Setting::Gap);
    const int farthest = (constants_.size - 1) / 2;
    if (constants_.clearRadius + gap > farthest) {
        (step[Setting::Gap].constant.empty() ? in["gap"] : generator_["clear_radius"])
            .report(
                fmt::format("leaves no room for the starter grove and outcrop: clear radius {} plus starter "
                            "gap {} must be at most {} on a map of size {}",
                            constants_.clearRadius, gap, farthest, constants_.size));
    } else if (!StarterRing(step, constants_).hasRoom()) {
        const std::string& constant = step[Setting::GroveRadius].constant;
        (constant.empty() ? in["grove_radius"] : generator_[constant])
            .report(fmt::format(
                "a grove of radius {} and an outcrop of radius {} would cover each other {} tiles "
                "from the centre; make them smaller or move them out",
                step.whole(Setting::GroveRadius), step.whole(Setting::OutcropRadius),
                constants_.clearRadius + gap));
    }
}

std::vector<Step> StepReader::stepsOf(const Reader& biome, std::size_t position,
                                      const PerTerrain<Millionths>& values) const {
    std::vector<Step> steps = steps_;
    for (Step& step : steps) {
        step.enabled &= !step.biomes || step.biomes->contains(position);
    }
    if (biome["steps"].present()) {
        for (const auto& [index, in] : biome["steps"].entriesOf(idsOf(steps), "step")) {
            Step& step = steps[index];
            // A step of an unknown type has no settings to override.
            if (!in.present() || step[Slot::Main].bits == 0) {
                continue;
            }
            step.overrides = in.keys();
            readTuning(in, Scope::OneBiome, step);
            for (const char* key : sharedStepKeys) {
                if (step.isOverridden(key)) {
                    in[key].report("can't differ from biome to biome; set it in the step itself");
                }
            }
        }
    }
    for (Step& step : steps) {
        step.value = values[step.terrain()];
    }
    return steps;
}

} // namespace lw::village
