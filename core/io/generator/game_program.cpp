#include "core/io/generator/game_program.h"

#include "core/base/halt.h"
#include "core/base/text.h"
#include "core/base/worker.h"
#include "core/io/game/game_ids.h"
#include "core/io/generator/child_process.h"
#include "core/io/generator/reply_reader.h"
#include "core/survey/scan.h"

#include <QScopeGuard>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <utility>

namespace lw::io {
namespace {

/// Between the end of its input and its being killed.
constexpr std::chrono::milliseconds timeToLeave(500);
/// A job that is cancelled still waits this long for its answer, which spares the process.
constexpr std::chrono::milliseconds timeToFinish(500);

std::string asciiJson(const std::string& text) {
    return Json(text).dump(-1, ' ', true, Json::error_handler_t::replace);
}

} // namespace

GameBiomeIds gameBiomeIds(const Project& project) {
    GameBiomeIds ids;
    for (const village::Biome& biome : project.village().biomes) {
        if (const std::string id = gameIdOf(project, biome); id != biome.id) {
            ids[biome.id] = asciiJson(id);
        }
    }
    return ids;
}

struct GameProgram::Member {
    std::unique_ptr<ChildProcess> process;
    std::optional<ReplyReader> reader;
};

Result<std::shared_ptr<GameProgram>> GameProgram::make(const GameCommand& game, const std::string& folder,
                                                       const Project& project) {
    auto words = programWords(game.command);
    if (!words) {
        return failWithin("--generator", words.error());
    }
    if (const auto tiles = checkTileAssignments(game.tiles, project.village().terrains); !tiles) {
        return failWithin("--tile", tiles.error());
    }
    return std::make_shared<GameProgram>(game, std::move(*words), folder, gameBiomeIds(project));
}

GameProgram::GameProgram(GameCommand game, std::vector<std::string> words, std::string folder,
                         GameBiomeIds biomeIds)
    : game_(std::move(game)), words_(std::move(words)), folder_(std::move(folder)),
      biomeIds_(std::move(biomeIds)), mostProcesses_(availableThreads()) {}

GameProgram::~GameProgram() {
    stop();
}

village::GameTiles GameProgram::tiles(const village::Rules& rules, const village::Biome& biome,
                                      Seed seed) const {
    auto cells = fetch(request(rules, biome, seed), rules.terrains);
    if (!cells) {
        throw Halt(cells.error());
    }
    return {std::move(*cells)};
}

void GameProgram::noteVillageId(const std::string& id) const {
    const std::scoped_lock lock(mutex_);
    villageIds_[fnv1a(id)] = asciiJson(id);
}

std::vector<std::string> GameProgram::options() const {
    std::vector<std::string> words{"--generator", game_.command};
    for (const std::string& tile : game_.tiles) {
        words.insert(words.end(), {"--tile", tile});
    }
    if (game_.timeout != defaultGameTimeout) {
        words.insert(words.end(), {"--generator-timeout", std::to_string(game_.timeout)});
    }
    return words;
}

GameRequest GameProgram::request(const village::Rules& rules, const village::Biome& biome, Seed seed) const {
    std::vector<std::string> values;
    values.reserve(rules.tuned.size());
    for (const village::Terrain terrain : rules.tuned) {
        values.push_back(fmt::format(R"("{}": {})", rules.terrains[terrain].id,
                                     exactNumber(biome.terrain[terrain].toDouble())));
    }
    const std::scoped_lock lock(mutex_);
    const auto id = villageIds_.find(seed);
    return {fmt::format(R"({{"biome": {}, "seed": "{}", "village_id": {}, "size": {}, "terrain": {{{}}}}})"
                        "\n",
                        biomeIds_.contains(biome.id) ? biomeIds_.at(biome.id) : '"' + biome.id + '"', seed,
                        id != villageIds_.end() ? id->second : "null", rules.generator.size,
                        join(values, ", ")),
            biome.id, seed, rules.generator.size};
}

Result<std::vector<Layer::Cell>> GameProgram::fetch(const GameRequest& request,
                                                    const village::Terrains& terrains) const {
    auto borrowed = borrow();
    if (!borrowed) {
        return fail(borrowed.error());
    }
    const auto deadline = ChildProcess::Clock::now() + std::chrono::seconds(game_.timeout);
    std::unique_ptr<Member> sound;
    Diagnostics hang;
    const auto returned = qScopeGuard([&] {
        borrowed->reset();
        giveBack(std::move(sound), hang);
    });
    Member& member = **borrowed;
    auto cells = askMember(member, request, terrains);
    if (cells) {
        sound = std::move(*borrowed);
        return cells;
    }
    const std::string words = member.process ? member.process->lastWords() : "";
    Failure failure = fail(
        "", fmt::format("The game's generator, asked for {} with seed {}, {}{}", request.biome, request.seed,
                        describe(cells.error()),
                        words.empty() ? "" : "\nIts last words:\n  " + join(split(words, '\n'), "\n  ")));
    if (ChildProcess::Clock::now() >= deadline) {
        hang = failure.value();
    }
    return failure;
}

Result<std::vector<Layer::Cell>> GameProgram::askMember(Member& member, const GameRequest& request,
                                                        const village::Terrains& terrains) const {
    if (!member.process) {
        auto started = ChildProcess::start(words_, folder_);
        if (!started) {
            return fail(started.error());
        }
        member.process = std::move(*started);
    }
    if (!member.reader || !member.reader->suits(terrains)) {
        member.reader.emplace(terrains, game_.tiles);
    }
    const auto givenUp = [this, spared = ChildProcess::Clock::now() + timeToFinish] {
        return stopped_ || (stopOfJob().stop_requested() && ChildProcess::Clock::now() > spared);
    };
    auto cells =
        member.process->ask(request.line, std::chrono::seconds(game_.timeout), givenUp)
            .and_then([&](std::string_view line) { return member.reader->read(line, request.size); });
    if (const auto silent = cells ? member.process->checkSilence() : Result<void>(); !silent) {
        return fail(silent.error());
    }
    return cells;
}

Result<std::unique_ptr<GameProgram::Member>> GameProgram::borrow() const {
    std::unique_lock lock(mutex_);
    const std::uint64_t hangsBefore = hangs_;
    const std::thread::id self = std::this_thread::get_id();
    queue_.push_back(self);
    const bool served = changed_.wait(
        lock, stopOfJob(), [&] { return stopped_ || (queue_.front() == self && lent_ < mostProcesses_); });
    std::erase(queue_, self);
    changed_.notify_all();
    if (stopped_ || !served) {
        return fail("", "The game's generator was stopped");
    }
    if (hangs_ != hangsBefore) {
        return fail(lastHang_);
    }
    ++lent_;
    if (idle_.empty()) {
        return std::make_unique<Member>();
    }
    std::unique_ptr<Member> member = std::move(idle_.back());
    idle_.pop_back();
    return member;
}

void GameProgram::giveBack(std::unique_ptr<Member> member, const Diagnostics& hang) const {
    const std::scoped_lock lock(mutex_);
    if (!hang.empty()) {
        ++hangs_;
        lastHang_ = hang;
    }
    --lent_;
    if (member && !stopped_) {
        idle_.push_back(std::move(member));
    }
    changed_.notify_all();
}

void GameProgram::stop() {
    std::unique_lock lock(mutex_);
    stopped_ = true;
    changed_.notify_all();
    changed_.wait(lock, [this] { return lent_ == 0; });
    const std::vector<std::unique_ptr<Member>> leaving = std::exchange(idle_, {});
    lock.unlock();
    for (const auto& member : leaving) {
        member->process->closeInput();
    }
    const auto deadline = ChildProcess::Clock::now() + timeToLeave;
    for (const auto& member : leaving) {
        member->process->awaitEnd(deadline);
    }
}

} // namespace lw::io
