#include "app/shell/export/figure_restore.h"

#include "app/paint/qt_values.h"
#include "app/publish/figure_recipe.h"
#include "app/publish/map_subject.h"
#include "app/publish/realm_pictures.h"
#include "app/ui/dialogs.h"
#include "app/ui/export/figure_host.h"
#include "core/base/ids.h"
#include "core/kinds/village/village_kind.h"

#include "app/publish/survey_pictures.h"
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::app {
namespace {

constexpr std::size_t changesInSight = 8;

enum class ValuesAnswer { Take, Keep, Cancel };

bool isOfMaps(const io::Recipe& recipe) {
    return recipe.figure == "map" || isSurveyRecipe(recipe);
}

std::string viewFor(const io::Recipe& recipe) {
    if (isRealmRecipe(recipe)) {
        return "realm";
    }
    if (isSurveyRecipe(recipe)) {
        return "survey";
    }
    if (!recipe.given("--layout").empty() ||
        (recipe.kind == village::kindId && !recipe.given("--overlay").empty())) {
        return "layout";
    }
    return recipe.figure == "view" ? recipe.kind : isOfMaps(recipe) ? recipe.figure : "balance";
}

/// What the recipe names that the project lacks.
Result<void> checkSubject(const io::Recipe& recipe, const Project& project) {
    if (!isOfMaps(recipe)) {
        return {};
    }
    if (const auto files = recipe.given("--from"); !files.empty()) {
        return fail(
            "",
            fmt::format("The picture shows the map in the file {}. Open that {}.", inQuotes(files.front()),
                        recipe.kind == village::kindId ? "in the Layout view" : "with File > Open Map File"));
    }
    for (const std::string& layout : recipe.given("--layout")) {
        if (const auto found = indexOfId(project.village().layouts, layout, "layout"); !found) {
            return fail(found.error());
        }
    }
    return project.kind(recipe.kind).and_then([&](const auto& kind) {
        return recipe.biome.empty()
                   ? Result<void>()
                   : indexOfId(kind->variants(), recipe.biome, "biome").map([](std::size_t) {});
    });
}

ValuesAnswer askAboutValues(QWidget& window, const Edits& edits, const Project& project) {
    QStringList lines;
    for (const Edit& edit : edits) {
        const auto words = [](const Json& value) {
            return value.is_null()      ? "automatic"
                   : value.is_boolean() ? (value == true ? "1" : "0")
                                        : formatJsonLine(value);
        };
        lines += qt(fmt::format("{}: {} → {}", edit.path.text(),
                                words(withoutAssumedMark(*findJson(project.json(), edit.path))),
                                words(*edit.value)));
    }
    QMessageBox box(
        QMessageBox::Question, "Landwright",
        qt(fmt::format("<b>The picture was made with {}.</b>", counted(std::ssize(edits), "other value"))) +
            "<p>" + html(lines.mid(0, changesInSight).join('\n')) +
            "</p><p>Change the project to match? Undo takes it back.</p>",
        QMessageBox::Cancel, &window);
    if (edits.size() > changesInSight) {
        box.setDetailedText(lines.join('\n'));
    }
    const QAbstractButton* take = box.addButton("&Use Its Values", QMessageBox::YesRole);
    QPushButton* keep = box.addButton("&Keep Mine", QMessageBox::NoRole);
    box.setDefaultButton(keep);
    box.exec();
    return box.clickedButton() == take   ? ValuesAnswer::Take
           : box.clickedButton() == keep ? ValuesAnswer::Keep
                                         : ValuesAnswer::Cancel;
}

void followRecipe(Workspace& workspace, const io::Recipe& recipe) {
    // The charts and tables of other kinds have the kind's id before their own.
    if (recipe.figure != "view" && !workspace.setKind(split(recipe.kind, '-').front())) {
        workspace.showVillages();
    }
    workspace.setAssumed(
        parseAssumed(*workspace.shownGenerator(), recipe.given("--assume")).value_or(Assumed()));
    // A chart may list several biomes, and survives the loss of one.
    if (const auto variant =
            indexOfId(workspace.kind().variants(), split(recipe.biome, ',').front(), "biome")) {
        workspace.setVariant(*variant);
    }
    workspace.setSeed(recipe.seed.value_or(workspace.seed()));
    if (recipe.figure == "map") {
        const MapRequest request = mapRequestIn(recipe);
        const auto stage = indexOfId(workspace.kind().stages(), request.stage.value_or(""), "stage");
        workspace.setStage(stage ? static_cast<StageIndex>(*stage) : StageIndex::Last);
        MapLook look = request.options.look;
        look.overlay = workspace.showsVillages() ? "" : request.overlay.value_or("");
        workspace.setLook(look);
    } else if (!isOfMaps(recipe)) {
        if (const auto good =
                indexOfId(workspace.project().village().goods, join(recipe.given("--good"), ""), "good")) {
            workspace.setGood(*good, join(recipe.given("--building"), ""));
        }
        workspace.setConditions(conditionsIn(recipe));
    }
    workspace.requestView(qt(viewFor(recipe)));
}

} // namespace

void restoreFigure(const QString& path, Workspace& workspace, QWidget& window) {
    const auto recipe = loadRecipe(path);
    const auto known =
        recipe.and_then([&](const io::Recipe& read) { return checkSubject(read, workspace.project()); });
    if (!known) {
        return showProblems(&window, "The picture's view can't be restored. Nothing was changed.",
                            known.error());
    }
    const Edits edits = recipe->editsFor(workspace.project());
    const ValuesAnswer answer =
        edits.empty() ? ValuesAnswer::Keep : askAboutValues(window, edits, workspace.project());
    if (answer == ValuesAnswer::Cancel) {
        return;
    }
    if (answer == ValuesAnswer::Take) {
        if (const auto applied =
                workspace.document().apply("Use the values of " + QFileInfo(path).fileName(), edits);
            !applied) {
            return showProblems(&window, "The picture's values can't be used. Nothing was changed.",
                                applied.error());
        }
    }
    followRecipe(workspace, *recipe);
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (auto* host = dynamic_cast<FigureHost*>(widget); host != nullptr && host->showRecipe(*recipe)) {
            break;
        }
    }
    const int generator = workspace.map().map().generatorVersion;
    if (isOfMaps(*recipe) && recipe->generator.value_or(generator) != generator) {
        showProblems(
            &window, "The map may differ from the picture.",
            {{"", fmt::format(
                      "The picture is from version {} of the generator, and this project uses version {}.",
                      *recipe->generator, generator)}});
    }
}

} // namespace lw::app
