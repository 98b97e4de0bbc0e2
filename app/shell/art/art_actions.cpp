#include "app/shell/art/art_actions.h"

#include "app/map_art/game/game_picture.h"
#include "app/paint/qt_values.h"
#include "app/shell/art/art_copies.h"
#include "app/shell/art/art_dialog.h"
#include "app/shell/notice_bar.h"
#include "app/ui/dialogs.h"
#include "core/base/text.h"
#include "core/kinds/village/layout/layout_map.h"
#include "core/kinds/village/village_kind.h"

#include <QDir>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

#include <set>

namespace lw::app {
namespace {

constexpr std::size_t mostArtNotices = 3;

/// Of the map in sight, and of the buildings of any layout.
std::vector<std::string> artNoticesOf(const Workspace& workspace) {
    if (workspace.look().shownStyle() != MapStyle::Game) {
        return {};
    }
    Map map = workspace.map().map();
    const village::Rules& rules = workspace.project().village();
    std::set<std::string> ids;
    for (const village::Layout& layout : rules.layouts) {
        for (const village::PlacedBuilding& placed : layout.buildings) {
            if (map.kind == village::kindId && ids.insert(placed.building).second) {
                map.markers.push_back(village::buildingAt(rules, placed.building, {}));
            }
        }
    }
    std::vector<std::string> notices = GamePicture(map, workspace.look().art).notices();
    notices.resize(std::min(notices.size(), mostArtNotices));
    return notices;
}

} // namespace

ArtActions::ArtActions(Workspace& workspace, NoticeBar& notices, std::function<bool()> save, QWidget* window)
    : QObject(window), workspace_(workspace), notices_(notices), save_(std::move(save)), window_(window),
      watch_([this] { reload(); }), folder_(workspace.project().folder()) {
    // Once a slider rests.
    noticeTimer_.setSingleShot(true);
    noticeTimer_.setInterval(150);
    connect(&noticeTimer_, &QTimer::timeout, this, &ArtActions::showNotice);
    connect(&workspace, &Workspace::mapChanged, &noticeTimer_, qOverload<>(&QTimer::start));
    connect(&workspace.document(), &Document::loaded, this, [this] {
        folder_ = workspace_.project().folder();
        leftFolder_.clear();
        shown_.clear();
        notices_.clear(NoticeBar::Topic::Art);
        workspace_.reloadArt();
    });
    noticeTimer_.start();
}

void ArtActions::addTo(QMenu& fileMenu) {
    fileMenu.addAction("Us&e the Game's Art…", this, [this] { ask({}); });
}

bool ArtActions::useIfArt(const QString& path) {
    if (!isArtPath(path)) {
        return false;
    }
    ask(path);
    return true;
}

void ArtActions::ask(const QString& dropped) {
    if (hasFolder()) {
        askForGameArt(workspace_, window_, dropped);
    }
}

bool ArtActions::hasFolder() {
    if (!workspace_.document().path().isEmpty()) {
        return true;
    }
    QMessageBox box(
        QMessageBox::Information, "Landwright",
        "<b>Save the project first.</b><p>It uses art from its own folder and below, so save it beside "
        "the game's art, or wherever a copy of that may go.",
        QMessageBox::Cancel, window_);
    QPushButton* save = box.addButton("Save…", QMessageBox::AcceptRole);
    box.setDefaultButton(save);
    box.exec();
    return box.clickedButton() == save && save_();
}

void ArtActions::followFolder() {
    const Project& project = workspace_.project();
    if (const std::string before = std::exchange(folder_, project.folder());
        before != folder_ && leftFolder_.empty()) {
        leftFolder_ = before;
    }
    if (!leftFolder_.empty() && artLeftIn(project, leftFolder_).isEmpty()) {
        leftFolder_.clear();
    }
}

void ArtActions::reload() {
    workspace_.reloadArt();
    watch_.follow(watched_ = workspace_.look().art);
    noticeTimer_.start();
}

void ArtActions::showNotice() {
    if (watched_ != workspace_.look().art) {
        watch_.follow(watched_ = workspace_.look().art);
    }
    followFolder();
    const QString text =
        !leftFolder_.empty()
            ? QString("The game's art is still in %1, and a project uses only art from its own folder.")
                  .arg(QDir::toNativeSeparators(qt(leftFolder_)))
            : qt(join(artNoticesOf(workspace_), " "));
    if (std::exchange(shown_, text) == text) {
        return;
    }
    const auto copy = [this] {
        succeeded(window_, "The art can't be copied.", copyArtFrom(workspace_.project(), leftFolder_));
        reload();
    };
    if (text.isEmpty()) {
        notices_.clear(NoticeBar::Topic::Art);
    } else {
        notices_.post(NoticeBar::Topic::Art, NoticeBar::Tone::Warning, text,
                      leftFolder_.empty() ? NoticeBar::Remedy{"Choose Art…", [this] { ask({}); }}
                                          : NoticeBar::Remedy{"Copy It Here", copy});
    }
}

} // namespace lw::app
