#include "core/project/checks.h"

#include "core/base/ids.h"
#include "core/project/project.h"
#include "core/project/values.h"
#include "core/survey/condition.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw {
namespace {

constexpr const char* checksKey = "checks";
constexpr NumberRange checkCounts{0, 1000};
constexpr std::size_t maxCheckIdStem = 32;

/// Reads a text, and reports what `parse` finds wrong with it.
template <class Parse>
std::string readParsedText(const Reader& in, Parse parse) {
    std::string text = in.text();
    if (!in.hasProblems()) {
        if (const auto parsed = parse(text); !parsed) {
            in.report(describe(parsed.error()));
        }
    }
    return text;
}

std::optional<std::size_t> readKind(const Reader& in, const Project& project) {
    std::vector<std::string> kindIds;
    for (const auto& kind : project.kinds()) {
        kindIds.push_back(kind->id());
    }
    return in["kind"].oneOf(kindIds, "map kind");
}

std::optional<MapSource> readCheckSource(const Reader& in, const Project& project) {
    if (!in["biome"].isText() || in["biome"].text() != everyBiome) {
        return readMapSource(in, project);
    }
    const auto kind = readKind(in, project);
    return kind ? std::optional(MapSource{project.kinds()[*kind]->id(), everyBiome}) : std::nullopt;
}

SeedCheck readSeedCheck(const Reader& in, const Project& project) {
    const auto source = readCheckSource(in, project);
    SeedCheck check{.source = source.value_or(MapSource()), .share = in["share"].number({0, 1})};
    if (source) {
        check.where = readParsedText(in["where"], [&](std::string_view text) {
            return Condition::parse(text, **project.kind(source->kind));
        });
    }
    check.seeds = SeedRange::parse(readParsedText(in["seeds"], SeedRange::parse)).value_or(SeedRange());
    return check;
}

std::string newCheckId(const Project& project, std::string_view name) {
    std::string stem;
    for (const char letter : lowerAscii(name)) {
        if (isValidId(stem + letter) && stem.size() < maxCheckIdStem && letter != '_') {
            stem += letter;
        } else if (!stem.empty() && stem.back() != '_') {
            stem += '_';
        }
    }
    stem = stem.empty() ? "check" : stem.substr(0, stem.find_last_not_of('_') + 1);
    std::string id = stem;
    for (int number = 2; findById(project.checks(), id) != nullptr; ++number) {
        id = fmt::format("{}_{}", stem, number);
    }
    return id;
}

CheckResult runSeedCheck(const Project& project, const SeedCheck& check, const ScanOptions& options,
                         const std::function<void(std::uint64_t)>& progress) {
    const Condition condition = Condition::parse(check.where, **project.kind(check.source.kind)).value();
    CheckResult result{.source = check.source};
    const auto tally = [&](const ScanBatch& batch) {
        for (std::size_t i = 0; i < batch.count; ++i) {
            if (condition.holds(batch.row(i))) {
                ++result.share.part;
            } else if (result.failingSeeds.size() < CheckResult::maxFailingSeeds) {
                result.failingSeeds.push_back(batch.first + i);
            }
        }
        result.share.whole += batch.count;
        if (progress) {
            progress(result.share.whole);
        }
        return ScanFlow::Continue;
    };
    scanSeeds(*generatorOf(project, check.source), condition.metrics, check.seeds, options, tally);
    result.passed = result.share.whole == check.seeds.count() && result.share.value() >= check.share;
    const NumberRange interval = result.share.interval();
    result.summary = fmt::format(
        "{} of {} seeds (95% confidence: {} to {})", percentText(result.share.value(), check.share),
        groupedDigits(result.share.whole), percentText(interval.min), percentText(interval.max));
    return result;
}

CheckResult runOnEveryBiome(const Project& project, const SeedCheck& check, const ScanOptions& options,
                            const std::function<void(std::uint64_t)>& progress) {
    std::optional<CheckResult> worst;
    std::vector<std::string> failing;
    std::uint64_t before = 0;
    const std::vector<MapSource> sources = check.sources(project);
    for (const MapSource& source : sources) {
        CheckResult result =
            runSeedCheck(project, {source, check.where, check.share, check.seeds}, options,
                         [&](std::uint64_t done) { return progress ? progress(before + done) : void(); });
        before += result.share.whole;
        if (!result.passed) {
            failing.push_back(variantOf(project, source)->shortName);
        }
        if (!worst ||
            std::pair(result.passed, result.share.value()) < std::pair(worst->passed, worst->share.value())) {
            worst = std::move(result);
        }
    }
    const std::string name = variantOf(project, worst->source)->shortName;
    worst->summary =
        worst->share.part == check.seeds.count()
            ? fmt::format("{} in each of {}", worst->summary, counted(std::ssize(sources), "biome"))
            : fmt::format("{} in {}, the lowest", worst->summary, name);
    worst->summary += failing.size() > 1 ? "; it fails in " + listInWords(failing) : "";
    return std::move(*worst);
}

CheckResult runGuard(const Project& project, const Guard& guard, const std::stop_token& stop) {
    const Expression statement = parseGuard(project, guard.statement, {.stop = stop}).value();
    std::vector<std::string> values;
    for (const Formula& operand : statement.operands) {
        const ProjectValue value = valueOf(project, operand);
        if (operand.text != value.id) {
            values.push_back(operand.text + (value.present() ? " is " + value.text() : " has no value"));
        }
    }
    if (restsOnAssumedPlan(project, guard.statement)) {
        values.emplace_back("this rests on assumed values");
    }
    return {.passed = statement.whole.evaluate() != 0, .summary = join(values, "; ")};
}

} // namespace

