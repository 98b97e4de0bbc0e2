#pragma once

#include "core/kinds/village/game_generator.h"
#include "core/project/game_command.h"

#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace lw::io {

/// By a biome's id, the game's own as JSON, where it spells that otherwise.
using GameBiomeIds = std::map<std::string, std::string>;
GameBiomeIds gameBiomeIds(const Project& project);

/// One map to ask the game for.
struct GameRequest {
    /// As it is sent.
    std::string line;
    std::string biome;
    Seed seed = 0;
    int size = 0;
};

/// The game's generator as a program that speaks the line protocol. Processes are started as threads need
/// them, up to one a core, and kept. One that has failed is killed, and the next request starts another.
class GameProgram final : public village::GameGenerator {
public:
    /// Runs nothing yet. The program will run in `folder`.
    static Result<std::shared_ptr<GameProgram>> make(const GameCommand& game, const std::string& folder,
                                                     const Project& project);

    GameProgram(GameCommand game, std::vector<std::string> words, std::string folder, GameBiomeIds biomeIds);
    ~GameProgram() override;

    village::GameTiles tiles(const village::Rules& rules, const village::Biome& biome,
                             Seed seed) const override;
    void noteVillageId(const std::string& id) const override;
    std::vector<std::string> options() const override;

    GameRequest request(const village::Rules& rules, const village::Biome& biome, Seed seed) const;
    /// An error's first line is the cause; any others are the program's last words.
    Result<std::vector<Layer::Cell>> fetch(const GameRequest& request,
                                           const village::Terrains& terrains) const;

    /// Ends its processes, and every request now and later.
    void stop();

private:
    struct Member;

    /// Waits its turn. It fails once the program is stopped, or if that has hung meanwhile, so that many
    /// threads don't each wait out the limit.
    Result<std::unique_ptr<Member>> borrow() const;
    /// Null for one that has failed.
    void giveBack(std::unique_ptr<Member> member, const Diagnostics& hang) const;
    Result<std::vector<Layer::Cell>> askMember(Member& member, const GameRequest& request,
                                               const village::Terrains& terrains) const;

    GameCommand game_;
    std::vector<std::string> words_;
    std::string folder_;
    GameBiomeIds biomeIds_;
    int mostProcesses_;
    std::atomic<bool> stopped_ = false;

    mutable std::mutex mutex_;
    mutable std::condition_variable_any changed_;
    mutable std::vector<std::unique_ptr<Member>> idle_;
    mutable int lent_ = 0;
    mutable std::uint64_t hangs_ = 0;
    mutable Diagnostics lastHang_;
    /// Turns go in order, so that a survey can't keep the map in sight waiting.
    mutable std::vector<std::thread::id> queue_;
    /// As JSON.
    mutable std::map<Seed, std::string> villageIds_;
};

} // namespace lw::io
