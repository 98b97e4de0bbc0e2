#include "app/shell/export/figure_restore.h"

#include "app/paint/qt_values.h"
#include "app/publish/figure_recipe.h"
#include "app/publish/map_subject.h"
#include "app/shell/views.h"
#include "app/ui/dialogs.h"
#include "app/ui/export/figure_host.h"
#include "app/views/view.h"
#include "core/base/ids.h"
#include "core/map/game_maps.h"
#include "core/project/worlds.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::app {
namespace {

constexpr std::size_t changesInSight = 8;

enum class ValuesAnswer { Take, Keep, Cancel };

bool isOfMaps(const FigureRequest& request) {
    return request.as<MapRequest>() != nullptr || request.as<SurveyChoice>() != nullptr;
}

std::string viewFor(const FigureRequest& request, const QWidget& window) {
    const auto* named = request.as<ViewChoice>();
    std::string home = named != nullptr ? named->id : "";
    for (const ViewInfo& info : viewInfos()) {
        if (static_cast<const View*>(window.findChild<QWidget*>(qt(info.id) + " view"))->isHomeOf(request)) {
            home = info.id;
        }
    }
    return home;
}

/// What the request names that the project lacks.
Result<void> checkSubject(const FigureRequest& request, const Project& project) {
    if (!isOfMaps(request)) {
        return {};
    }
    const auto kind = project.kind(request.kind);
    if (!kind) {
        return fail(kind.error());
    }
    const auto* map = request.as<MapRequest>();
    if (map != nullptr && map->file) {
        return fail(
            "", fmt::format("The picture shows the map in the file {}. Open that {}.", inQuotes(*map->file),
                            (*kind)->fileType() ? "with File > Open Map File" : "in the Layout view"));
    }
    if (map != nullptr && map->layout && worldEditingOf(project, request.kind)) {
        return findWorld(project, request.kind, *map->layout).map([](const EditedWorld& /*world*/) {});
    }
    if (map != nullptr && map->layout) {
        if (const auto found = indexOfId(project.village().layouts, *map->layout, "layout"); !found) {
            return fail(found.error());
        }
    }
    return request.variant.empty()
               ? Result<void>()
               : indexOfId((*kind)->variants(), request.variant, "biome").map([](std::size_t) {});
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
                                words(withoutAssumedMark(*project.find(edit.path))), words(*edit.value)));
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

void followRequest(Workspace& workspace, const FigureRequest& request, const QWidget& window) {
    if (const auto kind = workspace.project().kind(request.kind)) {
        workspace.setKind(**kind);
    }
    workspace.setAssumed(parseAssumed(*workspace.shownGenerator(), request.assumed).value_or(Assumed()));
    // A chart survives the loss of a biome.
    if (const auto variant = indexOfId(workspace.kind().variants(), request.variant, "biome")) {
        workspace.setVariant(*variant);
    }
    workspace.setSeed(request.seed.value_or(workspace.seed()));
    const std::string view = viewFor(request, window);
    if (const auto* map = request.as<MapRequest>()) {
        const auto stage = indexOfId(workspace.kind().stages(), map->stage.value_or(""), "stage");
        workspace.setStage(stage ? static_cast<StageIndex>(*stage) : StageIndex::Last);
        MapLook look = map->options.look;
        // The Layout view lights its own.
        look.overlay = view == "map" ? map->overlay.value_or("") : "";
        workspace.setLook(look);
        if (map->layout && worldEditingOf(workspace.project(), request.kind)) {
            succeeded(nullptr, "The picture's world can't be shown.", workspace.openWorld(*map->layout));
        }
    }
    if (const auto good = indexOfId(workspace.project().village().goods, request.good, "good")) {
        workspace.setGood(*good, request.building);
    }
    workspace.setConditions(request.conditions.value_or(workspace.conditions()));
    workspace.requestView(qt(view));
}

} // namespace

void showRequest(const FigureRequest& request, Workspace& workspace, QWidget& window) {
    followRequest(workspace, request, window);
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (auto* host = dynamic_cast<FigureHost*>(widget); host != nullptr && host->showFigure(request)) {
            break;
        }
    }
}

void restoreFigure(const QString& path, Workspace& workspace, QWidget& window) {
    const auto recipe = loadRecipe(path);
    const auto known = recipe.and_then([&](const io::Recipe& read) {
        return checkSubject(requestIn(read, workspace.project()), workspace.project());
    });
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
    const FigureRequest request = requestIn(*recipe, workspace.project());
    showRequest(request, workspace, window);
    // A stand-in is for a map of the game's.
    const int generator = std::max(workspace.map().map().generatorVersion, gameGeneratorVersion);
    if (isOfMaps(request) && recipe->generator.value_or(generator) != generator) {
        const auto named = [](int version) {
            return version == gameGeneratorVersion ? "the game's generator"
                                                   : fmt::format("version {} of the generator", version);
        };
        showProblems(&window, "The map may differ from the picture.",
                     {{"", fmt::format("The picture is from {}, and this project uses {}.",
                                       named(*recipe->generator), named(generator))}});
    }
}

} // namespace lw::app
