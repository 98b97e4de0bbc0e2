#pragma once

#include "core/grid/word_kernels.h"

#include <array>
#include <vector>

namespace lw {

/// A footprint and the tiles within `margin` of it, placed by the footprint's north-west corner.
struct Window {
    GridSize footprint;
    int margin = 0;
};

/// Counts the tiles of a set in a window at every corner at once. Counts are binary numbers with one plane
/// a digit, summed by doubling, so the work grows with the logarithm of the window's side.
class WindowCounter {
public:
    static constexpr int maxMargin = 16;
    static constexpr int maxFootprint = 16;

    explicit WindowCounter(GridSize size);

    void count(const BitPlane& tiles, Window window);
    /// The quicker way when only none or some matters: every count becomes 0 or 1.
    void detect(const BitPlane& tiles, Window window);
    /// Takes the tiles in a smaller window off the counts.
    void subtract(const BitPlane& tiles, Window window);

    /// Combines `corners` with the set of those whose count is at least `threshold`, which is 1 or more.
    void combineAtLeast(BitPlane& corners, WordOp op, int threshold);

private:
    using Word = BitPlane::Word;
    /// A plane moved south-east by the margin, with clear words to the south and east for shifts to read.
    using Field = std::vector<Word>;

    struct Number {
        std::array<Field, 13> digits;
        int largest = 0;

        int digitCount() const { return std::bit_width(static_cast<unsigned>(largest)); }
    };

    std::span<Word> rowsOf(Field& field, int strip) const {
        return {&field[strip * stride_], static_cast<std::size_t>(rows_)};
    }
    void load(Number& number, const BitPlane& tiles, int margin);
    /// A strip of the field as seen from `step` away; valid until the next call.
    const Word* shifted(const Field& field, int strip, Tile step);
    void addShifted(Number& sum, const Number& addend, Tile step);
    void sumAlong(Number& number, Tile direction, int length);
    void sumWindow(Number& number, const BitPlane& tiles, Window window);

    int strips_;
    int rows_;
    int stride_;
    Number counts_;
    Number inner_;
    Number single_;
    std::vector<Word> zeros_;
    std::vector<Word> moved_;
    std::vector<Word> carry_;
};

} // namespace lw
