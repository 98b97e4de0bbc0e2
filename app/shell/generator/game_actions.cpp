#include "app/shell/generator/game_actions.h"

#include "app/paint/qt_values.h"
#include "app/shell/generator/game_dialog.h"
#include "app/shell/notice_bar.h"
#include "app/ui/dialogs.h"

#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>

#include <utility>

namespace lw::app {
namespace {

constexpr auto gameTopic = NoticeBar::Topic::Generator;
constexpr qsizetype mostNoticeLetters = 240;
/// Lets a gallery's maps gather, so that it isn't drawn again for each.
constexpr std::chrono::milliseconds deliveryPause(25);

QString forNotice(const QString& text) {
    return text.size() > mostNoticeLetters ? text.left(mostNoticeLetters) + "…" : text;
}

/// The cause and one line of the last words: the last that names an error, as stack traces end with other
/// things.
QString problemInBrief(const QString& problem) {
    const QStringList lines = problem.split('\n');
    QString telling = lines.back();
    for (const QString& line : lines.mid(2)) {
        telling = line.contains("error", Qt::CaseInsensitive) && !line.startsWith("    ") ? line : telling;
    }
    return forNotice(lines.front()) +
           (lines.size() > 2 ? "\nIt said: " + forNotice(telling.trimmed()) : QString());
}

} // namespace

GameActions::GameActions(Workspace& workspace, NoticeBar& notices, QWidget* window)
    : QObject(window), workspace_(workspace), notices_(notices), window_(window),
      remembered_(rememberedGameCommand(workspace.project())) {
    connect(&workspace.document(), &Document::loaded, this, [this] {
        agreed_.reset();
        remembered_ = rememberedGameCommand(workspace_.project());
        stop();
    });
    // Queued, since it may change the project while the views are still hearing of the last change.
    connect(&workspace.document(), &Document::projectChanged, this, &GameActions::followProject,
            Qt::QueuedConnection);
    connect(&workspace, &Workspace::mapChanged, this, &GameActions::followSubject);
    showState();
}

GameActions::~GameActions() {
    if (live_) {
        live_->stop();
    }
}

void GameActions::addTo(QMenu& fileMenu) {
    fileMenu.addAction("&Use the Game's Generator…", this, &GameActions::ask);
    useOwn_ = fileMenu.addAction("Use Lan&dwright's Generator", this, &GameActions::stop);
    useOwn_->setEnabled(false);
}

Result<void> GameActions::start(const GameCommand& game, const QString& folder) {
    return io::GameProgram::make(game, folder.toStdString(), workspace_.project())
        .map([&](const std::shared_ptr<io::GameProgram>& program) {
            agreed_ = game;
            folder_ = folder;
            biomeIds_ = io::gameBiomeIds(workspace_.project());
            // What the last program still has to say goes with its signaller.
            const auto before = std::exchange(signaller_, std::make_unique<GameSignals>());
            GameSignals* signaller = signaller_.get();
            const auto catchUp = [this] {
                if (const std::shared_ptr<LiveGame> live = live_) {
                    live->catchUp([this] { workspace_.announceMap(); });
                    notices_.setProperty("busy", live->isAwaited());
                }
            };
            connect(signaller, &GameSignals::delivered, signaller,
                    [signaller, catchUp] { QTimer::singleShot(deliveryPause, signaller, catchUp); });
            // Shown later, since a view is being refreshed, and only if the designer hasn't moved on by then.
            connect(signaller, &GameSignals::failed, signaller, [this, signaller](const QString& problem) {
                QTimer::singleShot(0, signaller, [this, problem, then = subject()] {
                    if (then == subject()) {
                        showFailure(problem);
                    }
                });
            });
            switchTo(std::make_shared<LiveGame>(program, *signaller));
        });
}

void GameActions::ask() {
    const QString path = workspace_.document().path();
    const QString folder = live_            ? folder_
                           : path.isEmpty() ? QDir::currentPath()
                                            : QFileInfo(path).absolutePath();
    const GameChoice suggested{live_ || !remembered_ ? agreed_ : remembered_, remembered_ || !agreed_};
    const std::optional<GameChoice> choice = askToRunGame(window_, workspace_.project(), suggested, folder);
    if (!choice) {
        return;
    }
    Result<void> done;
    if (choice->remember && choice->run != remembered_) {
        done = workspace_.document().apply("Remember the Game's Generator", {editToRemember(*choice->run)});
    } else if (!choice->run) {
        done = workspace_.document().apply("Forget the Game's Generator",
                                           {Edit::remove(JsonPath(gameCommandKey))});
        stop();
    }
    remembered_ = rememberedGameCommand(workspace_.project());
    if (done && choice->run) {
        done = start(*choice->run, folder);
    }
    succeeded(window_, "The game's generator can't be used.", done);
    showState();
}

void GameActions::restart() {
    if (live_ &&
        !succeeded(window_, "The game's generator can't be used.", start(GameCommand(*agreed_), folder_))) {
        stop();
    }
}

void GameActions::stop() {
    switchTo(nullptr);
}

void GameActions::switchTo(const std::shared_ptr<LiveGame>& game) {
    const std::shared_ptr<LiveGame> before = std::exchange(live_, game);
    problem_.clear();
    notices_.clear(NoticeBar::Topic::Job);
    // In this order, so that the views have replaced their jobs before those fail.
    workspace_.document().useGame(game);
    if (before) {
        before->stop();
    }
    // A screenshot waits while this holds.
    notices_.setProperty("busy", game && game->isAwaited());
    showState();
}

void GameActions::followProject() {
    const std::optional<GameCommand> now = rememberedGameCommand(workspace_.project());
    if (std::exchange(remembered_, now) == now) {
        if (live_ && biomeIds_ != io::gameBiomeIds(workspace_.project())) {
            restart();
        }
        return;
    }
    if (!live_ || !now) {
        showState();
    } else if (now->command != agreed_->command) {
        stop();
    } else {
        agreed_ = now;
        restart();
    }
}

GameActions::Subject GameActions::subject() const {
    return {workspace_.project().kind(workspace_.kind().id()).value(), workspace_.variant(),
            workspace_.seed()};
}

void GameActions::followSubject() {
    if (!live_) {
        subject_ = {};
        return;
    }
    const Subject now = subject();
    if (std::exchange(subject_, now) != now && !problem_.isEmpty()) {
        problem_.clear();
        live_->forgetFailures();
        notices_.clear(NoticeBar::Topic::Job);
        showState();
    }
}

void GameActions::showState() {
    if (useOwn_ != nullptr) {
        useOwn_->setEnabled(live_ != nullptr);
    }
    if (!problem_.isEmpty()) {
        notices_.post(gameTopic, NoticeBar::Tone::Error, problemInBrief(problem_),
                      {"Details…", [this] { showDetails(); }});
    } else if (live_) {
        notices_.post(gameTopic, NoticeBar::Tone::News,
                      "Villages come from the game's generator: " + forNotice(qt(agreed_->command)),
                      {"Restart", [this] { restart(); }});
    } else if (remembered_) {
        notices_.post(
            gameTopic, NoticeBar::Tone::Warning,
            "These villages are Landwright's own. The project names the game's generator, which runs only "
            "if you agree: " +
                forNotice(qt(remembered_->command).simplified()),
            {"Use It…", [this] { ask(); }});
    } else {
        notices_.clear(gameTopic);
    }
}

void GameActions::showFailure(const QString& problem) {
    // The first is kept, or the notice would change with each map of a gallery.
    if (live_ && problem_.isEmpty()) {
        problem_ = problem;
        showState();
    }
}

void GameActions::showDetails() {
    QMessageBox box(QMessageBox::Warning, "The Game's Generator", problem_, QMessageBox::Close, window_);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* again = box.addButton("Restart", QMessageBox::AcceptRole);
    QPushButton* change = box.addButton("Change…", QMessageBox::ActionRole);
    box.setDefaultButton(again);
    box.exec();
    if (box.clickedButton() == again) {
        restart();
    } else if (box.clickedButton() == change) {
        ask();
    }
}

} // namespace lw::app
