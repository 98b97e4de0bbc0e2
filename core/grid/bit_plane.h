#pragma once

#include "core/grid/tile.h"

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace lw {

/// A set of tiles, one bit each. It is stored in strips 64 columns wide with one word a row, so that a
/// 48x48 map is 48 consecutive words. Bits beyond the width are always clear.
class BitPlane {
public:
    using Word = std::uint64_t;
    static constexpr int wordBits = 64;
    /// Strips are padded with clear rows to a multiple of this, so that vector loops need no tail.
    static constexpr int rowAlignment = 8;

    BitPlane() = default;
    explicit BitPlane(GridSize size);

    GridSize size() const { return size_; }
    int stripCount() const { return (size_.width + wordBits - 1) / wordBits; }
    Word* strip(int index) { return words_.data() + index * stride_; }
    const Word* strip(int index) const { return words_.data() + index * stride_; }
    /// The bits of a strip's words that lie on the map.
    Word stripMask(int index) const { return bitsBelow(size_.width - index * wordBits); }
    std::span<Word> words() { return words_; }
    std::span<const Word> words() const { return words_; }

    bool test(Tile tile) const { return (strip(tile.x / wordBits)[tile.y] >> (tile.x % wordBits) & 1U) != 0; }
    void set(Tile tile) { strip(tile.x / wordBits)[tile.y] |= Word{1} << (tile.x % wordBits); }
    void reset(Tile tile) { strip(tile.x / wordBits)[tile.y] &= ~(Word{1} << (tile.x % wordBits)); }

    /// Sets columns first..last of row y, as far as they lie on the map.
    void setSpan(int y, int first, int last) {
        first = std::max(first, 0);
        last = std::min(last, size_.width - 1);
        if (y < 0 || y >= size_.height || first > last) {
            return;
        }
        for (int index = first / wordBits; index <= last / wordBits; ++index) {
            const int origin = index * wordBits;
            strip(index)[y] |= bitsBelow(last + 1 - origin) & ~bitsBelow(first - origin);
        }
    }

    /// Calls `visit(Tile)` for each tile in the set, in row order.
    template <class Visit>
    void forEachInRowOrder(Visit visit) const {
        for (int y = 0; y < size_.height; ++y) {
            for (int index = 0; index < stripCount(); ++index) {
                for (Word word = strip(index)[y]; word != 0; word &= word - 1) {
                    visit(Tile{index * wordBits + std::countr_zero(word), y});
                }
            }
        }
    }

    /// Calls `visit(Tile)` for each tile in the set, strip by strip.
    template <class Visit>
    void forEachSetTile(Visit visit) const {
        for (int index = 0; index < stripCount(); ++index) {
            for (int y = 0; y < size_.height; ++y) {
                for (Word word = strip(index)[y]; word != 0; word &= word - 1) {
                    visit(Tile{index * wordBits + std::countr_zero(word), y});
                }
            }
        }
    }

    void setRect(TileRect area);
    void clear();
    int count() const;

    bool operator==(const BitPlane&) const = default;

    /// A word with its lowest `count` bits set; any count will do.
    static constexpr Word bitsBelow(int count) {
        return count >= wordBits ? ~Word{0} : (Word{1} << std::max(count, 0)) - 1;
    }

private:
    GridSize size_;
    int stride_ = 0;
    std::vector<Word> words_;
};

} // namespace lw
