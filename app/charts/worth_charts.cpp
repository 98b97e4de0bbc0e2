#include "app/charts/worth_charts.h"

#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "core/base/ids.h"
#include "core/base/no_value.h"
#include "core/planner/worth/prices.h"
#include "core/planner/worth/strength.h"

#include <fmt/format.h>

#include <cmath>

namespace lw::app {
namespace {

/// Smaller parts of a strength are left together as the rest.
constexpr double leastShownPart = 0.04;

std::string digitsText(double value, int digits) {
    const int whole = value == 0 ? 1 : static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1;
    return shortNumber(value, std::clamp(digits - whole, 0, 9));
}

std::string worthTerms(const ChartSubject& subject, bool assumed) {
    const std::string terms = describe(economy::Conditions{.modifiers = subject.conditions.modifiers});
    return "real haul" + terms.substr(std::min(terms.size(), terms.find(','))) +
           (assumed ? "; rests on assumed values" : "");
}

QString percentOffMean(double strength) {
    const std::string percent = fixedNumber(100 * std::abs(strength - 1), 0);
    return qt((percent == "0" ? "" : strength > 1 ? "+" : "−") + percent + '%');
}

DivergingRow strengthRow(const Project& project, const village::Biome& biome,
                         const planner::BiomeStrength& own, double before) {
    const village::Rules& rules = project.village();
    DivergingRow row{qt(biome.shortName),
                     qt(fmt::format("{}: {}, {}", biome.shortName, fixedNumber(own.strength, 2),
                                    planner::strengthInWords(own.strength))),
                     {{100 * (own.strength - 1), qt(biome.color), percentOffMean(own.strength)}}};
    if (std::abs(before - own.strength) >= 0.0005) {
        row.bars.front().before = 100 * (before - 1);
        row.tip += "\nBefore: " + percentOffMean(before);
    }
    for (std::size_t basket = 0; basket < own.byBasket.size(); ++basket) {
        row.tip += qt("\nFor " + project.realm().planning.baskets[basket].name + ": ") +
                   (std::isnan(own.byBasket[basket]) ? "no plan" : percentOffMean(own.byBasket[basket]));
    }
    for (const village::GoodIndex good : own.mainGoods()) {
        if (const double share = own.byGood[good] / own.strength; share >= leastShownPart) {
            row.parts.push_back({{qt(rules.goods[good].name), qt(rules.goods[good].color)}, share});
            row.tip += qt(fmt::format("\n{}% from {}", fixedNumber(100 * share, 0), rules.goods[good].name));
        }
    }
    return row;
}

/// No value without a baseline, or if that lacks the entry.
template <class List, class Value>
double valueBefore(const ChartSubject& subject, List village::Rules::*list, const std::string& id,
                   const Value& valueAt) {
    const auto index = subject.baselineProject != nullptr
                           ? indexOfId(subject.baselineProject->village().*list, id, "")
                           : fail({});
    return index ? valueAt(*index) : noValue;
}

std::optional<double> ifShownOtherwise(double before, double now, int decimals) {
    return !std::isnan(before) && !std::isnan(now) &&
                   fixedNumber(before, decimals) != fixedNumber(now, decimals)
               ? std::optional(before)
               : std::nullopt;
}

std::shared_ptr<const planner::Prices> pricesIn(const Project* project, const ChartSubject& subject) {
    return project != nullptr ? planner::pricesOf(*project, subject.conditions.modifiers, subject.stop)
                              : nullptr;
}

} // namespace

std::string figureText(double value) {
    return std::isnan(value) ? "none" : digitsText(value, 4);
}

std::string changeText(double change) {
    return (change > 0   ? "+"
            : change < 0 ? "−"
                         : "") +
           digitsText(std::abs(change), std::abs(change) < 1 ? 2 : 3);
}

ChartSpec strengthChart(const village::Rules& rules, const ChartSubject& subject) {
    const auto strengthsIn = [&subject](const Project* project) {
        return project != nullptr ? planner::strengthsOf(*project, subject.conditions.modifiers, subject.stop)
                                  : nullptr;
    };
    const auto now = strengthsIn(subject.project);
    const auto before = strengthsIn(subject.baselineProject);
    if (!now || now->baskets == 0) {
        return DiagramSpec{
            {"Biome strength",
             "No basket can be delivered, so no village has a worth. The Realm view says why."}};
    }
    DivergingSpec spec{
        .heading = {"Biome strength", qt(fmt::format("What a village there adds to a realm; {}",
                                                     worthTerms(subject, !now->assumed.empty())))},
        .valueTitle = "% against the mean",
        .centreName = qt("Mean, over " + now->casesText()),
        .partsTitle = "The goods that earn it",
        .leastReach = 10};
    for (std::size_t index = 0; index < rules.biomes.size(); ++index) {
        const double old =
            valueBefore(subject, &village::Rules::biomes, rules.biomes[index].id,
                        [&](std::size_t biome) { return before ? before->biomes[biome].strength : noValue; });
        spec.rows.push_back(strengthRow(*subject.project, rules.biomes[index], now->biomes[index], old));
    }
    return spec;
}

ChartSpec pricesChart(const village::Rules& rules, const ChartSubject& subject) {
    const auto now = pricesIn(subject.project, subject);
    const auto before = pricesIn(subject.baselineProject, subject);
    BarChartSpec spec{.heading = {"Fair prices", qt("What one more of each good costs the best realm; " +
                                                    worthTerms(subject, now && now->assumed))},
                      .valueTitle = "Worth of one unit",
                      .decimals = 2,
                      .series = {{}},
                      .referenceName = "Typed worth",
                      .missingText = "can't be made"};
    for (std::size_t index = 0; now && index < rules.goods.size(); ++index) {
        const village::Good& good = rules.goods[index];
        const double price = now->goods[index];
        const double old = valueBefore(subject, &village::Rules::goods, good.id,
                                       [&](std::size_t at) { return before ? before->goods[at] : noValue; });
        spec.categories.push_back({qt(good.name), good.worth, qt(good.color)});
        spec.series.front().bars.push_back(
            {.value = std::isnan(price) ? std::nullopt : std::optional(price),
             .tip = qt(fmt::format("{}: fair price {}, typed worth {}", good.name, figureText(price),
                                   exactNumber(good.worth))),
             .before = ifShownOtherwise(old, price, spec.decimals)});
    }
    return spec;
}

ChartSpec paybackChart(const village::Rules& rules, const ChartSubject& subject) {
    const auto now = pricesIn(subject.project, subject);
    const auto before = pricesIn(subject.baselineProject, subject);
    const auto minutesIn = [](const std::shared_ptr<const planner::Prices>& prices, std::size_t building) {
        return prices && prices->recipes[building] ? 60 * prices->recipes[building]->paybackHours() : noValue;
    };
    BarChartSpec spec{
        .heading = {"Payback time",
                    qt("From the start of building until its margin has paid for it, at fair prices; " +
                       worthTerms(subject, now && now->assumed))},
        .valueTitle = "Minutes",
        .series = {{}},
        .referenceName = "At typed worth",
        .missingText = "never"};
    for (std::size_t index = 0; now && index < rules.buildings.size(); ++index) {
        const village::Building& building = rules.buildings[index];
        if (!building.product()) {
            continue;
        }
        const std::optional<planner::RecipeAccount>& account = now->recipes[index];
        const double minutes = minutesIn(now, index);
        const double atWorth = account ? 60 * account->paybackHoursAtWorth() : noValue;
        const double old =
            valueBefore(subject, &village::Rules::buildings, building.id, std::bind_front(minutesIn, before));
        spec.categories.push_back({qt(building.name),
                                   std::isnan(atWorth) ? std::nullopt : std::optional(atWorth),
                                   qt(building.color)});
        spec.series.front().bars.push_back(
            {.value = std::isnan(minutes) ? std::nullopt : std::optional(minutes),
             .tip = qt(account ? fmt::format("{} in {}: costs {} and earns {} an hour\nAt typed worth: costs "
                                             "{} and earns {} an hour",
                                             building.name, rules.biomes[account->biome].shortName,
                                             figureText(account->buildCost), figureText(account->margin),
                                             figureText(account->buildCostAtWorth),
                                             figureText(account->marginAtWorth))
                               : building.name + ": the best realm can't run it"),
             .before = ifShownOtherwise(old, minutes, spec.decimals)});
    }
    return spec;
}

ChartSpec tornadoChart(const planner::Sensitivity& sensitivity) {
    const QString title = qt("What moves " + std::string(trim(sensitivity.request.expression)));
    if (sensitivity.effects.empty()) {
        return DiagramSpec{{title, sensitivity.request.onlyAssumed
                                       ? "No assumed value moves it."
                                       : "No value moves it when it rises by a tenth."}};
    }
    const std::size_t all =
        sensitivity.request.onlyAssumed ? sensitivity.assumedNames.size() : sensitivity.moving;
    const std::string kind = sensitivity.request.onlyAssumed ? "assumed value" : "value";
    const bool anyAssumed = std::ranges::any_of(
        sensitivity.effects, [](const planner::NumberEffect& effect) { return effect.number.assumed; });
    // These two colours suit both themes.
    const Theme& theme = Theme::light();
    DivergingSpec spec{
        .heading = {title, qt((all > sensitivity.effects.size()
                                   ? fmt::format("The {} with most effect, of {}",
                                                 counted(std::ssize(sensitivity.effects), kind), all)
                                   : "Every " + kind + " that has an effect") +
                              (anyAssumed ? "; * is assumed" : ""))},
        .valueTitle = "Change in the figure",
        .centreName = qt("Now " + figureText(sensitivity.value)),
        .key = {{"↑ The value a tenth higher", theme.above}, {"↓ A tenth lower", theme.below}}};
    for (const planner::NumberEffect& effect : sensitivity.effects) {
        spec.rows.push_back(
            {qt(effect.name + (effect.number.assumed ? "*" : "")),
             qt(fmt::format("{} is {}{}\nA tenth higher gives {}, and a tenth lower {}\n{}", effect.name,
                            exactNumber(effect.number.value), effect.number.assumed ? " (assumed)" : "",
                            figureText(sensitivity.value + effect.up),
                            figureText(sensitivity.value + effect.down), effect.number.path.text())),
             {{effect.up, theme.above, qt("↑ " + changeText(effect.up))}}});
        if (effect.down != 0) {
            spec.rows.back().bars.push_back({effect.down, theme.below, qt("↓ " + changeText(effect.down))});
        }
    }
    return spec;
}

} // namespace lw::app
