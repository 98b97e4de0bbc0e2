#pragma once

#include "app/document/workspace.h"
#include "app/shell/generator/live_game.h"

class QAction;
class QMenu;

namespace lw::app {

class NoticeBar;

/// Starts and stops the game's generator for the window, and says in a notice how it is doing. Only start()
/// runs anything, and only a person's own word leads there.
class GameActions final : public QObject {
    Q_OBJECT

public:
    GameActions(Workspace& workspace, NoticeBar& notices, QWidget* window);
    ~GameActions() override;

    void addTo(QMenu& fileMenu);
    Result<void> start(const GameCommand& game, const QString& folder);

private:
    /// The rules, biome and seed in sight.
    using Subject = std::tuple<std::shared_ptr<const MapKind>, std::size_t, Seed>;

    Subject subject() const;
    void ask();
    void restart();
    void stop();
    /// Ends the program that ran before, if any.
    void switchTo(const std::shared_ptr<LiveGame>& game);
    void followProject();
    void followSubject();
    void showState();
    void showFailure(const QString& problem);
    void showDetails();

    Workspace& workspace_;
    NoticeBar& notices_;
    QWidget* window_;
    QAction* useOwn_ = nullptr;
    std::unique_ptr<GameSignals> signaller_;
    std::shared_ptr<LiveGame> live_;
    /// What runs, or last did for this project, and where.
    std::optional<GameCommand> agreed_;
    QString folder_;
    io::GameBiomeIds biomeIds_;
    /// The project's, when last seen.
    std::optional<GameCommand> remembered_;
    /// The failure that is shown. It holds until another map is wanted.
    QString problem_;
    Subject subject_;
};

} // namespace lw::app
