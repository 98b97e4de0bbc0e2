#include "app/cli/shared_arguments.h"

#include "app/paint/qt_values.h"
#include "core/balance/findings.h"
#include "core/base/ids.h"
#include "core/io/files/encoding_warning.h"
#include "core/io/files/files.h"
#include "core/project/first_steps.h"

#include <fmt/format.h>

namespace lw::app {

void ConditionArguments::declare(Arguments& arguments, Boost boost) {
    arguments.number("--haul", conditions_.haul, economy::haulRange, "Tiles to the stockpile (default: 2)");
    arguments.number("--meadow", conditions_.meadowShare, {0, 1},
                     "The share of the footprint on meadow, 0 to 1");
    if (boost == Boost::Offered) {
        arguments.flag("--boost", conditions_.boosted, "Supply buildings with their boost");
    }
    arguments.text("--modifier-set", set_, "The id of one of the project's modifier sets");
    arguments.texts("--modifier", modifiers_,
                    "NAME=X for " + listInWords(idsOf(economy::modifierInfos), "or") +
                        ", or GOOD=X for one good; may be repeated");
}

void ConditionArguments::declarePeriod(Arguments& arguments) {
    arguments.text("--per", period_, "Show rates by the minute, hour or day (default: hour)");
}

Result<economy::Conditions> ConditionArguments::resolve(const village::Rules& rules) const {
    economy::Conditions conditions = conditions_;
    const auto period = indexOfId(economy::periodInfos, period_.value_or("hour"), "period");
    if (!period) {
        return failWithin("--per", period.error());
    }
    conditions.period = static_cast<economy::Period>(*period);
    if (set_) {
        const auto set = indexOfId(rules.modifierSets, *set_, "modifier set");
        if (!set) {
            return failWithin("--modifier-set", set.error());
        }
        conditions.modifiers = rules.modifierSets[*set].modifiers;
    }
    for (const std::string& assignment : modifiers_) {
        const std::vector<std::string> parts = split(assignment, '=');
        const auto modifier = indexOfId(economy::modifierInfos, parts.front(), "modifier");
        if (!modifier && findById(rules.goods, parts.front()) == nullptr) {
            return failWithin("--modifier", modifier.error());
        }
        const auto value = parts.size() == 2 ? parseNumber(parts.back()) : std::nullopt;
        if (!value || !economy::modifierRange.contains(*value)) {
            return fail("--modifier",
                        fmt::format("{} must be NAME=X, with X a number from {} to {}", inQuotes(assignment),
                                    economy::modifierRange.min, economy::modifierRange.max));
        }
        // Two cards stack as any two factors do.
        (modifier ? conditions.modifiers.*economy::modifierInfos[*modifier].value
                  : conditions.modifiers.byGood.try_emplace(parts.front(), 1).first->second) *= *value;
    }
    return conditions;
}

void printLoadWarnings(const std::string& source, const Project& project) {
    for (const Diagnostic& warning : loadWarnings(project)) {
        fmt::print(stderr, "warning: {}: {}\n", source, describe({warning}));
    }
}

void printEncodingWarning(const std::string& file) {
    if (const auto warning = io::projectEncodingWarning(qt(file))) {
        fmt::print(stderr, "warning: {}: {}\n", file, *warning);
    }
}

Result<Project> loadProjectArgument(const std::string& file) {
    printEncodingWarning(file);
    auto project = io::loadProject(qt(file));
    if (project) {
        printLoadWarnings(file, *project);
    }
    return project;
}

Result<Project> loadBaseline(const std::string& name) {
    return name == "defaults" ? Project::defaults() : loadProjectArgument(name);
}

void ComparisonArguments::declareProjects(Arguments& arguments) {
    arguments.text("A", before_, "The project before, or defaults");
    arguments.text("B", after_, "The project after (default: --project, with any --set)");
}

Result<ComparedProjects> ComparisonArguments::resolve(const Project& project) const {
    const auto before = loadBaseline(before_);
    const auto after = after_ ? loadBaseline(*after_) : project;
    const auto conditions = conditions_.resolve(after.value_or(project).village());
    if (const Diagnostics problems = problemsOf(before, after, conditions); !problems.empty()) {
        return fail(problems);
    }
    return ComparedProjects{*before, *after, *conditions};
}

void KindArguments::declare(Arguments& arguments) {
    arguments.text("KIND", kind_, "The kind of map, such as village");
    arguments.text("--biome", biome_, "The biome's id (default: the first)");
}

Result<KindChoice> KindArguments::resolve(const Project& project) const {
    const auto kind = project.kind(kind_);
    if (!kind) {
        return fail(kind.error());
    }
    if (const auto started = requireEntries(project, EntryKind::Biome); !started && (*kind)->hasBiomes()) {
        return fail(started.error());
    }
    const auto variant = biome_ ? indexOfId((*kind)->variants(), *biome_, "biome") : std::size_t{0};
    if (!variant) {
        return failWithin("--biome", variant.error());
    }
    return KindChoice{*kind, *variant};
}

} // namespace lw::app
