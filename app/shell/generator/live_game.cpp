#include "app/shell/generator/live_game.h"

#include "app/document/glance.h"
#include "app/paint/qt_values.h"
#include "core/base/halt.h"
#include "core/base/text.h"
#include "core/base/worker.h"
#include "core/survey/scan.h"

#include <QTimer>
#include <fmt/format.h>

#include <utility>

namespace lw::app {
namespace {

/// For all that is shown in one turn of the event loop. A quick program's maps so come without a flicker.
constexpr std::chrono::milliseconds glancePatience(20);
/// For a map that is to be written, since the program's last sign of life.
constexpr std::chrono::seconds writingPatience(2);
constexpr std::size_t mostKeptTiles = std::size_t{32} << 20U;

std::string terrainsKey(const village::Terrains& terrains) {
    std::string key;
    for (const village::Terrain terrain : terrains.all()) {
        const TileClass& tile = terrains[terrain];
        key += fmt::format("{} {} {} {}\n", tile.id, tile.name, tile.symbol,
                           join(terrains.aliases[terrain], " "));
    }
    return key;
}

} // namespace

LiveGame::LiveGame(std::shared_ptr<io::GameProgram> program, GameSignals& signaller)
    : program_(std::move(program)), signaller_(&signaller) {
    fetchers_.resize(availableThreads());
    for (std::jthread& fetcher : fetchers_) {
        fetcher = std::jthread([this](const std::stop_token& stop) { serve(stop); });
    }
}

LiveGame::~LiveGame() {
    stop();
}

village::GameTiles LiveGame::tiles(const village::Rules& rules, const village::Biome& biome,
                                   Seed seed) const {
    const io::GameRequest request = program_->request(rules, biome, seed);
    if (std::this_thread::get_id() == window_) {
        const std::string terrains = terrainsKey(rules.terrains);
        return tilesForWindow({terrains + request.line,
                               fmt::format("{}{} {} {}", terrains, biome.id, seed, request.size), request,
                               rules.terrains});
    }
    auto cells = program_->fetch(request, rules.terrains);
    if (cells) {
        return {std::move(*cells)};
    }
    const std::scoped_lock lock(mutex_);
    if (signaller_ == nullptr || stopOfJob().stop_requested()) {
        throw Halt(Diagnostics{{"", gameStoppedCause}});
    }
    emit signaller_->failed(qt(cells.error()));
    throw Halt(Diagnostics{{"", "the game's generator gave no map"}});
}

village::GameTiles LiveGame::tilesForWindow(Order order) const {
    beginTurn();
    order.turn = turn_->number;
    std::unique_lock lock(mutex_);
    if (signaller_ == nullptr) {
        return standIn(order, {.problem = "The game's generator was stopped"});
    }
    if (answers_.try_emplace(order.key).second) {
        lastSign_ = waiting_.empty() && underWay_ == 0 ? Clock::now() : lastSign_;
        waiting_.push_back(order);
        changed_.notify_all();
    } else if (const auto asked = std::ranges::find(waiting_, order.key, &Order::key);
               asked != waiting_.end()) {
        asked->turn = order.turn;
    }
    Answer answer = answers_[order.key];
    while (!answer.cells && answer.problem.empty() && Clock::now() < patienceEnds()) {
        changed_.wait_until(lock, patienceEnds());
        answer = answers_[order.key];
    }
    if (answer.cells) {
        return {*answer.cells};
    }
    if (!answer.problem.empty()) {
        turn_->failed = true;
        emit signaller_->failed(qt(answer.problem));
        return standIn(order, answer);
    }
    owed_ = true;
    for (const Glance* glance = Glance::innermost(); glance != nullptr; glance = glance->outer) {
        retries_[glance->owner] = {glance->owner, glance->again};
    }
    return standIn(order, answer);
}

void LiveGame::beginTurn() const {
    if (!turn_->began) {
        turn_->began = Clock::now();
        QTimer::singleShot(0, [turn = turn_] { *turn = {turn->number + 1}; });
    }
}

LiveGame::Clock::time_point LiveGame::patienceEnds() const {
    return Glance::innermost() != nullptr || turn_->failed ? *turn_->began + glancePatience
                                                           : lastSign_ + writingPatience;
}

village::GameTiles LiveGame::standIn(const Order& order, const Answer& answer) const {
    const bool awaited = answer.problem.empty();
    // While a slider moves, the map as it last was is steadier than bare ground.
    if (const auto latest = latestAt_.find(order.place); awaited && latest != latestAt_.end()) {
        return {*latest->second, "Waiting for the game's generator: this map is out of date."};
    }
    return {std::vector(static_cast<std::size_t>(order.request.size) * order.request.size,
                        static_cast<Layer::Cell>(order.terrains.ground)),
            awaited ? "Waiting for the game's generator…" : "The game's generator gave no map here."};
}

void LiveGame::serve(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [this] { return !waiting_.empty(); })) {
        const auto newest = std::ranges::max_element(waiting_, {}, &Order::turn);
        const Order order = std::move(*newest);
        waiting_.erase(newest);
        ++underWay_;
        lock.unlock();
        Result<std::vector<Layer::Cell>> cells;
        if (const auto ran = attempt([&] { cells = program_->fetch(order.request, order.terrains); }); !ran) {
            cells = fail(ran.error());
        }
        lock.lock();
        --underWay_;
        lastSign_ = Clock::now();
        keep(order, cells);
        changed_.notify_all();
        if (signaller_ != nullptr && std::exchange(owed_, false)) {
            emit signaller_->delivered();
        }
    }
}

void LiveGame::keep(const Order& order, const Result<std::vector<Layer::Cell>>& cells) {
    if (!cells) {
        answers_[order.key].problem = describe(cells.error());
        return;
    }
    latestAt_[order.place] = answers_[order.key].cells =
        std::make_shared<const std::vector<Layer::Cell>>(*cells);
    kept_.emplace_back(order.key, order.place);
    for (keptTiles_ += cells->size(); keptTiles_ > mostKeptTiles; kept_.pop_front()) {
        const auto& [key, place] = kept_.front();
        const Cells oldest = answers_.extract(key).mapped().cells;
        keptTiles_ -= oldest->size();
        if (const auto latest = latestAt_.find(place);
            latest != latestAt_.end() && latest->second == oldest) {
            latestAt_.erase(latest);
        }
    }
}

void LiveGame::catchUp(const std::function<void()>& announce) {
    {
        const std::scoped_lock lock(mutex_);
        for (const Order& order : std::exchange(waiting_, {})) {
            answers_.erase(order.key);
        }
    }
    const std::map<QObject*, Retry> retries = std::exchange(retries_, {});
    announce();
    for (const auto& [owner, retry] : retries) {
        if (retry.owner) {
            retry.again();
        }
    }
}

bool LiveGame::isAwaited() const {
    const std::scoped_lock lock(mutex_);
    return !waiting_.empty() || underWay_ > 0 || !retries_.empty();
}

void LiveGame::forgetFailures() {
    const std::scoped_lock lock(mutex_);
    std::erase_if(answers_, [](const auto& entry) { return !entry.second.problem.empty(); });
}

void LiveGame::stop() {
    {
        const std::scoped_lock lock(mutex_);
        signaller_ = nullptr;
        waiting_.clear();
    }
    program_->stop();
    fetchers_.clear();
}

} // namespace lw::app
