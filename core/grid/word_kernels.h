#pragma once

#include "core/grid/bit_plane.h"

#include <span>

// Bitwise arithmetic on runs of words, compiled once per instruction set. A run's length is a multiple of
// BitPlane::rowAlignment, and the inputs are at least as long as the output.
namespace lw {

enum class WordOp { And, Or, AndNot };

/// target = target op source.
void combineWords(std::span<BitPlane::Word> target, WordOp op, const BitPlane::Word* source);

inline void combine(BitPlane& target, WordOp op, const BitPlane& source) {
    combineWords(target.words(), op, source.words().data());
}

/// Each output word is the 64 bits that start `bits` (0 to 63) into the pair of a `low` and a `high` word.
void shiftWords(std::span<BitPlane::Word> out, const BitPlane::Word* low, const BitPlane::Word* high,
                int bits);

/// One digit of a binary addition at every bit position at once. With `negate`, it adds the complement.
void addWords(std::span<BitPlane::Word> sum, const BitPlane::Word* addend, BitPlane::Word* carry,
              bool negate);

} // namespace lw