std::vector<MapSource> SeedCheck::sources(const Project& project) const {
    if (!onEveryBiome()) {
        return {source};
    }
    std::vector<MapSource> all;
    for (const Variant& variant : project.kind(source.kind).value()->variants()) {
        all.push_back({source.kind, variant.id});
    }
    return all;
}

std::shared_ptr<const Generator> generatorOf(const Project& project, const MapSource& source) {
    const auto kind = project.kind(source.kind).value();
    return kind->generator(indexOfId(kind->variants(), source.biome, "biome").value());
}

std::optional<Variant> variantOf(const Project& project, const MapSource& source) {
    const auto kind = project.kind(source.kind);
    const std::vector<Variant> variants = kind ? (*kind)->variants() : std::vector<Variant>();
    const Variant* variant = findById(variants, source.biome);
    return variant != nullptr ? std::optional(*variant) : std::nullopt;
}

std::optional<MapSource> readMapSource(const Reader& in, const Project& project) {
    const auto kind = readKind(in, project);
    if (!kind) {
        return std::nullopt;
    }
    const std::vector<std::string> biomeIds = idsOf(project.kinds()[*kind]->variants());
    const std::size_t biome = in["biome"].present() ? in["biome"].oneOf(biomeIds, "biome").value_or(0) : 0;
    return MapSource{project.kinds()[*kind]->id(), biomeIds[biome]};
}

std::vector<Check> readChecks(const Reader& in, const Project& project) {
    std::vector<Check> checks;
    if (!in.present()) {
        return checks;
    }
    for (const Reader& entry : in.entries(checkCounts)) {
        Check check{entry.key(), entry["name"].name()};
        if (!entry["guard"].present()) {
            check.test = readSeedCheck(entry, project);
        } else if (entry["where"].present()) {
            entry.report(R"(a check has either "guard" or "where", not both)");
        } else {
            check.test = Guard{readParsedText(entry["guard"], [&](std::string_view text) {
                return parseGuard(project, text, {.planner = nullptr});
            })};
        }
        checks.push_back(std::move(check));
    }
    return checks;
}

Edits editsToSave(const Project& project, Check check) {
    if (check.id.empty()) {
        check.id = newCheckId(project, check.name);
    }
    const JsonPath path = JsonPath(checksKey) / check.id;
    // Keys that Landwright doesn't know stay.
    const Json* old = project.find(path);
    Json json = old != nullptr ? withoutAssumedMark(*old) : Json::object();
    json["name"] = check.name;
    if (const auto* test = std::get_if<SeedCheck>(&check.test)) {
        json.erase("guard");
        json.update({{"kind", test->source.kind},
                     {"biome", test->source.biome},
                     {"where", test->where},
                     {"share", jsonNumber(test->share)},
                     {"seeds", test->seeds.text()}});
    } else {
        for (const char* key : {"kind", "biome", "where", "share", "seeds"}) {
            json.erase(key);
        }
        json["guard"] = std::get<Guard>(check.test).statement;
    }
    if (project.checks().empty()) {
        return {Edit::setJson(JsonPath(checksKey), Json{{check.id, std::move(json)}})};
    }
    return {Edit::setJson(path, std::move(json))};
}

Edits editsToRemove(const Check& check) {
    return {Edit::remove(JsonPath(checksKey) / check.id)};
}

CheckResult runCheck(const Project& project, const Check& check, const ScanOptions& options,
                     const std::function<void(std::uint64_t)>& progress) {
    const auto* test = std::get_if<SeedCheck>(&check.test);
    if (test == nullptr) {
        return runGuard(project, std::get<Guard>(check.test), options.stop);
    }
    // It was read for the project's own maps, which have more metrics than the game's.
    if (!Condition::parse(test->where, **project.kind(test->source.kind))) {
        return {.source = test->sources(project).front(),
                .summary = "can't be judged: the game's maps don't tell what was clipped or covered"};
    }
    return (test->onEveryBiome() ? runOnEveryBiome : runSeedCheck)(project, *test, options, progress);
}

std::string describe(const Project& project, const Check& check) {
    const auto* test = std::get_if<SeedCheck>(&check.test);
    if (test == nullptr) {
        return std::get<Guard>(check.test).statement;
    }
    return fmt::format("{}: {} on at least {}% of seeds {}",
                       test->onEveryBiome() ? "Every biome" : variantOf(project, test->source)->name,
                       test->where, shortNumber(100 * test->share, 8), test->seeds.text());
}

} // namespace lw
