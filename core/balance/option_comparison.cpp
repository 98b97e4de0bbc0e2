#include "core/balance/option_comparison.h"

#include "core/base/ids.h"
#include "core/kinds/village/village_kind.h"
#include "core/project/values.h"
#include "core/survey/condition.h"
#include "core/survey/survey.h"

#include <fmt/format.h>

namespace lw {
namespace {

/// Fills in one option's column. Rows are made as they are first met, since options may differ in them.
class OptionColumn {
public:
    OptionColumn(OptionComparison& comparison, std::size_t column, const Project& project,
                 std::stop_token stop)
        : comparison_(comparison), column_(column), project_(project), stop_(std::move(stop)) {}

    void addStrength() {
        ComparedGroup& strength = group({"strength", "Strength", 2, 1});
        for (const village::Biome& biome : project_.village().biomes) {
            put(strength, {biome.id, biome.shortName}, "strength(" + biome.id + ')');
        }
    }

    void addPlans(int rank) {
        ComparedGroup& plans = group({"plan", fmt::format("Baskets an hour at rank {}", rank), 1});
        for (const realm::Basket& basket : project_.realm().planning.baskets) {
            put(plans, {basket.id, basket.name}, fmt::format("baskets({}, {})", basket.id, rank));
        }
    }

    void addChecks() {
        for (const Check& check : project_.checks()) {
            const bool passed = runCheck(project_, check, {.stop = stop_}).passed;
            cell(group({"checks", "Checks"}), {check.id, check.name}) =
                std::string(passed ? "passes" : "fails");
        }
    }

    void addRates(const std::string& id) {
        if (const village::Building* building = findById(project_.village().buildings, id)) {
            ComparedGroup& rates = group({"rate." + id, building->name + ", output an hour", 1});
            rates.assumed |= building->rateAssumed;
            for (const village::Biome& biome : project_.village().biomes) {
                put(rates, {biome.id, biome.shortName}, fmt::format("rate({}, {})", id, biome.id));
            }
        }
    }

    void addMeans(const std::string& id, const SeedRange& seeds) {
        const std::shared_ptr<const MapKind> kind = project_.kind(village::kindId).value();
        const auto metric = findMetric(kind->metrics(), id);
        for (std::size_t biome = 0; metric && biome < project_.village().biomes.size(); ++biome) {
            Survey survey({*metric});
            survey.add(*kind->generator(biome), seeds, {.stop = stop_});
            const village::Biome& surveyed = project_.village().biomes[biome];
            const std::string title =
                fmt::format("{}, mean of {}", kind->metrics()[static_cast<std::size_t>(*metric)].name,
                            counted(static_cast<long long>(seeds.count()), "map"));
            const double mean = survey.distributions.front().mean();
            cell(group({"metric." + id, title, 1}), {surveyed.id, surveyed.shortName}) =
                std::isfinite(mean) ? CellValue(mean) : CellValue();
        }
    }

    void addExpression(const std::string& expression) {
        put(group({"value", "Values", 3}), {expression, expression}, expression);
    }

private:
    ComparedGroup& group(ComparedGroup fresh) {
        const auto known = std::ranges::find(comparison_.groups, fresh.id, &ComparedGroup::id);
        return known != comparison_.groups.end() ? *known : comparison_.groups.emplace_back(std::move(fresh));
    }

    CellValue& cell(ComparedGroup& within, const TableHeading& row) const {
        const auto index = static_cast<std::size_t>(
            std::ranges::find(within.rows, row.id, &TableHeading::id) - within.rows.begin());
        if (index == within.rows.size()) {
            within.rows.push_back(row);
            within.values.emplace_back(comparison_.options.size());
        }
        return within.values[index][column_];
    }

    void put(ComparedGroup& within, const TableHeading& row, const std::string& expression) {
        CellValue& value = cell(within, row);
        within.assumed |= restsOnAssumedPlan(project_, expression);
        if (const auto found = evaluateValue(project_, expression, {.stop = stop_});
            found && found->present()) {
            value = found->type == ValueType::Number ? CellValue(found->number) : CellValue(found->text());
        }
    }

    OptionComparison& comparison_;
    std::size_t column_;
    const Project& project_;
    std::stop_token stop_;
};

/// Something that one option lacks is a gap in the table; something that all lack is a slip.
Diagnostics unknownSubjects(const std::vector<Project>& projects, const OptionQuestion& question) {
    Diagnostics problems;
    const auto requireInAny = [&](const auto& lookUp) {
        if (std::ranges::none_of(projects, [&](const Project& each) { return lookUp(each).has_value(); })) {
            std::ranges::copy(problemsOf(lookUp(projects.front())), std::back_inserter(problems));
        }
    };
    for (const std::string& id : question.rates) {
        requireInAny(
            [&](const Project& each) { return indexOfId(each.village().buildings, id, "building"); });
    }
    for (const std::string& id : question.metrics) {
        requireInAny([&](const Project& each) {
            return findMetric(each.kind(village::kindId).value()->metrics(), id);
        });
    }
    for (const std::string& expression : question.expressions) {
        requireInAny([&](const Project& each) { return parseValue(each, expression, {.planner = nullptr}); });
    }
    return problems;
}

} // namespace

Table OptionComparison::table() const {
    Table table{"Options side by side", "Figure"};
    table.decimals = 2;
    for (const Option& option : options) {
        table.columns.push_back({option.id, option.name});
    }
    for (const ComparedGroup& group : groups) {
        for (std::size_t row = 0; row < group.rows.size(); ++row) {
            table.rows.push_back(
                {group.id + '.' + group.rows[row].id, group.title + ": " + group.rows[row].label});
            for (const CellValue& value : group.values[row]) {
                table.cells.push_back(value != CellValue()
                                          ? TableCell{value, {}, group.assumed}
                                          : TableCell{.note = "This option has no such value"});
            }
        }
    }
    return table;
}

Result<OptionComparison> compareOptions(const Project& project, const OptionQuestion& question,
                                        const std::stop_token& stop,
                                        const std::function<void(double)>& progress) {
    std::vector<Option> known = optionsOf(project);
    known.insert(known.begin(), {mainOptionId, "Main"});
    OptionComparison comparison;
    std::vector<Project> projects;
    for (const std::string& id : question.options.empty() ? idsOf(known) : question.options) {
        const auto own = withOption(project, id);
        if (!own) {
            return fail(own.error());
        }
        if (findById(comparison.options, id) == nullptr) {
            comparison.options.push_back(*findById(known, id));
            projects.push_back(*own);
        }
    }
    if (Diagnostics problems = unknownSubjects(projects, question); !problems.empty()) {
        return fail(std::move(problems));
    }
    for (std::size_t index = 0; index < projects.size() && !stop.stop_requested(); ++index) {
        OptionColumn column(comparison, index, projects[index], stop);
        column.addStrength();
        column.addPlans(question.rank);
        column.addChecks();
        for (const std::string& id : question.rates) {
            column.addRates(id);
        }
        for (const std::string& id : question.metrics) {
            column.addMeans(id, question.seeds);
        }
        for (const std::string& expression : question.expressions) {
            column.addExpression(expression);
        }
        if (progress) {
            progress(static_cast<double>(index + 1) / static_cast<double>(projects.size()));
        }
    }
    return comparison;
}

} // namespace lw
