#include "core/grid/window_counter.h"

namespace lw {
namespace {

constexpr int longestWindow = WindowCounter::maxFootprint + 2 * WindowCounter::maxMargin;

constexpr Tile stepsAlong(Tile direction, int count) {
    return {direction.x * count, direction.y * count};
}

constexpr int alignedRows(int rows) {
    return (rows + BitPlane::rowAlignment - 1) / BitPlane::rowAlignment * BitPlane::rowAlignment;
}

} // namespace

WindowCounter::WindowCounter(GridSize size)
    : strips_((size.width + maxMargin + BitPlane::wordBits - 1) / BitPlane::wordBits),
      rows_(alignedRows(size.height) + maxMargin), stride_(rows_ + longestWindow), zeros_(rows_),
      moved_(rows_), carry_(rows_) {
    for (Number* number : {&counts_, &inner_, &single_}) {
        number->digits.fill(Field((strips_ + 1) * stride_));
    }
}

void WindowCounter::count(const BitPlane& tiles, Window window) {
    sumWindow(counts_, tiles, window);
}

void WindowCounter::detect(const BitPlane& tiles, Window window) {
    load(counts_, tiles, window.margin);
    Field& found = counts_.digits.front();
    for (const auto& [direction, side] :
         {std::pair{Tile{1, 0}, window.footprint.width}, {Tile{0, 1}, window.footprint.height}}) {
        const int length = side + 2 * window.margin;
        for (int covered = 1; covered < length; covered *= 2) {
            for (int strip = 0; strip < strips_; ++strip) {
                combineWords(
                    rowsOf(found, strip), WordOp::Or,
                    shifted(found, strip, stepsAlong(direction, std::min(covered, length - covered))));
            }
        }
    }
}

void WindowCounter::subtract(const BitPlane& tiles, Window window) {
    sumWindow(inner_, tiles, window);
    for (int strip = 0; strip < strips_; ++strip) {
        std::ranges::fill(carry_, ~Word{0});
        for (int digit = 0; digit < counts_.digitCount(); ++digit) {
            const Word* taken =
                digit < inner_.digitCount() ? rowsOf(inner_.digits[digit], strip).data() : zeros_.data();
            addWords(rowsOf(counts_.digits[digit], strip), taken, carry_.data(), true);
        }
    }
}

void WindowCounter::combineAtLeast(BitPlane& corners, WordOp op, int threshold) {
    const std::size_t rows = alignedRows(corners.size().height);
    const int lowest = std::countr_zero(static_cast<unsigned>(threshold));
    for (int strip = 0; strip < corners.stripCount(); ++strip) {
        const Word* enough = zeros_.data();
        if (threshold <= counts_.largest) {
            // From the threshold's lowest 1 up: its 1s must be matched, and a 1 against its 0 settles the
            // matter.
            enough = rowsOf(counts_.digits[lowest], strip).data();
            for (int digit = lowest + 1; digit < counts_.digitCount(); ++digit) {
                if (digit == lowest + 1) {
                    std::copy_n(enough, rows, moved_.begin());
                    enough = moved_.data();
                }
                combineWords({moved_.data(), rows}, (threshold >> digit & 1) != 0 ? WordOp::And : WordOp::Or,
                             rowsOf(counts_.digits[digit], strip).data());
            }
        }
        combineWords({corners.strip(strip), rows}, op, enough);
    }
}

void WindowCounter::load(Number& number, const BitPlane& tiles, int margin) {
    const auto source = [&](int strip) {
        return strip >= 0 && strip < tiles.stripCount() ? tiles.strip(strip) : zeros_.data();
    };
    for (int strip = 0; strip < strips_; ++strip) {
        const std::span<Word> rows = rowsOf(number.digits.front(), strip);
        std::ranges::fill(rows.first<maxMargin>(), 0);
        std::ranges::fill(rows.last<maxMargin>(), 0);
        shiftWords(rows.subspan(margin, rows_ - maxMargin), source(margin > 0 ? strip - 1 : strip),
                   source(strip), (BitPlane::wordBits - margin) % BitPlane::wordBits);
    }
    number.largest = 1;
}

const BitPlane::Word* WindowCounter::shifted(const Field& field, int strip, Tile step) {
    const Word* own = &field[strip * stride_ + step.y];
    if (step.x == 0) {
        // Safe to add in place: the rows are read before they are written.
        return own;
    }
    shiftWords(moved_, own, own + stride_, step.x);
    return moved_.data();
}

void WindowCounter::addShifted(Number& sum, const Number& addend, Tile step) {
    const int ownDigits = sum.digitCount();
    const int addedDigits = addend.digitCount();
    sum.largest += addend.largest;
    for (int strip = 0; strip < strips_; ++strip) {
        // The last carry is the next digit.
        const std::span<Word> carry = rowsOf(sum.digits[ownDigits], strip);
        std::ranges::fill(carry, 0);
        for (int digit = 0; digit < ownDigits; ++digit) {
            addWords(rowsOf(sum.digits[digit], strip),
                     digit < addedDigits ? shifted(addend.digits[digit], strip, step) : zeros_.data(),
                     carry.data(), false);
        }
    }
}

void WindowCounter::sumAlong(Number& number, Tile direction, int length) {
    if (!std::has_single_bit(static_cast<unsigned>(length))) {
        std::copy_n(number.digits.begin(), number.digitCount(), single_.digits.begin());
        single_.largest = number.largest;
    }
    int covered = 1;
    for (int bit = std::bit_width(static_cast<unsigned>(length)) - 2; bit >= 0; --bit) {
        addShifted(number, number, stepsAlong(direction, covered));
        covered *= 2;
        if ((length >> bit & 1) != 0) {
            addShifted(number, single_, stepsAlong(direction, covered++));
        }
    }
}

void WindowCounter::sumWindow(Number& number, const BitPlane& tiles, Window window) {
    load(number, tiles, window.margin);
    sumAlong(number, {1, 0}, window.footprint.width + 2 * window.margin);
    sumAlong(number, {0, 1}, window.footprint.height + 2 * window.margin);
}

} // namespace lw
