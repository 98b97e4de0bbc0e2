#pragma once

#include "core/project/game_command.h"

#include <QString>

class QWidget;

namespace lw::app {

struct GameChoice {
    /// Nothing if the project is only to forget its command.
    std::optional<GameCommand> run;
    bool remember = false;
};

/// Shows all that would be run and where, to be changed and agreed to. Nothing if cancelled.
std::optional<GameChoice> askToRunGame(QWidget* parent, const Project& project, const GameChoice& suggested,
                                       const QString& folder);

} // namespace lw::app
