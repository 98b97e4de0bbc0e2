#include "app/charts/balance_charts.h"

#include "app/paint/qt_values.h"
#include "core/base/ids.h"
#include "core/economy/chain.h"
#include "core/economy/score.h"

#include <fmt/format.h>

namespace lw::app {
namespace {

using village::Biome;
using village::Rules;

constexpr int longestHaul = 30;

/// The values of a biome under some rules: the project's, or the baseline's.
using ValuesOf = std::function<std::vector<std::optional<double>>(const Rules&, const Biome&)>;

const Biome* biomeBefore(const Biome& biome, const ChartSubject& subject) {
    return subject.baseline != nullptr ? findById(subject.baseline->biomes, biome.id) : nullptr;
}

ValueSeries seriesOf(const Rules& rules, const Biome& biome, const ChartSubject& subject,
                     const ValuesOf& valuesOf) {
    ValueSeries series{qt(biome.shortName), qt(biome.color), valuesOf(rules, biome)};
    if (const Biome* old = biomeBefore(biome, subject)) {
        if (auto before = valuesOf(*subject.baseline, *old); before != series.values) {
            series.before = std::move(before);
        }
    }
    return series;
}

std::optional<double> outputOfGood(const Rules& rules, const std::string& id, const Biome* biome,
                                   const economy::Conditions& conditions) {
    const village::Good* good = findById(rules.goods, id);
    const auto best = good != nullptr
                          ? economy::bestOutput(rules, good - rules.goods.data(), biome, conditions)
                          : std::nullopt;
    return best ? std::optional(best->perHour) : std::nullopt;
}

std::optional<double> shownRate(std::optional<double> perHour, const ChartSubject& subject) {
    return perHour ? std::optional(subject.conditions.shown(*perHour)) : std::nullopt;
}

ChartSpec messageChart(const std::string& title, const std::string& message) {
    return DiagramSpec{{qt(title), qt(message)}};
}

ChartSpec unmadeChart(const Rules& rules, const ChartSubject& subject) {
    return messageChart(rules.goods[subject.good].name, unmadeMessage);
}

std::string conditionsNote(const village::Building& building, const economy::Conditions& conditions) {
    return describe(conditions) + (building.rateAssumed ? "; base rate assumed" : "");
}

DiagramBox stageBox(const Rules& rules, const economy::Chain& chain, std::size_t index,
                    const economy::Conditions& conditions) {
    const economy::ChainStage& stage = chain.stages[index];
    const village::Good& good = rules.goods[stage.good];
    DiagramBox box{stage.depth, qt(stage.building != nullptr ? stage.building->color : good.color)};
    box.lines +=
        qt(fmt::format("{} {} {}", conditions.shownText(stage.perHour), good.name, conditions.per()));
    if (stage.count) {
        box.title = qt(fmt::format("{} × {}", shortNumber(*stage.count, 2), stage.building->name));
        box.lines += qt("build " + shortNumber(std::ceil(*stage.count - 1e-9), 0));
        const bool tied = std::ranges::count_if(chain.stages, &economy::ChainStage::isBottleneck) > 1;
        box.badge = !stage.isBottleneck || chain.stages.size() == 1 ? ""
                    : tied                                          ? "Tied bottleneck"
                                                                    : "Bottleneck";
    } else {
        box.title = qt(good.name);
        box.lines += qt(stage.refusal);
        box.badge = index > 0 ? "Brought in" : "Can't be made";
    }
    box.tip = box.title + '\n' + box.lines.join('\n');
    if (stage.fromByProducts > 0) {
        box.tip +=
            qt(fmt::format("\n{} more comes as a by-product", conditions.shownText(stage.fromByProducts)));
    }
    return box;
}

} // namespace

ChartSpec radarChart(const Rules& rules, const ChartSubject& subject) {
    economy::Conditions plain = subject.conditions;
    plain.modifiers = {};
    std::vector<village::GoodIndex> goods;
    for (const bool onlyVaried : {true, false}) {
        for (village::GoodIndex good = 0; good < rules.goods.size() && (onlyVaried || goods.size() < 3);
             ++good) {
            const bool varies = std::ranges::any_of(
                rules.biomes, [&](const Biome& biome) { return biome.productivity[good] != 1; });
            if (economy::makerOf(rules, good) != nullptr && varies == onlyVaried) {
                goods.push_back(good);
            }
        }
    }
    SeriesChartSpec spec{
        .heading = {"Biome profile",
                    qt("Output as a multiple of neutral without modifiers; " + describe(subject.conditions))},
        .decimals = 2};
    std::vector<double> units;
    for (const village::GoodIndex good : goods) {
        spec.labels += qt(rules.goods[good].name);
        units.push_back(economy::bestOutput(rules, good, nullptr, plain)->perHour);
        spec.neutral.push_back(economy::bestOutput(rules, good, nullptr, subject.conditions)->perHour /
                               units.back());
    }
    const ValuesOf multiples = [&](const Rules& under, const Biome& biome) {
        std::vector<std::optional<double>> values;
        for (std::size_t i = 0; i < goods.size(); ++i) {
            const auto output = outputOfGood(under, rules.goods[goods[i]].id, &biome, subject.conditions);
            values.push_back(output ? std::optional(*output / units[i]) : std::nullopt);
        }
        return values;
    };
    for (const std::size_t biome : subject.biomes) {
        spec.series.push_back(seriesOf(rules, rules.biomes[biome], subject, multiples));
    }
    return spec;
}

ChartSpec spreadChart(const Rules& rules, const ChartSubject& subject) {
    std::vector<std::pair<double, village::GoodIndex>> goods;
    for (village::GoodIndex good = 0; good < rules.goods.size(); ++good) {
        if (const auto ends = economy::goodExtremes(rules, good, subject.conditions);
            ends && ends->best.perHour > ends->worst.perHour) {
            goods.emplace_back(ends->worst.perHour / ends->best.perHour, good);
        }
    }
    if (goods.empty()) {
        return messageChart("Spread", "No good's rate differs between biomes");
    }
    std::ranges::sort(goods);
    SeriesChartSpec spec{.heading = {"Spread from worst biome to best",
                                     qt("Goods that differ, " + describe(subject.conditions))},
                         .shape = SeriesChartSpec::Shape::Dots,
                         .valueTitle = qt("Units " + subject.conditions.per()),
                         .decimals = subject.decimals(1)};
    for (const auto& [share, good] : goods) {
        spec.labels += qt(rules.goods[good].name);
        spec.neutral.push_back(
            subject.conditions.shown(economy::bestOutput(rules, good, nullptr, subject.conditions)->perHour));
    }
    for (const Biome& biome : rules.biomes) {
        spec.series.push_back(seriesOf(rules, biome, subject, [&](const Rules& under, const Biome& there) {
            std::vector<std::optional<double>> values;
            values.reserve(goods.size());
            for (const auto& entry : goods) {
                values.push_back(shownRate(
                    outputOfGood(under, rules.goods[entry.second].id, &there, subject.conditions), subject));
            }
            return values;
        }));
    }
    return spec;
}

ChartSpec haulChart(const Rules& rules, const ChartSubject& subject) {
    if (subject.makers(rules).empty()) {
        return unmadeChart(rules, subject);
    }
    const auto outputs = [&](const Rules& under, const Biome* biome) {
        std::vector<std::optional<double>> values(longestHaul + 1);
        ChartSubject hauled = subject;
        for (int haul = 0; haul <= longestHaul; ++haul) {
            hauled.conditions.haul = haul;
            if (const village::Building* maker = makerUnder(under, biome, rules, hauled)) {
                const economy::Rate rate = economy::rateOfGood(
                    under, *maker, *goodUnder(under, rules, subject), biome, hauled.conditions);
                values[haul] = rate.buildable() ? shownRate(rate.output.perHour, subject) : std::nullopt;
            }
        }
        return values;
    };
    // The conditions start with the haul, which is this chart's axis.
    const QString others = qt(describe(subject.conditions)).section(", ", 1).replace("boosted", "boosts");
    SeriesChartSpec spec{.heading = {qt(subject.makersName(rules) + " output against haul"),
                                     (others.isEmpty() ? "No modifiers" : "With " + others) +
                                         (subject.restsOnAssumedRate(rules) ? "; base rate assumed" : "")},
                         .shape = SeriesChartSpec::Shape::Lines,
                         .valueTitle = qt(rules.goods[subject.good].name + ' ' + subject.conditions.per()),
                         .positionTitle = "Tiles to the stockpile",
                         .decimals = subject.decimals(1)};
    for (const auto& neutral : outputs(rules, nullptr)) {
        spec.labels += qt(counted(std::ssize(spec.neutral), "tile"));
        spec.neutral.push_back(*neutral);
    }
    for (const std::size_t biome : subject.biomes) {
        spec.series.push_back(
            seriesOf(rules, rules.biomes[biome], subject,
                     [&](const Rules& under, const Biome& there) { return outputs(under, &there); }));
    }
    return spec;
}

ChartSpec factorsChart(const Rules& rules, const ChartSubject& subject) {
    const Biome& biome = rules.biomes[subject.biomes.front()];
    const village::Building* building = subject.maker(rules, &biome);
    if (building == nullptr) {
        return unmadeChart(rules, subject);
    }
    const std::string title = fmt::format("{} in {}, factor by factor", building->name, biome.shortName);
    const economy::Rate rate =
        economy::rateOfGood(rules, *building, subject.good, &biome, subject.conditions);
    if (!rate.buildable()) {
        return messageChart(title, "It can't be built here: " + *rate.refusal);
    }
    const economy::Rate old = rateBefore(rules, biome, subject).value_or(rate);
    BarChartSpec spec{
        .heading = {qt(title), qt("The running product; " + conditionsNote(*building, subject.conditions))},
        .valueTitle = qt(rules.goods[subject.good].name + ' ' + subject.conditions.per()),
        .decimals = subject.decimals(1),
        .series = {{"", qt(biome.color)}},
        .referenceName = "Base"};
    const double base = subject.conditions.shown(rate.basePerHour);
    double value = base;
    double before = subject.conditions.shown(old.basePerHour);
    const auto addStep = [&](const std::string& label) {
        spec.categories.push_back({qt(label), base});
        spec.series.front().bars.push_back(
            {.value = value,
             .tip = qt(label + ": " + fixedNumber(value, spec.decimals)),
             .before = before != value ? std::optional(before) : std::nullopt});
    };
    addStep("base");
    for (std::size_t i = 0; i < rate.factors.size(); ++i) {
        const economy::Factor& factor = rate.factors[i];
        value *= factor.value;
        before *= old.factors[i].value;
        if (factor.value != 1 || old.factors[i].value != 1) {
            addStep(fmt::format("{} ×{}", factor.name, shortNumber(factor.value)));
        }
    }
    spec.categories.back().emphasised = true;
    return spec;
}

ChartSpec chainChart(const Rules& rules, const ChartSubject& subject) {
    const Biome& biome = rules.biomes[subject.biomes.front()];
    const village::Building* building = subject.maker(rules, &biome);
    if (building == nullptr) {
        return unmadeChart(rules, subject);
    }
    const economy::Conditions& conditions = subject.conditions;
    const economy::Chain chain = economy::chainOf(rules, *building, &biome, conditions, subject.good);
    std::string summary =
        fmt::format("Net {} {} {} for {}", conditions.shownText(chain.netPerBuilding),
                    rules.goods[subject.good].name, conditions.per(),
                    chain.buildings == 1 ? "its one building"
                                         : "each of " + shortNumber(chain.buildings, 2) + " buildings");
    const Biome* oldBiome = biomeBefore(biome, subject);
    if (const auto* old =
            oldBiome != nullptr ? makerUnder(*subject.baseline, oldBiome, rules, subject) : nullptr) {
        const double before = economy::chainOf(*subject.baseline, *old, oldBiome, conditions,
                                               goodUnder(*subject.baseline, rules, subject))
                                  .netPerBuilding;
        summary +=
            before != chain.netPerBuilding ? fmt::format(" (before: {})", conditions.shownText(before)) : "";
    }
    summary += chain.workers > 0 ? fmt::format("; {} workers", shortNumber(chain.workers, 1)) : "";
    for (const economy::Flow& spare : chain.spare) {
        summary += fmt::format("; {} {} to spare", conditions.shownText(spare.perHour),
                               rules.goods[spare.good].name);
    }
    summary += "; " + conditionsNote(*building, conditions);
    const auto couldBeBoosted = [](const economy::ChainStage& stage) {
        return stage.count && stage.building->boost;
    };
    summary +=
        !conditions.boosted && std::ranges::any_of(chain.stages, couldBeBoosted) ? "; without boosts" : "";
    DiagramSpec spec;
    for (std::size_t stage = 0; stage < chain.stages.size(); ++stage) {
        spec.boxes.push_back(stageBox(rules, chain, stage, conditions));
    }
    for (const economy::ChainLink& link : chain.links) {
        if (link.closesCycle) {
            spec.boxes[link.consumer].badge = "Cycle";
            summary += fmt::format(". Cycle: {} uses {} {} {}", chain.stages[link.consumer].building->name,
                                   conditions.shownText(link.perHour),
                                   rules.goods[chain.stages[link.supplier].good].name, conditions.per());
        } else {
            spec.arrows.push_back({link.supplier, link.consumer});
        }
    }
    spec.heading = {qt(fmt::format("What feeds one {} in {}", building->name, biome.shortName)), qt(summary)};
    return spec;
}

ChartSpec scoresChart(const Rules& rules, const ChartSubject& subject) {
    const auto scoreIn = [&](const Rules& under, const Biome* biome) {
        return subject.conditions.shown(economy::scoreOf(under, biome, subject.conditions));
    };
    const double neutral = scoreIn(rules, nullptr);
    BarChartSpec spec{
        .heading = {"Biome scores", qt("One building for each good, " + describe(subject.conditions))},
        .valueTitle = qt("Worth " + subject.conditions.per()),
        .decimals = subject.decimals(0),
        .series = {{}},
        .referenceName = qt("Neutral " + fixedNumber(neutral, subject.decimals(0)))};
    for (const Biome& biome : rules.biomes) {
        const double score = scoreIn(rules, &biome);
        const Biome* old = biomeBefore(biome, subject);
        const double before = old != nullptr ? scoreIn(*subject.baseline, old) : score;
        spec.categories.push_back({qt(biome.shortName), neutral, qt(biome.color)});
        spec.series.front().bars.push_back(
            {.value = score,
             .tip = qt(biome.shortName + ": " + fixedNumber(score, 1)),
             .before = before != score ? std::optional(before) : std::nullopt});
    }
    return spec;
}

} // namespace lw::app
