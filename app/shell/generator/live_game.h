#pragma once

#include "core/io/generator/game_program.h"

#include <QObject>
#include <QPointer>

#include <deque>
#include <thread>

namespace lw::app {

/// Why a job ends whose program was stopped on purpose, which is no fault to report.
inline constexpr const char* gameStoppedCause = "it was stopped while it waited for the game's generator";

/// Speaks for a LiveGame on the window's thread. It must outlive that one's stop().
class GameSignals final : public QObject {
    Q_OBJECT

signals:
    /// A map for which a stand-in was given has come, or has failed.
    void delivered();
    /// The first line is the cause.
    void failed(const QString& problem);
};

/// The game's program as the editor uses it. Background jobs wait for it. The window's thread hands its
/// requests to other threads, waits only briefly, and then gets a stand-in; answers are kept for when it asks
/// again.
class LiveGame final : public village::GameGenerator {
public:
    /// On the window's thread, as are catchUp() and stop().
    LiveGame(std::shared_ptr<io::GameProgram> program, GameSignals& signaller);
    ~LiveGame() override;

    village::GameTiles tiles(const village::Rules& rules, const village::Biome& biome,
                             Seed seed) const override;
    void noteVillageId(const std::string& id) const override { program_->noteVillageId(id); }
    std::vector<std::string> options() const override { return program_->options(); }

    /// Drops the requests that are still to be sent, calls `announce`, and has every glance that got a
    /// stand-in taken again. So only what is still in sight is asked for.
    void catchUp(const std::function<void()>& announce);
    bool isAwaited() const;
    /// Lets maps that have failed be tried again.
    void forgetFailures();
    void stop();

private:
    using Clock = std::chrono::steady_clock;
    using Cells = std::shared_ptr<const std::vector<Layer::Cell>>;

    struct Order {
        /// The request, with all that its answer's meaning depends on.
        std::string key;
        /// The same without the terrain values.
        std::string place;
        io::GameRequest request;
        village::Terrains terrains;
        /// The turn of the event loop in which it was last asked for.
        std::uint64_t turn = 0;
    };

    /// Has neither while it is awaited.
    struct Answer {
        Cells cells;
        std::string problem;
    };

    struct Retry {
        QPointer<QObject> owner;
        std::function<void()> again;
    };

    /// What the window's thread has done since it last returned to its event loop.
    struct Turn {
        std::uint64_t number = 0;
        std::optional<Clock::time_point> began;
        bool failed = false;
    };

    village::GameTiles tilesForWindow(Order order) const;
    void beginTurn() const;
    Clock::time_point patienceEnds() const;
    village::GameTiles standIn(const Order& order, const Answer& answer) const;
    void serve(const std::stop_token& stop);
    void keep(const Order& order, const Result<std::vector<Layer::Cell>>& cells);

    std::shared_ptr<io::GameProgram> program_;
    std::thread::id window_ = std::this_thread::get_id();
    /// These two belong to the window's thread.
    mutable std::map<QObject*, Retry> retries_;
    std::shared_ptr<Turn> turn_ = std::make_shared<Turn>();

    mutable std::mutex mutex_;
    mutable std::condition_variable_any changed_;
    /// Null once stopped.
    GameSignals* signaller_;
    mutable std::vector<Order> waiting_;
    int underWay_ = 0;
    /// When the program last answered, or was given work while it had none.
    mutable Clock::time_point lastSign_;
    mutable bool owed_ = false;
    mutable std::map<std::string, Answer> answers_;
    /// The keys and places of the maps among them, oldest first.
    std::deque<std::pair<std::string, std::string>> kept_;
    std::size_t keptTiles_ = 0;
    std::map<std::string, Cells> latestAt_;
    std::vector<std::jthread> fetchers_;
};

} // namespace lw::app
