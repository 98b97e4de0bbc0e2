#pragma once

#include "core/base/random.h"
#include "core/kinds/classic/world.h"

namespace lw::classic {

/// The game takes its seed from the clock, and keeps 15 bits.
constexpr Seed gameSeeds = 0x8000;

/// One stage's random numbers: a stream of its own, or the next of the game's, which all stages share.
class Dice {
public:
    Dice(const Settings& settings, World& world, StreamName name)
        : own_(world.seed, name),
          game_(settings.randomness == Randomness::Game ? &world.gameRandom : nullptr) {}

    bool isTheGames() const { return game_ != nullptr; }

    /// From 0 to limit - 1.
    int below(int limit) {
        if (game_ == nullptr) {
            return own_.below(limit);
        }
        *game_ = *game_ * 214013U + 2531011U;
        return static_cast<int>((*game_ >> 16U & 0x7FFFU) * static_cast<std::uint32_t>(limit) >> 15U);
    }

private:
    RandomStream own_;
    std::uint32_t* game_;
};

} // namespace lw::classic
