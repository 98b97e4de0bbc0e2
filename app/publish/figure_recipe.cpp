#include "app/publish/figure_recipe.h"

#include "app/paint/qt_values.h"
#include "core/base/ids.h"
#include "core/planner/alternatives.h"

#include <QFile>
#include <QRegularExpression>
#include <fmt/format.h>

namespace lw::app {
namespace {

/// Pictures may be far larger than projects.
constexpr qint64 maxPictureBytes = qint64{1} << 30U;

void takeNumber(std::string_view text, NumberRange range, double& value) {
    if (const auto number = parseNumber(text); number && range.contains(*number)) {
        value = *number;
    }
}

} // namespace

Figure withRecipe(Figure figure, io::Recipe recipe, const FigureStyle& style) {
    recipe.addFlag("--no-title", style.title == "");
    if (!style.title.value_or("").empty()) {
        recipe.addOption("--title", *style.title);
    }
    if (style.backdrop != Backdrop::Light) {
        recipe.addOption("--ground", backdropIds[static_cast<std::size_t>(style.backdrop)]);
    }
    if (style.size) {
        recipe.addOption("--size", fmt::format("{}x{}", style.size->width(), style.size->height()));
    }
    figure.recipe = recipe.text();
    return figure;
}

Result<io::Recipe> loadRecipe(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.size() > maxPictureBytes) {
        return fail(path.toStdString(), file.isOpen() ? "is larger than the limit of 1 GB"
                                                      : "can't be read: " + file.errorString().toStdString());
    }
    const QByteArray bytes = file.read(file.size());
    auto recipe = recipeInPicture({bytes.constBegin(), bytes.constEnd()}).and_then(io::Recipe::parse);
    return recipe ? recipe : failWithin(path.toStdString(), recipe.error());
}

void addConditions(io::Recipe& recipe, const economy::Conditions& conditions) {
    const economy::Conditions plain;
    if (conditions.haul != plain.haul) {
        recipe.addOption("--haul", exactNumber(conditions.haul));
    }
    if (conditions.meadowShare != plain.meadowShare) {
        recipe.addOption("--meadow", exactNumber(conditions.meadowShare));
    }
    recipe.addFlag("--boost", conditions.boosted);
    for (const economy::ModifierInfo& modifier : economy::modifierInfos) {
        if (const double factor = conditions.modifiers.*modifier.value; factor != 1) {
            recipe.addOption("--modifier", fmt::format("{}={}", modifier.id, exactNumber(factor)));
        }
    }
    for (const auto& [good, factor] : conditions.modifiers.byGood) {
        recipe.addOption("--modifier", fmt::format("{}={}", good, exactNumber(factor)));
    }
    if (conditions.period != plain.period) {
        recipe.addOption("--per", std::string(periodInfo(conditions.period).id));
    }
}

economy::Conditions conditionsIn(const io::Recipe& recipe) {
    economy::Conditions conditions{.boosted = !recipe.given("--boost").empty()};
    takeNumber(join(recipe.given("--haul"), " "), economy::haulRange, conditions.haul);
    takeNumber(join(recipe.given("--meadow"), " "), {0, 1}, conditions.meadowShare);
    for (const std::string& assignment : recipe.given("--modifier")) {
        const std::vector<std::string> parts = split(assignment, '=');
        if (const economy::ModifierInfo* modifier = findById(economy::modifierInfos, parts.front())) {
            takeNumber(parts.back(), economy::modifierRange, conditions.modifiers.*modifier->value);
        } else if (isValidId(parts.front())) {
            takeNumber(parts.back(), economy::modifierRange,
                       conditions.modifiers.byGood.try_emplace(parts.front(), 1).first->second);
        }
    }
    if (const auto period = indexOfId(economy::periodInfos, join(recipe.given("--per"), " "), "period")) {
        conditions.period = static_cast<economy::Period>(*period);
    }
    return conditions;
}

void addProductionValues(io::Recipe& recipe, const Project& project) {
    for (const char* part : {"production", "goods", "biomes"}) {
        recipe.addValues(project, village::rulesPath() / part);
    }
    for (const village::Building& building : project.village().buildings) {
        for (const char* part : {"amount", "cycle_seconds", "inputs", "boost", "gains_from_meadow"}) {
            recipe.addValues(project, buildingPath(building) / part);
        }
        for (const char* part : {"by_products", "upkeep", "workers"}) {
            if (project.find(buildingPath(building) / part) != nullptr) {
                recipe.addValues(project, buildingPath(building) / part);
            }
        }
    }
}

void addPlannedValues(io::Recipe& recipe, const Project& project) {
    addProductionValues(recipe, project);
    for (const JsonPath& part : {village::rulesPath() / "generator", village::rulesPath() / "buildings",
                                 realm::planningPath(), JsonPath("realm.ranks")}) {
        recipe.addValues(project, part);
    }
}

void addGeneratorValues(io::Recipe& recipe, const Project& project, const MapKind& kind,
                        std::size_t variant) {
    for (const Parameter& parameter : kind.parameters(variant)) {
        recipe.addValues(project, parameter.path);
        recipe.addChoice(project, parameter.path);
    }
}

std::vector<std::string> commandOf(const io::Recipe& recipe) {
    // An option without its value stands for something that has no file.
    if (std::ranges::any_of(recipe.options, [](const std::string& option) {
            return option.find('=') + 1 == option.size();
        })) {
        return {};
    }
    if (recipe.figure != "view") {
        return recipe.words();
    }
    if (recipe.kind != "realm") {
        return {};
    }
    std::vector<std::string> words{"plan"};
    for (const std::string& option : recipe.options) {
        const std::size_t site = option.starts_with("--pin=") ? option.find(':') : std::string::npos;
        words.push_back(site == std::string::npos ? option : "--site=" + option.substr(site + 1));
    }
    words.push_back("--steady=" + exactNumber(planner::usualSteadiness));
    return words;
}

std::string shellCommand(const std::vector<std::string>& words) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_.,=/:+-]+\z)");
    std::vector<std::string> quoted;
    quoted.reserve(words.size());
    for (const std::string& word : words) {
        quoted.push_back(plain.match(qt(word)).hasMatch() ? word
                                                          : "'" + join(split(word, '\''), R"('"'"')") + "'");
    }
    return join(quoted, " ");
}

} // namespace lw::app
